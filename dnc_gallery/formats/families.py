"""The fonts to ask for, in formats that use the reader's own."""

from typing import TYPE_CHECKING

from dnc_gallery.formats.format import Document

if TYPE_CHECKING:
    from dnc_gallery.formats.fonts import Face

LATIN = ("Noto Sans", "Arial", "Helvetica", "Liberation Sans")
# All are 0.6 em wide, as Consolas is not, so that the coloured pieces of a line meet.
MONO = ("Fira Mono", "Menlo", "Liberation Mono", "Lucida Console", "Courier New")
CHINESE = ("Noto Sans SC", "Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "SimHei")


def own_face(document: Document) -> "Face | None":
    """The font of `--font`, if one was given. Any character that it lacks is reported."""
    if document.font is None:
        return None
    from dnc_gallery.formats.fonts import Fonts

    return Fonts(document).own


def own_family(document: Document) -> str | None:
    own = own_face(document)
    return own.family if own else None
