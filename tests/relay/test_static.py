import gzip
import threading

from tests.support.relay import RunningRelay


def test_a_file_is_compressed_once_and_holds_up_no_room(tmp_path, monkeypatch):
    threads, compress = [], gzip.compress

    def watched(*args, **kwargs):
        threads.append(threading.current_thread())
        return compress(*args, **kwargs)

    monkeypatch.setattr(gzip, "compress", watched)
    (tmp_path / "index.html").write_text("page")
    with RunningRelay(site=tmp_path) as relay:
        for _ in range(2):
            page = relay.request("GET", "")
            assert (page.body, page.headers["Content-Encoding"]) == ("page", "gzip")
        [thread] = threads
        assert thread != relay.call(threading.current_thread)
