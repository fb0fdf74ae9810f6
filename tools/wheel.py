"""Puts the built site into the wheel, so that `codebreaker serve` needs no Node.js."""

import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        """The libraries that go into the page, at their locked versions."""
        root = Path(self.root)
        project = tomllib.loads((root / "pyproject.toml").read_text(encoding="utf-8"))
        locked = (root / "requirements/serve.txt").read_text(encoding="utf-8").splitlines()
        return [
            pin for pin in locked if pin.partition("==")[0] in project["dependency-groups"]["page"]
        ]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatch loads this file by its path, and before the dependencies above are there.
        sys.path.insert(0, self.root)
        from tools.environment import install_node_packages
        from tools.site.build import build_site

        install_node_packages()
        self._site = TemporaryDirectory()
        build_site(Path(self._site.name))
        build_data["force_include"][self._site.name] = "game/relay/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._site.cleanup()
