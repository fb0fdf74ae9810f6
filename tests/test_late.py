import sys

from game.late import late


def test_a_late_module_is_imported_when_it_is_first_used(tmp_path, monkeypatch):
    (tmp_path / "shelf").mkdir()
    (tmp_path / "shelf/book.py").write_text("from math import tau")
    monkeypatch.syspath_prepend(tmp_path)
    with late():
        from shelf import book
    assert "shelf" not in sys.modules
    assert round(book.tau) == 6
