"""Source code in any language, as pieces of text with the roles that colour them."""

from functools import lru_cache
from typing import Any

from dnc_gallery.scene.listing import Coloured, Piece, joined
from dnc_gallery.scene.marks import Colour


@lru_cache(maxsize=64)
def coloured(source: str, file_name: str) -> list[Coloured]:
    """The file's name tells the language. One that is not known is left plain."""
    lines: list[list[Piece]] = [[]]
    for _, token, text in _lexer(file_name).get_tokens_unprocessed(source + "\n"):
        first, *others = text.split("\n")
        lines[-1].append((first, _role(token)))
        lines += [[(other, _role(token))] for other in others]
    return [joined(line) for line in lines[:-1]]


def _lexer(file_name: str) -> Any:
    from pygments import lexers
    from pygments.util import ClassNotFound

    # These two are had without a search of every installed package for lexers.
    if known := {"py": "PythonLexer", "cpp": "CppLexer"}.get(file_name.rpartition(".")[2]):
        return getattr(lexers, known)()
    try:
        return lexers.get_lexer_for_filename(file_name.lower())
    except ClassNotFound:
        return lexers.TextLexer()


def _role(token: Any) -> Colour:
    from pygments.token import Comment, Keyword, Literal, Operator

    if token in Keyword or token in Operator.Word or token in Comment.Preproc:
        return "accent-a"
    return "muted" if token in Comment else "accent-b" if token in Literal else "ink"
