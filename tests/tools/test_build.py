import gzip
import json
import marshal
import os
import re
import shutil
import struct
import subprocess
import sys
from importlib.metadata import packages_distributions
from pathlib import Path
from zipfile import ZipFile

import pytest

from game.site import Site
from tools.environment import requirements_for
from tools.paths import ASSETS, ROOT
from tools.site import build, bundles, compression, notices
from tools.site.build import build_site
from tools.site.errors import BuildError
from tools.site.release import Release


def build_py(*arguments, **environment):
    command = [sys.executable, ROOT / "build.py", *arguments]
    return subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )


def test_a_missing_node_gets_a_plain_message(tmp_path):
    ran = build_py(PATH=str(tmp_path))
    assert ran.returncode == 1
    assert ran.stderr.startswith("Building the site needs Node.js")


def test_a_mistake_in_the_configuration_stops_the_build(tmp_path):
    (tmp_path / "site.toml").write_text('payment_link = "ftp://example.org/"')
    ran = build_py("--config", tmp_path / "site.toml", "--out", tmp_path / "out")
    assert (ran.returncode, (tmp_path / "out").exists()) == (1, False)
    assert ran.stderr.startswith("site.toml: payment_link")


def test_the_build_never_overwrites_someone_elses_site(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    release = Release()
    release.files["index.html"] = b"ours"
    with pytest.raises(BuildError, match="not an earlier build"):
        release.write(tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_policy_admits_the_configured_relay_and_names_stay_text(tmp_path):
    config = tmp_path / "site.toml"
    config.write_text(
        'relay = "https://example.org:8443/r"\nhall_of_fame.backer = ["</script>{{ id }}"]'
    )
    build_site(tmp_path / "out", config)
    page = (tmp_path / "out/index.html").read_text(encoding="utf-8")
    assert "connect-src 'self' https://example.org:8443 wss://example.org:8443;" in page
    site = json.loads(re.search(r'id="site">(.*?)</script>', page)[1])
    assert site["hall_of_fame"]["backer"] == ["</script>{{ id }}"]


def test_the_manifest_has_the_icons_that_installing_needs(built_site):
    icons = json.loads((built_site / "manifest.json").read_bytes())["icons"]
    for icon in icons:
        width, height = struct.unpack(">II", (built_site / icon["src"]).read_bytes()[16:24])
        assert icon["sizes"] == f"{width}x{height}"
    found = {(icon["sizes"], icon.get("purpose")) for icon in icons}
    assert found == {("192x192", None), ("512x512", None), ("512x512", "maskable")}


def bundled(site, name):
    [path] = site.glob(f"static/{name}-*.wasm")
    with ZipFile(path) as bundle:
        return marshal.loads(bundle.read("modules")).keys()


def test_the_page_comes_without_the_relay_or_unused_standard_modules(built_site):
    names = bundled(built_site, "stdlib") | bundled(built_site, "app")
    assert {"game/browser/main.py", "dataclasses.py"} <= names
    assert [name for name in names if name.startswith(("game/relay", "email", "zipfile"))] == []


def test_each_large_file_is_of_a_type_that_hosts_compress(built_site):
    files = filter(Path.is_file, built_site.rglob("*"))
    large = [p for p in files if p.stat().st_size > 50_000 and p.parent.name != "pictures"]
    assert {path.suffix for path in large} <= {".html", ".js", ".json", ".txt", ".wasm"}
    check = "process.argv.slice(1).forEach(path => new WebAssembly.Module(fs.readFileSync(path)))"
    subprocess.run(["node", "-e", check, *built_site.glob("static/*.wasm")], check=True)


def test_compressed_copies_are_made_once(tmp_path, monkeypatch):
    monkeypatch.setattr(compression, "KEPT", tmp_path)
    files = {"a.js": b"let a;" * 99, "a.png": b"picture"}
    copies = compression.compressed_copies(files)
    assert copies.keys() == {"a.js.br", "a.js.gz"}
    assert gzip.decompress(copies["a.js.gz"]) == files["a.js"]
    unpack = ["node", "-e", "process.stdout.write(zlib.brotliDecompressSync(fs.readFileSync(0)))"]
    assert subprocess.check_output(unpack, input=copies["a.js.br"]) == files["a.js"]
    monkeypatch.setenv("PATH", "")  # so there is no compressor
    assert compression.compressed_copies(files) == copies


def test_the_licences_travel_with_the_site(built_site):
    text = (built_site / "licences.txt").read_text(encoding="utf-8")
    assert text.startswith("\N{BYTE ORDER MARK}")
    for licence in (
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "Apache License",
        "Open Font",
        "libffi - Copyright",
    ):
        assert licence in text


def test_what_a_desktop_leaves_among_the_assets_is_not_shipped(tmp_path, monkeypatch):
    assets = shutil.copytree(ASSETS, tmp_path / "assets")
    for litter in "icons/.DS_Store", "icons/._icon.svg", "licences/.DS_Store":
        (assets / litter).write_bytes(b"litter")
    for module in build, notices:
        monkeypatch.setattr(module, "ASSETS", assets)
    files = build.assemble(Site(), build.hashed_files(), {}).files
    assert [name for name in files if "/." in name or b"litter" in files[name][:9]] == []
    assert b"DS_Store" not in files["licences.txt"]


def test_a_browser_from_2017_can_parse_the_loader(built_site):
    page = (built_site / "index.html").read_text(encoding="utf-8")
    loader = re.search(r"<script>(.*?)</script>", page, re.DOTALL)[1]
    assert "WebAssembly.Tag" in loader
    assert re.findall(r"\?\?|\?\.\D|catch ?\{|import\(|\d_\d{3}\b", loader) == []


def test_the_site_is_built_with_none_of_the_relays_packages(tmp_path):
    assert requirements_for(["--out", "dist"]) == "site"
    assert requirements_for(["--config", "a.toml", "serve"]) == "serve"
    site, serve, test = (
        set((ROOT / f"requirements/{group}.txt").read_text().splitlines())
        for group in ("site", "serve", "test")
    )
    assert site < serve < test
    others = {pin.partition("==")[0] for pin in test - site}
    assert {"aiohttp", "argon2-cffi", "cryptography"} <= others
    absent = [module for module, of in packages_distributions().items() if others & {*of}]
    script = f"""import pathlib, sys
sys.modules.update(dict.fromkeys({absent}))
import tools.cli
tools.cli.build_site(pathlib.Path(sys.argv[1]))"""
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=ROOT, check=True)
    assert (tmp_path / "index.html").exists()


def test_a_build_leaves_no_compressed_copy_of_the_one_before(tmp_path):
    release = Release()
    release.files = dict.fromkeys(["index.html", "licences.txt", "service-worker.js"], b"new")
    release.write(tmp_path)
    (tmp_path / "index.html.br").write_bytes(b"old")
    release.write(tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == release.files.keys()


def test_no_style_restyles_a_whole_board_at_each_key():
    """Chromium pools what all `:has()` rules may affect, so one that ends in `*` affects it all."""
    assert re.findall(r":has\([^{},]*\*[,{]", "".join(bundles.styles().values())) == []
