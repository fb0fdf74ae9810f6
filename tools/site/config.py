"""Reads site.toml. A mistake stops the build, with a message that names the key."""

import re
import tomllib
import unicodedata
from dataclasses import fields, replace
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import urlsplit

import idna

from game import codec
from game.site import HallOfFame, Site
from tools.site.errors import BuildError

SET_BY_THE_BUILD = {"version"}


def read_site(path: Path, address: str = "") -> Site:
    """An `address` replaces the file's."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        return _site(tomllib.loads(text) | ({"address": address} if address else {}))
    except OSError as error:
        raise BuildError(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        problem = f"line {line} is not in UTF-8. Check it, and save the file with that encoding."
        raise BuildError(f"{path.name}: {problem}") from None
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{path.name}: {error}{_place_of(error, text)}") from None
    except codec.Malformed as error:
        raise BuildError(f"{path.name}: {error}") from None


def _place_of(error: Exception, text: str) -> str:
    """tomllib gives only numbers. The line itself has the key, and maybe a look-alike character."""
    lines = text.split("\n")
    if found := re.search(r"at line (\d+), column (\d+)", str(error)):
        line = lines[int(found[1]) - 1]
        # A string that was closed by a typeset quote runs on to the end of its line.
        suspects = line[int(found[2]) - 1 :] or line.rstrip()[-1:]
    else:
        line = text.rstrip().splitlines()[-1]
        suspects = line[-1]
    return f": {line.strip()}{_look_alike(suspects[:1])}"


def _look_alike(text: str) -> str:
    """Names the first character beyond ASCII, which the eye may miss."""
    if text.isascii():
        return ""
    odd = next(c for c in text if not c.isascii())
    name = unicodedata.name(odd, "unnamed").lower()
    return f"\nIt has U+{ord(odd):04X} ({name}). Type that part again by hand."


def _site(data: dict[str, object]) -> Site:
    _check_keys(data, Site)
    if isinstance(tiers := data.get("hall_of_fame"), dict):
        _check_keys(tiers, HallOfFame, "hall_of_fame")
    site = codec.decode(Site, data)
    for tier, names in vars(site.hall_of_fame or HallOfFame()).items():
        if not all(name.strip() for name in names):
            raise codec.Malformed("a name is empty", ("hall_of_fame", tier))
    relay, address = _web_link("relay", site.relay), _web_link("address", site.address)
    if address and relay and _is_blocked(address, relay):
        problem = "a page on https cannot reach a relay on http, so give an https address"
        raise codec.Malformed(problem, ("relay",))
    return replace(
        site,
        relay=relay and _relay(relay),
        payment_link=_web_link("payment_link", site.payment_link),
        discord_link=_web_link("discord_link", site.discord_link),
        privacy_link=_web_link("privacy_link", site.privacy_link),
        address=address and _folder(address),
        storage_name=_storage_name(site.storage_name),
    )


def _check_keys(data: dict[str, object], kind: type, *path: str) -> None:
    known = _keys_of(kind)
    for key in data:
        if path and key in _keys_of(Site):
            raise codec.Malformed(f"move it above the line [{path[0]}]", (key,))
        if key not in known:
            near = get_close_matches(key, known, 1)
            advice = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(known)}"
            raise codec.Malformed(f"no such key; {advice}", (*path, key))


def _keys_of(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.name not in SET_BY_THE_BUILD]


def _web_link(key: str, link: str | None) -> str | None:
    """An empty value is the same as none."""
    if not (link := (link or "").strip()):
        return None
    try:
        parts = urlsplit(link)
        # The host goes into the content security policy, so it must be nothing but a host.
        plain_host = all(c.isalnum() or c in ".-:[]" for c in _in_ascii(parts.netloc))
        valid = parts.scheme in ("http", "https") and parts.hostname and plain_host
        valid = valid and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not link.isprintable() or " " in link:
        signs = "".join(c for c in link if not c.isalnum())  # a host may be in any script
        problem = f"expected a web link, such as https://example.org/{_look_alike(signs)}"
        raise codec.Malformed(problem, (key,))
    return link


def _in_ascii(host_and_port: str) -> str:
    """As a browser writes it. A content security policy knows a host in no other form."""
    if host_and_port.isascii():
        return host_and_port
    host, colon, port = host_and_port.partition(":")
    return idna.encode(host, uts46=True).decode() + colon + port


def _relay(link: str) -> str:
    parts = urlsplit(link)
    if any(mark in link for mark in "?#"):
        raise codec.Malformed("expected an address with no query or fragment", ("relay",))
    if "[" in parts.netloc:
        problem = "a content security policy cannot name an IPv6 address, so give the relay a name"
        raise codec.Malformed(problem, ("relay",))
    return link.replace(parts.netloc, _in_ascii(parts.netloc), 1).rstrip("/") + "/"


def _is_blocked(address: str, relay: str) -> bool:
    return (urlsplit(address).scheme, urlsplit(relay).scheme) == ("https", "http")


def _folder(address: str) -> str:
    """An address that was copied from the browser may go on to a page, a query or a route."""
    return re.split("[?#]", address)[0].removesuffix("/index.html").rstrip("/") + "/"


def _storage_name(name: str | None) -> str | None:
    """A colon ends the name in a key, so with one, two sites could read each other's saves."""
    name = (name or "").strip()
    if ":" in name or not name.isprintable():
        hidden = "".join(c for c in name if not c.isprintable())
        problem = f"expected a name or a path, with no colon{_look_alike(hidden)}"
        raise codec.Malformed(problem, ("storage_name",))
    return name or None
