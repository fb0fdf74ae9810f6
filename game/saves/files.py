"""A file that the player picked, as text."""

# Storage holds about 5 million characters. This leaves room for indenting and for UTF-16.
LARGEST_FILE = 32 * 2**20


def file_text(content: bytes) -> str:
    """Editors on Windows save as UTF-16, and with byte order marks.

    A file over the limit gives text over the limit, which its reader refuses.
    """
    if len(content) > LARGEST_FILE:
        return content.decode("latin-1")
    if content.startswith((b"\xff\xfe", b"\xfe\xff")):
        return content.decode("utf-16", "replace")
    try:
        return content.decode().removeprefix("\ufeff")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")
