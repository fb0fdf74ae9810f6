import pytest

from game.site import HallOfFame, Site
from tools.paths import ROOT
from tools.site.config import read_site
from tools.site.errors import BuildError


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "site.toml").write_bytes(text.encode(encoding))
        return read_site(tmp_path / "site.toml")

    return read


def test_the_examples_in_the_shipped_file_are_valid(read):
    lines = (ROOT / "site.toml").read_text(encoding="utf-8").splitlines()
    examples = [line.removeprefix("# ") for line in lines if " = " in line or "[hall" in line]
    assert read("\n".join(examples)).relay.endswith("/")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_from_windows_is_read(read, encoding):
    text = (
        'relay = "https://example.org/r"\r\ndiscord_link = ""\r\n[hall_of_fame]\r\nbacker = ["Zoë"]'
    )
    assert read(text, encoding) == Site(
        "https://example.org/r/", hall_of_fame=HallOfFame(backer=("Zoë",))
    )


@pytest.mark.parametrize(
    ("name", "encoding", "line"),
    [("蓮", "shift_jis", 2), ("Zoë", "cp1252", 2), ("Al", "utf-16", 1)],
)
def test_a_file_in_another_encoding_is_refused_with_the_cause(read, name, encoding, line):
    with pytest.raises(BuildError, match=f"line {line} is not in UTF-8"):
        read(f'[hall_of_fame]\nbacker = ["{name}"]', encoding)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('payment_link = "javascript:alert(1)"', "payment_link: expected a web link"),
        ('discord_link = "example.org/invite"', "discord_link: expected a web link"),
        ('privacy_link = "privacy.html"', "privacy_link: expected a web link"),
        ('discord_link = "https://"', "discord_link: expected a web link"),
        ('relay = "https://a.org; script-src *"', "relay: expected a web link"),
        ('relay = "https://example.org:port/"', "relay: expected a web link"),
        ('relay = "https://example.org/?x"', "relay: expected an address with no query"),
        ('address = "https://a.org"\nrelay = "HTTP://b.org"', "relay: .*https cannot reach"),
        ("payment_link = 5", "payment_link: expected text"),
        ('discord = "https://example.org/"', "discord: no such key; did you mean discord_link"),
        ("[hall_of_fame]\nhero = []", "hall_of_fame.hero: no such key"),
        ('[hall_of_fame]\nbacker = "one"', "hall_of_fame.backer: expected a list"),
        ('[hall_of_fame]\nbacker = [" "]', "hall_of_fame.backer: a name is empty"),
        ("\npayment_link = https://example.org/\n", "line 2.*payment_link"),
        ('discord_link = "https://example.org', "discord_link"),
        ('relay =\xa0"https://example.org/"', "U.00A0 .no-break space"),
        ('relay\u200b = "https://example.org/"', "U.200B .zero width space"),
        ("relay = “https://example.org/”", "U.201C .left double quotation mark"),
        ('relay = "https://example.org/”\n\n', "U.201D .right double quotation mark"),
        ('relay = "https://example.org/\u200f"', "(?s)relay: .*U.200F .right-to-left mark"),
        ('rel\u0430y = "https://example.org/"', "U.0430 .cyrillic small letter a"),
        ('storage_name = "é\u200b"', "(?s)storage_name: .*U.200B"),
        ('[hall_of_fame]\nrelay = "https://example.org/"', "relay: move it above"),
        ('relay = "http://[::1]:8000/"', "relay: .*IPv6"),
        ('storage_name = "a:b"', "storage_name: .*no colon"),
        ('version = "2"', "version: no such key"),
    ],
)
def test_a_mistake_names_its_key(read, text, message):
    with pytest.raises(BuildError, match=message):
        read(text)


@pytest.mark.parametrize(
    ("typed", "sent"),
    [("Bücher.example:8443", "xn--bcher-kva.example:8443"), ("faß.example", "xn--fa-hia.example")],
)
def test_a_relays_host_is_written_as_browsers_send_it(read, typed, sent):
    assert read(f'relay = "https://{typed}/r"').relay == f"https://{sent}/r/"


@pytest.mark.parametrize("end", ["", "/", "/#/daily", "/index.html", "/index.html?from=chat#/"])
def test_an_address_is_read_as_a_browser_shows_it(read, end):
    assert read(f'address = "https://example.org/game{end}"').address == "https://example.org/game/"
