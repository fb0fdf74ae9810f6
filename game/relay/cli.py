"""The `codebreaker` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from aiohttp import web

from game.relay.static import add_site

PACKAGED_SITE = Path(__file__).with_name("site")


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("codebreaker")
    serve = parser.add_subparsers(required=True).add_parser("serve", help="serve the game")
    serve.add_argument("--host", default="127.0.0.1")
    serve.add_argument("--port", type=int, default=8000)
    serve.add_argument("--site", type=Path, default=PACKAGED_SITE, help="a built site to serve")
    chosen = parser.parse_args(arguments)
    app = web.Application()
    add_site(app, chosen.site)
    print(f"Code Breaker is at http://{chosen.host}:{chosen.port}/", flush=True)
    web.run_app(app, host=chosen.host, port=chosen.port, print=None)
    return 0
