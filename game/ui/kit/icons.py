"""Line icons on a 24-unit grid, drawn in the colour of the text around them."""

from functools import cache

from markupsafe import Markup

PATHS = {
    "back": "M15 5l-7 7 7 7",
    "book": "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2zM12 6v14",
    "calendar": "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
    "chart": "M5 20v-7M12 20V4M19 20V9",
    "check": "M5 13l4 4L19 7",
    "close": "M6 6l12 12M18 6L6 18",
    "copy": "M9 9h11v11H9zM5 15H4V4h11v1",
    "erase": "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6",
    "flag": "M5 21V4h13l-3 4.5 3 4.5H5",
    "flame": "M12 2c1 5 7 7 7 13a7 7 0 01-14 0c0-2 1-4 2.5-5.5C8 12 9 13 10 13c-1-4 0-8 2-11z",
    "help": "M12 2a10 10 0 100 20 10 10 0 000-20M9 9.5a3 3 0 114.5 2.6c-1 .6-1.5 1-1.5 2"
    "M12 17.5v.1",
    "home": "M3 11l9-8 9 8M5.5 9v12h13V9",
    "lock": "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
    "next": "M9 5l7 7-7 7",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 4v16M4 12h16",
    "settings": "M3 7h10M17 7h4M3 17h4M11 17h10M13 4h4v6h-4zM7 14h4v6H7z",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v9h14v-9",
    "silent": "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5",
    "sound": "M3 9h4l5-4v14l-5-4H3zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
    "trophy": "M7 4h10v6a5 5 0 01-10 0zM7 6H3v1a4 4 0 004 4M17 6h4v1a4 4 0 01-4 4M12 15v5M8 20h8",
    "warning": "M12 3l10 18H2zM12 10v5M12 18v.1",
}


@cache
def icon(name: str) -> Markup:
    """Decoration only: the control around it carries the name."""
    return Markup(
        '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>'
    ).format(PATHS[name])
