"""A plain static host on loopback, for tests and benchmarks. It knows nothing of the game."""

from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Any, Self

LONGEST_HANG = 120


class StaticHost(ThreadingHTTPServer):
    """Serves `folder` under `prefix`, and redirects index.html to its folder as many hosts do.

    A request whose path contains one of `failing` gets an error; one of `hanging`, no answer.
    Where a file has a `.gz` copy, it sends that, and for a path that it lacks, its 404.html.
    """

    request_queue_size = 64

    def __init__(self, folder: Path, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.requested: list[str] = []
        self.failing: list[str] = []
        self.hanging: list[str] = []
        self.stopped = Event()

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        if not self.stopped.is_set():
            self.stopped.set()
            self.shutdown()
            self.server_close()

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A page that closes in mid-download is no error."""


class _Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def do_GET(self) -> None:
        host = self.server
        host.requested.append(self.path)
        if any(part in self.path for part in host.hanging):
            host.stopped.wait(LONGEST_HANG)
        elif any(part in self.path for part in host.failing):
            self.send_error(503)
        elif not self.path.startswith(host.prefix):
            self.send_error(404)
        elif self.path.endswith("/index.html"):
            self.send_response(301)
            self.send_header("Location", self.path.removesuffix("index.html"))
            self.end_headers()
        else:
            self.directory = str(host.folder)
            del self.headers["If-Modified-Since"]  # two releases may be built in one second
            file = Path(self.translate_path(self.path))
            copy = Path(f"{file / 'index.html' if file.is_dir() else file}.gz")
            if copy.is_file():
                self._send(200, copy, self.guess_type(copy.stem))
            elif not file.exists() and (host.folder / "404.html").exists():
                self._send(404, host.folder / "404.html", "text/html")
            else:
                super().do_GET()

    def do_HEAD(self) -> None:
        self.directory = str(self.server.folder)
        if self.path.startswith(self.server.prefix):
            super().do_HEAD()
        else:
            self.send_error(404)

    def _send(self, status: int, file: Path, kind: str) -> None:
        content = file.read_bytes()
        self.send_response(status)
        self.send_header("Content-Type", kind)
        if file.suffix == ".gz":
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def translate_path(self, path: str) -> str:
        return super().translate_path("/" + path.removeprefix(self.server.prefix))

    def end_headers(self) -> None:
        lasting = "/static/" in self.path and not self.server.failing
        self.send_header("Cache-Control", "max-age=3600" if lasting else "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are in `requested`."""
