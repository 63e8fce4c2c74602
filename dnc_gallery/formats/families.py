"""The fonts to ask for, in formats that use the reader's own."""

from dnc_gallery.formats.format import Document

LATIN = ("Noto Sans", "Arial", "Helvetica", "Liberation Sans")
MONO = ("Fira Mono", "Consolas", "Menlo", "Liberation Mono", "Courier New")
CHINESE = ("Noto Sans SC", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "SimHei")


def own_family(document: Document) -> str | None:
    """The family of `--font`, once any character that it lacks has been reported."""
    if document.font is None:
        return None
    from dnc_gallery.formats.fonts import Fonts

    own = Fonts(document).own
    return own.family if own else None
