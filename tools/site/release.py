"""The files of one release, under names that change only when their content does."""

import base64
import hashlib
import re
import shutil
from itertools import product
from pathlib import Path, PurePosixPath

from tools.site.errors import BuildError

STATIC = "static"
COPIES = (".br", ".gz")
MARK = "service-worker.js"


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def integrity(content: bytes) -> str:
    """The hash as browsers check it."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def shipped(folder: Path, pattern: str = "*") -> list[Path]:
    """Its files, without the hidden ones that desktops and editors leave and many hosts refuse."""
    depth = len(folder.parts)
    return [
        path
        for path in sorted(folder.glob(pattern))
        if not any(part.startswith(".") for part in path.parts[depth:]) and path.is_file()
    ]


class Release:
    def __init__(self) -> None:
        self.id = ""
        self.files: dict[str, bytes] = {}
        self.paths: dict[str, str] = {}  # from a plain name to its hashed path

    def add(self, name: str, content: bytes) -> str:
        plain = PurePosixPath(name)
        path = self.paths[name] = f"{STATIC}/{plain.stem}-{digest(content)}{plain.suffix}"
        self.files[path] = content
        return path

    def add_folder(self, folder: str, files: dict[str, bytes]) -> None:
        """For files that find each other by name: the hash goes on their folder."""
        hashed = f"{STATIC}/{folder}-{digest(*files.values())}"
        for name, content in files.items():
            self.paths[name] = f"{hashed}/{name}"
            self.files[self.paths[name]] = content

    def fill(self, template: str, **values: str) -> str:
        """Replaces each `{{ name }}` with that value, or with that file's hashed path."""
        known = self.paths | values
        return re.sub(r"\{\{ (\S+) \}\}", lambda found: known[found[1]], template)

    def write(self, out: Path) -> None:
        """Replaces an earlier build in `out`, and leaves anything else there alone."""
        ours = {path.partition("/")[0] for path in self.files}
        clashes = sorted(name for name in ours if (out / name).exists())
        built = (out / "licences.txt").exists() and (out / MARK).exists()
        if clashes and not built:
            raise BuildError(f"{out} is not an earlier build, and its {clashes[0]} would be lost.")
        try:
            shutil.rmtree(out / STATIC, ignore_errors=True)
            # A server would send an earlier build's compressed copy in place of the new file.
            for name, ending in product(ours, COPIES):
                (out / f"{name}{ending}").unlink(missing_ok=True)
            for path, content in self.files.items():
                (out / path).parent.mkdir(parents=True, exist_ok=True)
                (out / path).write_bytes(content)
        except OSError as error:
            raise BuildError(f"Could not write the site to {out}: {error.strerror}.") from None
