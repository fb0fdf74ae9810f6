"""Every message in the source, found by Babel."""

from functools import cache
from io import BytesIO

from babel.messages import Catalog
from babel.messages.extract import extract
from babel.messages.frontend import parse_keywords

from tools.paths import ROOT

KEYWORDS = parse_keywords(
    ["t", "tn:1,2", "tc:1c,2", "rich", "richn:1,2", "Phrase:1,1t", "Phrase:1c,2,2t", "Plural:1,2"]
)
COMMENT = "Translators:"


@cache
def template() -> Catalog:
    catalogue = Catalog(project="Code Breaker")
    for path in sorted((ROOT / "game").rglob("*.py")):
        if b".words import" not in (source := path.read_bytes()):
            continue
        found = extract("python", BytesIO(source), KEYWORDS, [COMMENT], strip_comment_tags=True)
        for line, message, comments, context in found:
            place = path.relative_to(ROOT).as_posix(), line
            catalogue.add(message, locations=[place], auto_comments=comments, context=context)
    return catalogue
