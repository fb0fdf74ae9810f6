"""Assembles the static site."""

import html
import json
import tomllib
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from babel.messages import Catalog

from game import codec
from game.saves.stills import Json
from game.site import Site
from game.ui.features import STILL_ROUTES
from tools.languages.translations import FOLDER, translations
from tools.paths import ASSETS, NODE_MODULES, ROOT
from tools.site import bundles, bytecode
from tools.site.compression import compressed_copies
from tools.site.config import read_site
from tools.site.notices import notices
from tools.site.packs import add_languages
from tools.site.patches import check_patches
from tools.site.release import Release, digest, integrity, shipped
from tools.version import version

FONT = NODE_MODULES / "@fontsource/jetbrains-mono/files"
PYSCRIPT = NODE_MODULES / "@pyscript/core/dist"
RELAY_TAG = '<meta name="relay" content="{}">'
UNNAMED = "RELEASE-ID"  # where the page has its release's id, which follows from the page


def build_site(
    out: Path,
    config: Path = ROOT / "site.toml",
    number: str = "",
    *,
    compress: bool = False,
    languages: Path = FOLDER,
    address: str = "",
    served: bool = False,
) -> None:
    """`number` is the version to show, where it is not the checkout's. Compressing is slow.

    With `served`, a relay will serve the site, so the first screens are drawn with rooms.
    """
    site = replace(read_site(config, address), version=number or version())
    release = assemble(site, hashed_files(), translations(languages), served=served)
    if compress:
        release.files |= compressed_copies(release.files)
    release.write(out)


def hashed_files(*, dev: bool = False) -> Release:
    check_patches()
    release, sources = Release(), bytecode.game_files()
    library = bytecode.library_bundle(sources)
    game = bytecode.source_bundle(sources) if dev else bytecode.game_bundle(sources, library)
    release.add("stdlib.wasm", bytecode.as_webassembly(library))
    release.add("app.wasm", bytecode.as_webassembly(game))
    wasm = NODE_MODULES / "pyodide/pyodide.asm.wasm"
    release.add_folder("pyodide", {wasm.name: wasm.read_bytes()})
    # PyScript loads its error plugin even to switch it off.
    chunks = [path for name in ("core*.js", "error-*.js") for path in sorted(PYSCRIPT.glob(name))]
    release.add_folder("pyscript", {path.name: path.read_bytes() for path in chunks})
    release.add("interpreter.js", bundles.script("patches/interpreter.js"))
    release.add("python.js", bundles.script("python.js", "iife"))
    for weight in 400, 700:
        font = FONT / f"jetbrains-mono-latin-{weight}-normal.woff2"
        release.add(f"mono-{weight}.woff2", font.read_bytes())
    for icon in shipped(ASSETS / "icons"):
        release.add(icon.name, icon.read_bytes())
    return release


def assemble(
    site: Site,
    release: Release,
    catalogues: dict[str, Catalog],
    *,
    served: bool = False,
    dev: bool = False,
) -> Release:
    """Adds the languages, and the files whose names are fixed."""
    drawn_for = replace(site, relay="./") if served else site
    english, offered = add_languages(release, catalogues, drawn_for, () if dev else STILL_ROUTES)
    loader = bundles.script("dev/loader.js" if dev else "loader.js", "iife", bundles.OLD_BROWSERS)
    page = _page(site, release, english, offered, loader.decode())
    hashes = json.dumps({path: integrity(content) for path, content in release.files.items()})
    manifest = release.fill(_source("manifest.json"))
    worker = _source("service-worker.js")
    release.id = digest(f"{hashes}{manifest}{worker}{page}".encode())
    page = page.replace(UNNAMED, release.id, 1)
    fixed = {
        "index.html": page,
        "with-relay.html": page.replace(RELAY_TAG.format(""), RELAY_TAG.format("./"), 1),
        "404.html": release.fill(_source("404.html"), home=html.escape(site.address or "/")),
        "manifest.json": manifest,
        "service-worker.js": release.fill(worker, id=release.id, hashes=hashes),
    }
    release.files |= {name: text.encode() for name, text in fixed.items()}
    # For stores and chat apps. No player needs them, so they are not kept for offline play.
    release.files |= {f"pictures/{p.name}": p.read_bytes() for p in shipped(ASSETS / "pictures")}
    release.files["licences.txt"] = notices()
    return release


def _page(site: Site, release: Release, english: Json, languages: Json, loader: str) -> str:
    styles = bundles.styles()
    pyscript = tomllib.loads(release.fill(_source("pyscript.toml")))
    return release.fill(
        _source("index.html"),
        policy=_policy(site, loader),
        shared_styles=release.fill(styles.pop(bundles.SHARED)),
        feature_styles="".join(
            f'<style data-folder="{f}">{text}</style>' for f, text in styles.items()
        ),
        site=_script_data(codec.encode(site)),
        release=_script_data({"id": UNNAMED, **languages, **_loading_plan(release)}),
        loader=loader,
        english=_script_data(english),
        address=html.escape(site.address or ""),
        description=html.escape(english["words"]["description"]),
        plugins=json.dumps({"plugins": pyscript["plugins"]}),
        pyscript=html.escape(json.dumps(pyscript)),
    )


def _loading_plan(release: Release) -> dict[str, object]:
    """What assets/scripts/loader.js fetches, and the sizes that make its progress true."""
    paths = release.paths
    binaries = [paths[name] for name in ("pyodide.asm.wasm", "stdlib.wasm", "app.wasm")]
    python = paths["python.js"]
    modules = [path for path in paths.values() if path.endswith(".js") and path != python]
    packs = [path for name, path in paths.items() if "/language-" in path]
    sizes = {path: len(release.files[path]) for path in (*binaries, python, *modules)}
    return {
        "binaries": binaries,
        "python": python,
        "modules": modules,
        "sizes": sizes,
        "hashes": {path: integrity(release.files[path]) for path in (*sizes, *packs)},
    }


def _policy(site: Site, loader: str) -> str:
    """The page asks nothing of any other origin, bar its own relay. PyScript needs eval."""
    relay = urlsplit(site.relay or "")
    schemes = (relay.scheme, relay.scheme.replace("http", "ws")) if site.relay else ()
    return "; ".join(
        [
            "default-src 'self'",
            f"script-src 'self' 'unsafe-eval' '{integrity(loader.encode())}'",
            "style-src 'self' 'unsafe-inline'",
            " ".join(["connect-src 'self'", *(f"{scheme}://{relay.netloc}" for scheme in schemes)]),
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'none'",
        ]
    )


def _script_data(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")


def _source(name: str) -> str:
    return (ROOT / name).read_text(encoding="utf-8")
