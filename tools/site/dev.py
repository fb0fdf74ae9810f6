"""`python build.py dev`: a site that follows the sources, and reloads the page when one changes.

The page compiles the game itself. It has no stills and no service worker.
"""

import json
import os
import sys
import time
import traceback
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from threading import Thread

from babel.messages import Catalog

from game.command import main as codebreaker
from tools.languages.translations import FOLDER, translations
from tools.paths import ASSETS, CACHE, ROOT
from tools.site.build import assemble, hashed_files
from tools.site.config import read_site
from tools.site.errors import BuildError
from tools.version import version

WATCHED = ROOT / "game", ASSETS, FOLDER
PAUSE_SECONDS = 0.2
PORT = "8080"  # not that of `serve`, whose service worker would answer in our place

Stamps = tuple[tuple[str, int], ...]


def develop(config: Path, arguments: list[str]) -> int:
    """The arguments are the relay's."""
    out, seen = CACHE / "dev", _all_stamps(config)
    write_site(out, config)
    Thread(target=_follow, args=(out, config, seen), daemon=True).start()
    ours = ["--site", str(out), "--port", PORT, "--log-level", "warning"]
    return codebreaker(["serve", *ours, *arguments])


def write_site(out: Path, config: Path) -> None:
    site = replace(read_site(config), version=version())
    release = assemble(site, hashed_files(dev=True), _catalogues(_stamps(FOLDER)), dev=True)
    release.files["service-worker.js"] = (ASSETS / "scripts/dev/retire-worker.js").read_bytes()
    release.files["release.json"] = json.dumps(release.id).encode()  # last, so that all is there
    release.write(out)


@lru_cache(1)
def _catalogues(as_of: Stamps) -> dict[str, Catalog]:
    return translations()


def _follow(out: Path, config: Path, seen: Stamps) -> None:
    while True:
        time.sleep(PAUSE_SECONDS)
        try:
            if (now := _all_stamps(config)) != seen:
                seen = now
                write_site(out, config)
        except BuildError as error:
            print(error, file=sys.stderr)
        except Exception:  # such as half an edit, which the next save mends
            traceback.print_exc()


def _all_stamps(config: Path) -> Stamps:
    loose = config, ROOT / "index.html", ROOT / "pyscript.toml"
    return *_stamps(*WATCHED), *(
        (str(path), path.stat().st_mtime_ns) for path in loose if path.exists()
    )


def _stamps(*folders: Path | str) -> Stamps:
    """When each file changed. This runs all the time, and `os.scandir` is the cheap way."""
    found: list[tuple[str, int]] = []
    for folder in folders:
        for entry in os.scandir(folder):
            if not entry.name.startswith((".", "__pycache__")):
                found += (
                    _stamps(entry.path)
                    if entry.is_dir()
                    else [(entry.path, entry.stat().st_mtime_ns)]
                )
    return tuple(found)
