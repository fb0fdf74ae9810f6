import pytest

from tools.paths import ROOT
from tools.site import patches
from tools.site.build import build_site
from tools.site.errors import BuildError


def test_every_patch_is_listed_with_what_it_relies_on():
    written = [*ROOT.glob("tools/site/stand_ins/[a-z]*.py"), *ROOT.glob("assets/scripts/patches/*")]
    listed = {ROOT / patch.by: patch for patch in patches.patches()}
    assert [path for path in written if path not in listed] == []
    for path, patch in listed.items():
        assert path.is_file()
        assert patch.relies_on and "missing" not in patch.relies_on.values()


@pytest.mark.parametrize(
    ("original", "patch"),
    [("idb-map/sync.js", "without-indexeddb.js"), ("dataclasses.py", "bundled.py")],
)
def test_the_build_stops_when_patched_code_changes(original, patch, tmp_path, monkeypatch):
    stock = patches._original
    monkeypatch.setattr(patches, "_fingerprint", patches._fingerprint.__wrapped__)
    monkeypatch.setattr(
        patches, "_original", lambda place, name: stock(place, name) + b" " * (name == original)
    )
    with pytest.raises(
        BuildError, match=rf"changed:\n.*{original} is now \w+\. \S+{patch}.*\nCheck"
    ):
        build_site(tmp_path)
    assert list(tmp_path.iterdir()) == []
