"""All that a language gives the page: the loader's words, the stills, and its catalogue."""

import json
from collections.abc import Sequence
from gettext import NullTranslations
from typing import Any

from babel.messages import Catalog

from game import words
from game.jobs import finish
from game.site import Site
from game.ui.app.loader_words import loader_words
from game.ui.features import new_page
from game.ui.stills.drawing import ANY_DAY, Json, drawn, opened
from game.ui.stills.offstage import Offstage
from game.words import Catalogue, Language
from tools.languages.compiled import Cldr
from tools.languages.translations import for_the_page, locale_of
from tools.site.release import Release

ENGLISH_CODE, ENGLISH_LOCALE = "en", "en-GB"
LARGEST_INLINE = 60_000  # characters. A larger still is a file, fetched on its route.


def add_languages(
    release: Release, translations: dict[str, Catalog], site: Site, routes: Sequence[str]
) -> dict[str, Any]:
    """Adds the files of each, and gives English, which goes inside index.html."""
    for code, catalogue in translations.items():
        pack = _pack(release, site, routes, code, code, for_the_page(code, catalogue))
        release.add_folder(f"language-{code}", {f"{code}.json": _json(pack).encode()})
    return _pack(release, site, routes, ENGLISH_CODE, ENGLISH_LOCALE, None)


def offered(release: Release, translations: dict[str, Catalog]) -> dict[str, dict[str, str]]:
    """Each language's name for itself, and its file."""
    others = {
        code: {"name": _name(code), "path": release.paths[f"{code}.json"]} for code in translations
    }
    return {ENGLISH_CODE: {"name": "English"}} | others


def _name(code: str) -> str:
    name = locale_of(code).get_display_name() or code
    return name[0].upper() + name[1:]


def _pack(
    release: Release,
    site: Site,
    routes: Sequence[str],
    code: str,
    locale: str,
    catalogue: Json | None,
) -> dict[str, Any]:
    language = Language(
        Catalogue(**catalogue) if catalogue else NullTranslations(), Cldr(locale), code
    )
    words.use(language)
    stills: dict[str, Json | str] = {}
    for route in routes:
        stage = Offstage(site, language, None, ANY_DAY)
        if still := finish(
            drawn(finish(opened(new_page, stage, route)), stage, route, on_device=False)
        ):
            stills[route] = still
            if len(text := _json(still)) > LARGEST_INLINE:
                name = f"{route.replace('/', '-')}-{code}.json"
                release.add_folder(f"language-{code}", {name: text.encode()})
                stills[route] = release.paths[name]
    pack = {"code": code, "locale": locale, "words": loader_words(), "stills": stills}
    # As text, because only Python parses it.
    return pack | {"catalogue": catalogue and _json(catalogue)}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
