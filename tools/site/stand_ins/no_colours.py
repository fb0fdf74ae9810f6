"""`_colorize`, whose terminal themes are slow to build. `traceback` asks it for plain text."""


class _Plain:
    traceback = property(lambda self: self)

    def __getattr__(self, colour: str) -> str:
        return ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _Plain:
    return _Plain()
