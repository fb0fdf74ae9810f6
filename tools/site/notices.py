"""The licences that must travel with the site."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from importlib.metadata import distribution

from tools.paths import ASSETS, NODE_MODULES, ROOT
from tools.site.patches import mapped_sources
from tools.site.release import shipped

FROM_NPM = {
    "PyScript": "@pyscript/core/LICENSE",
    "JetBrains Mono": "@fontsource/jetbrains-mono/LICENSE",
}
FROM_PYPI = ("htpy", "markupsafe", "segno")


def notices() -> bytes:
    texts = {"Code Breaker": (ROOT / "LICENSE").read_bytes()}
    texts["What the site bundles"] = (ROOT / "NOTICES.md").read_bytes()
    texts |= {path.stem: path.read_bytes() for path in shipped(ASSETS / "licences")}
    texts |= {name: (NODE_MODULES / path).read_bytes() for name, path in FROM_NPM.items()}
    texts |= _inside_pyscript()
    for name in FROM_PYPI:
        files = distribution(name).files or []
        texts[name] = next(file for file in files if "LICENSE" in file.name).read_binary()
    rule = b"=" * 80
    sections = (b"\n".join([rule, name.encode(), rule, text]) for name, text in texts.items())
    # Few hosts name the encoding of plain text, and browsers then guess an old one.
    return BOM_UTF8 + b"\n".join(sections)


def _inside_pyscript() -> Iterator[tuple[str, bytes]]:
    """The packages bundled into PyScript's core, as its source map lists them."""
    sources = mapped_sources("pyscript")
    packages = (re.match(r".*node_modules/((?:@[^/]+/)?[^/]+)", source) for source in sources)
    for name in sorted({package[1] for package in packages if package}):
        licence = NODE_MODULES / name / "LICENSE"
        about = json.loads(licence.with_name("package.json").read_bytes())
        brief = f"{about['license']} licence, by {about['author']}\n".encode()
        yield name, licence.read_bytes() if licence.exists() else brief
