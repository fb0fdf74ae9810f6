"""`codebreaker serve`."""

import asyncio
import logging
import os
import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path
from pkgutil import resolve_name
from random import SystemRandom

from game.relay.app import Extension, listening
from game.relay.clocks.clock import SystemClock
from game.relay.commands.flags import explained, whole
from game.relay.commands.process import allow_many_sockets, collect_garbage_seldom
from game.relay.relay import Relay
from game.relay.settings import GOOGLE, Limits, OpenIdClient, RelaySettings, Unusable
from game.relay.sockets.callers import origin_of

PACKAGED_SITE = Path(__file__).parent.with_name("site")
SECRET_VARIABLE = "GOOGLE_CLIENT_SECRET"


def serve(parser: ArgumentParser, arguments: Sequence[str]) -> int:
    chosen = with_flags(parser).parse_args(arguments)
    logging.basicConfig(
        level=chosen.log_level.upper(), format="%(asctime)s %(levelname)s %(message)s"
    )
    settings = settings_from(chosen)
    if settings.site and not (settings.site / "index.html").is_file():
        sys.exit(f"There is no built site in {settings.site}. Give --site DIR, or --no-site.")
    allow_many_sockets()
    try:
        asyncio.run(_run(settings, chosen.host, chosen.port, extensions(chosen)))
    except Unusable as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"Cannot serve on {chosen.host}, port {chosen.port}: {error.strerror or error}")
    return 0


def with_flags(parser: ArgumentParser) -> ArgumentParser:
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    add("--port", type=whole(0, 65535), default=8000, help="0 picks a free one (default: 8000)")
    add("--site", type=Path, default=PACKAGED_SITE, metavar="DIR", help="a built site to serve")
    add("--no-site", dest="site", action="store_const", const=None, help="serve the relay alone")
    add(
        "--allow-origin",
        type=explained(origin_of),
        action="append",
        default=[],
        metavar="URL",
        help="a site elsewhere whose pages may connect; may be repeated",
    )
    add(
        "--trusted-proxy",
        type=explained(ip_network),
        action="append",
        default=[],
        metavar="ADDRESS",
        help="an address or network whose X-Forwarded-For is believed; may be repeated",
    )
    add("--log-level", choices=("info", "warning", "error"), default="info")
    limits = parser.add_argument_group("limits")
    for limit in fields(Limits):
        limits.add_argument(
            f"--max-{limit.name.replace('_', '-')}",
            dest=limit.name,
            type=whole(0 if limit.name == "drain_seconds" else 1, 10**9),
            default=limit.default,
            metavar="N",
            help=f"{limit.metadata['meaning']} (default: %(default)s)",
        )
    add = parser.add_argument_group("the online league").add_argument
    add("--db", type=Path, metavar="FILE", help="run the league, and keep it in this SQLite file")
    add(
        "--password-memory",
        type=whole(1, 4096),
        default=64,
        metavar="MIB",
        help="memory that Argon2 spends on each password (default: %(default)s)",
    )
    add(
        "--google-client-id",
        metavar="ID",
        help=f"offer Google Sign-In; the client's secret comes from ${SECRET_VARIABLE}",
    )
    add(
        "--google-issuer",
        type=_web_address,
        default=GOOGLE,
        metavar="URL",
        help="a provider in Google's place",
    )
    add(
        "--public-url",
        type=_web_address,
        metavar="URL",
        help="the relay's address as browsers see it, for Google Sign-In behind a proxy",
    )
    return parser


@explained
def _web_address(text: str) -> str:
    origin_of(text)
    return text


def settings_from(chosen: Namespace) -> RelaySettings:
    return RelaySettings(
        site=chosen.site,
        origins=frozenset(chosen.allow_origin),
        proxies=tuple(chosen.trusted_proxy),
        limits=Limits(**{limit.name: getattr(chosen, limit.name) for limit in fields(Limits)}),
    )


def extensions(chosen: Namespace) -> list[Extension]:
    google = None
    if chosen.google_client_id:
        if not chosen.db:
            sys.exit("Google Sign-In is for the online league, which needs --db FILE.")
        if not (secret := os.environ.get(SECRET_VARIABLE)):
            sys.exit(f"--google-client-id needs the client's secret in ${SECRET_VARIABLE}.")
        google = OpenIdClient(chosen.google_client_id, secret, chosen.google_issuer)
    if not chosen.db:
        return []
    league = resolve_name("game.relay.online.league:OnlineLeague")  # loaded only when it is used
    return [league(chosen.db, chosen.password_memory * 1024, google, chosen.public_url)]


async def _run(settings: RelaySettings, host: str, port: int, extensions: list[Extension]) -> None:
    relay, loop = Relay(settings, SystemClock(), SystemRandom()), asyncio.get_running_loop()

    def signalled(number: int) -> None:
        if number == signal.SIGTERM and not relay.draining:
            relay.drain()
        else:
            relay.drained.set()

    # Windows has no loop.add_signal_handler.
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, lambda number, _: loop.call_soon_threadsafe(signalled, number))
    async with listening(relay, host, port, extensions) as port:
        collect_garbage_seldom()
        shown = f"[{host}]" if ":" in host else host
        print(f"Code Breaker is at http://{shown}:{port}/", flush=True)
        await relay.drained.wait()
