"""Where a request comes from: its page's origin, and its network address."""

from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from aiohttp import web
from yarl import URL

from game.relay.settings import RelaySettings

SCHEMES = "http", "https"


def origin_of(url: str) -> str:
    """The origin as a browser would send it, or ValueError.

    >>> origin_of("https://Example.org:443/games/")
    'https://example.org'
    >>> origin_of("https://straße.example")
    'https://xn--strae-oqa.example'
    """
    address = URL(url)  # which turns a host to ASCII as browsers do, by UTS 46
    if address.scheme not in SCHEMES or not address.host:
        raise ValueError("expected a web address, such as https://example.org")
    return str(address.origin())


def origin_allowed(request: web.Request, settings: RelaySettings) -> bool:
    """Browsers always name the page. A program names none, and could claim any."""
    origin = request.headers.get("Origin")
    own = (f"{scheme}://{request.host.lower()}" for scheme in SCHEMES)
    return origin is None or origin in settings.origins or origin in own


def address_of(request: web.Request, settings: RelaySettings) -> str:
    """What limits are counted by. An IPv6 customer has a whole /64, so that is one address."""
    address = _parsed(request.remote or "")
    # Each proxy appends the address that it saw. Anything before those is the client's own claim.
    hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
    while address and any(address in proxy for proxy in settings.proxies):
        if not hops or not (earlier := _parsed(hops.pop())):
            break
        address = earlier
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False) if int(address) >> 64 else address)
    return str(address or "unknown")


def _parsed(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
