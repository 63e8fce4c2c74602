"""A figure and its sentences, set on slides. Where both do not fit, nothing shrinks to suit."""

from collections.abc import Callable, Sequence

from dnc_gallery.scene.formulas import formula_paragraph
from dnc_gallery.scene.lettering import printable, wrapped
from dnc_gallery.scene.marks import Text
from dnc_gallery.scene.meanings import PARAGRAPH_GAP, Prose
from dnc_gallery.scene.picture import (
    LINE_HEIGHT,
    SENTENCE_SIZE,
    SMALLEST_SIZE,
    Picture,
    boxed,
    column,
    fit,
    label,
    paragraph,
    row,
)
from dnc_gallery.scene.view import Figure, Room

GAP, BESIDE, LEAST_FIGURE = 56, 720, 360
MOST_SCALE = 1.4


def sentences(
    texts: Sequence[str], width: float, numbered: int = 0, formulas: bool = False
) -> Picture:
    """The main text of a slide. The first few may be `numbered`."""
    size, parts = SENTENCE_SIZE, []
    prose = Prose([*map(printable, texts)], size, "ink", numbered, True, formulas)
    for number, text in enumerate(texts, 1):
        indent = prose.indent(number) * size
        setter = formula_paragraph if formulas and "{" in text else paragraph
        words = setter(text, width - indent, size)
        part = Picture(width, words.height).put(label(f"{number}." * bool(indent), size), 0, 0)
        parts.append(part.put(words, indent, 0))
    return column(parts, PARAGRAPH_GAP * size).meant(prose)


def legible(picture: Picture, width: float, height: float, most: float = 1) -> Picture:
    """Within this size, and without any label that is then too small to read from the back."""
    return fit(picture, width, height, most).without_text_under(SMALLEST_SIZE)


def composed(
    room: Room,
    figure: Figure | None,
    texts: Sequence[str],
    numbered: int = 0,
    formulas: bool = False,
) -> list[Picture]:
    """One slide if they fit together; else the figure, and then the sentences."""

    def words(width: float) -> Picture:
        return sentences(texts, width, numbered, formulas)

    def apart() -> list[Picture]:
        return [
            boxed(page, *room, (0, 0.2)) for page in text_pages(room, texts, numbered, formulas)
        ]

    if figure is None:
        return apart()
    width, height = room
    alone = fit(figure(width, height), width, height)
    options: list[tuple[float, float, Callable[[Picture], Picture]]] = []
    if (beside := words(BESIDE)).height <= height:
        options.append((width - BESIDE - GAP, height, lambda drawn: row([drawn, beside], GAP)))
    if (left := height - (below := words(width)).height - GAP / 2) >= LEAST_FIGURE:
        options.append((width, left, lambda drawn: column([drawn, below], GAP / 2)))
    pages = []
    for across, down, with_words in options if texts else ():
        drawn = fit(figure(across, down), across, down, MOST_SCALE)
        page = with_words(
            boxed(legible(drawn, across, down), across, min(down, drawn.height + GAP))
        )
        pages.append((_labels(drawn), round(drawn.width * drawn.height), page))
    if pages:
        labels, _, page = max(pages, key=lambda page: page[:2])
        # A figure may give up some labels to its sentences, and to a lone one, any.
        if labels >= 0.6 * _labels(alone) or len(texts) == 1:
            return [page]
    return [legible(alone, width, height), *apart()]


def _labels(picture: Picture) -> int:
    return sum(isinstance(m, Text) for m in picture.marks()) - picture.texts_under(SMALLEST_SIZE)


def text_pages(
    room: Room, texts: Sequence[str], numbered: int = 0, formulas: bool = False
) -> list[Picture]:
    width, height = room

    def fits(texts: Sequence[str]) -> bool:
        return sentences(texts, width, numbered, formulas).height <= height

    if not fits(texts):  # each page would begin again at 1, so the numbers become text
        texts = [f"{n}. {text}" if n <= numbered else text for n, text in enumerate(texts, 1)]
        texts, numbered = [part for text in texts for part in _parts(text, room)], 0
    pages: list[list[str]] = []
    for text in texts:
        if not pages or not fits([*pages[-1], text]):
            pages.append([])
        pages[-1].append(text)
    return [sentences(page, width, numbered, formulas) for page in pages]


def _parts(text: str, room: Room) -> list[str]:
    """A paragraph that is longer than a page, in pieces that are not."""
    lines = wrapped(text, room[0] / SENTENCE_SIZE)
    most = int(room[1] / SENTENCE_SIZE / LINE_HEIGHT) - 2
    if len(lines) <= most:
        return [text]
    return [" ".join(lines[start : start + most]) for start in range(0, len(lines), most)]
