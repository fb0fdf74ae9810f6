"""`python build.py dev`: a site that follows the sources, and reloads the page when one changes.

The page compiles the game itself. It has no stills and no service worker.
"""

import json
import sys
import time
import traceback
from dataclasses import replace
from functools import cache
from pathlib import Path
from threading import Thread

from game.command import main as codebreaker
from tools.languages.translations import FOLDER, translations
from tools.paths import ASSETS, CACHE, ROOT
from tools.site.build import assemble, hashed_files
from tools.site.config import read_site
from tools.site.errors import BuildError
from tools.site.release import shipped
from tools.version import version

WATCHED = (
    (ROOT / "game", "**/*.py"),
    (ROOT / "game", "**/*.css"),
    (ROOT / "game", "**/*.txt"),
    (ASSETS, "**/*"),
    (FOLDER, "*.po"),
    (ROOT, "*.html"),
    (ROOT, "*.toml"),
)
PAUSE_SECONDS = 0.2
PORT = "8080"  # not that of `serve`, whose service worker would answer in our place

Stamps = tuple[tuple[Path, int], ...]


def develop(config: Path, arguments: list[str]) -> int:
    """The arguments are the relay's."""
    out, seen = CACHE / "dev", _stamps(*WATCHED)
    write_site(out, config)
    Thread(target=_follow, args=(out, config, seen), daemon=True).start()
    ours = ["--site", str(out), "--port", PORT, "--log-level", "warning"]
    return codebreaker(["serve", *ours, *arguments])


def write_site(out: Path, config: Path) -> None:
    site = replace(read_site(config), version=version())
    release = assemble(site, hashed_files(dev=True), _read(_stamps((FOLDER, "*.po"))), dev=True)
    release.files["service-worker.js"] = (ASSETS / "scripts/dev/retire-worker.js").read_bytes()
    release.files["release.json"] = json.dumps(release.id).encode()  # last, so that all is there
    release.write(out)


_read = cache(lambda stamps: translations())


def _follow(out: Path, config: Path, seen: Stamps) -> None:
    while True:
        time.sleep(PAUSE_SECONDS)
        try:
            if (now := _stamps(*WATCHED)) != seen:
                seen = now
                write_site(out, config)
        except BuildError as error:
            print(error, file=sys.stderr)
        except Exception:  # such as half an edit, which the next save mends
            traceback.print_exc()


def _stamps(*places: tuple[Path, str]) -> Stamps:
    return tuple((path, path.stat().st_mtime_ns) for place in places for path in shipped(*place))
