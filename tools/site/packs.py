"""All that a language gives the page: the loader's words, the stills, and its catalogue."""

import json
from collections.abc import Sequence
from functools import lru_cache
from gettext import NullTranslations

from babel.messages import Catalog

from game import words
from game.jobs import finish
from game.saves.stills import Json
from game.site import Site
from game.ui.app.loader_words import loader_words
from game.ui.features import FEATURES, new_page
from game.ui.stills.drawing import ANY_DAY, drawn, opened
from game.ui.stills.offstage import Offstage
from game.words import Catalogue, Language
from tools.languages.compiled import Cldr
from tools.languages.translations import for_the_page, locale_of
from tools.site.release import Release

_checked = lru_cache(for_the_page)  # `build.py dev` comes here after each edit
LOCALES = {"en": "en-GB"}  # where it is not the language's code


def add_languages(
    release: Release, translations: dict[str, Catalog], site: Site, routes: Sequence[str]
) -> tuple[Json, Json]:
    """Adds each one's pack. Gives the English that goes inside index.html, and a list of it all."""
    catalogues = {code: _checked(code, found) for code, found in translations.items()}
    packs = {code: _pack(site, routes, code, catalogues.get(code)) for code in ("en", *catalogues)}
    offered = {}
    for code, pack in packs.items():
        release.add_folder(f"language-{code}", {f"{code}.json": _json(pack).encode()})
        name = locale_of(code).get_display_name() or code
        offered[code] = {
            "name": name[0].upper() + name[1:],
            "locale": LOCALES.get(code, code),
            "path": release.paths[f"{code}.json"],
        }
    stills = packs["en"]["stills"]
    english = packs["en"] | {"stills": {route: stills[route] for route in stills if not route}}
    folders = {route: feature.folder for feature in FEATURES for route in feature.stills}
    return english, {"languages": offered, "stills": {route: folders[route] for route in routes}}


def _pack(site: Site, routes: Sequence[str], code: str, catalogue: Json | None) -> Json:
    messages = Catalogue(**catalogue) if catalogue else NullTranslations()
    words.use(language := Language(messages, Cldr(LOCALES.get(code, code)), code))
    stills = {}
    for route in routes:
        page = finish(opened(new_page, Offstage(site, language, None, ANY_DAY), route))
        if (still := page.screen.still()) and (found := finish(drawn(page, still, route))):
            stills[route] = found
    # The catalogue is text, because only Python parses it.
    return {"words": loader_words(), "stills": stills, "catalogue": catalogue and _json(catalogue)}


def _json(data: object) -> str:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))
