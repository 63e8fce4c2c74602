"""A figure and its sentences, set on slides. Where both do not fit, nothing shrinks to suit."""

from collections.abc import Callable, Sequence

from dnc_gallery.scene.formulas import formula, formula_paragraph
from dnc_gallery.scene.lettering import packed, printable, wrapped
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
from dnc_gallery.scene.view import Figure, Frame, Parts, Room

GAP, BESIDE, LEAST_FIGURE = 56, 720, 360
LEAST_GROWTH, MOST_GROWTH, LARGEST_LABEL = 1.4, 2.2, 88
TEXT_GROWTHS = 1.2, 1.1  # of a slide that has only sentences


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
        part = Picture(width, words.height)
        if indent:
            part.put(label(f"{number}.", size), 0, 0)
        parts.append(part.put(words, indent, 0))
    return column(parts, PARAGRAPH_GAP * size).meant(prose)


def legible(picture: Picture, width: float, height: float, most: float = 1) -> Picture:
    """The picture fitted to this size, less any label that is then too small to read."""
    return fit(picture, width, height, most).without_text_under(SMALLEST_SIZE)


def growth(picture: Picture) -> float:
    """How much a figure may be enlarged before its labels would outshout the slide."""
    largest = max((mark.size for mark in picture.marks() if isinstance(mark, Text)), default=1)
    return max(LEAST_GROWTH, min(MOST_GROWTH, LARGEST_LABEL / largest))


def filling(figure: Figure, width: float, height: float) -> Picture:
    """The figure drawn for this size, and enlarged if it leaves room over."""
    drawn = figure(width, height)
    return fit(drawn, width, height, growth(drawn))


def enlarged(layout: Callable[[Parts, Room], list[Frame]], parts: Parts, room: Room) -> list[Frame]:
    """The layout's slides. Sentences with no figure are larger, if one slide still holds them."""
    for scale in () if parts.figure else TEXT_GROWTHS:
        frames = layout(parts, (room[0] / scale, room[1] / scale))
        if len(frames) == 1:
            return [frames[0]._replace(picture=fit(frames[0].picture, *room, scale))]
    return layout(parts, room)


def composed(parts: Parts, room: Room) -> list[Frame]:
    """One slide if the figure and the sentences fit together; else the figure, and then those."""
    figure, texts = parts.figure, parts.sentences

    def words(width: float) -> Picture:
        return sentences(texts, width, parts.numbered, parts.formulas)

    if figure is None:
        return _as_slides(_text_pages(parts, room), room)
    width, height = room
    alone = filling(figure, width, height)
    options: list[tuple[float, float, Callable[[Picture], Picture]]] = []
    if (beside := words(BESIDE)).height <= height:
        options.append((width - BESIDE - GAP, height, lambda drawn: row([drawn, beside], GAP)))
    if (left := height - (below := words(width)).height - GAP / 2) >= LEAST_FIGURE:
        options.append((width, left, lambda drawn: column([drawn, below], GAP / 2)))
    pages = []
    for across, down, with_words in options if texts else ():
        drawn = filling(figure, across, down)
        page = with_words(
            boxed(legible(drawn, across, down), across, min(down, drawn.height + GAP))
        )
        pages.append((_labels(drawn), round(drawn.width * drawn.height), page))
    if pages:
        labels, _, page = max(pages, key=lambda page: page[:2])
        # A figure may give up some labels to its sentences, and to a lone one, any.
        if labels >= 0.6 * _labels(alone) or len(texts) == 1 or parts.is_aside:
            return [Frame(page)]
    first = Frame(legible(alone, width, height), parts=parts._replace(sentences=(), numbered=0))
    return [first, *enlarged(composed, parts._replace(figure=None), room)]


def concluded(parts: Parts, room: Room) -> list[Frame]:
    """Slides of sentences, the last of which ends with the conclusions. A figure comes first."""
    (width, height), (main, *others) = room, parts.conclusions
    ends = [fit(formula(main, 60, "depth1"), width)]
    end = column([*ends, *(formula_paragraph(text, width, SENTENCE_SIZE) for text in others)], 16)
    above = width, height - end.height - 30
    *pages, (words, last) = _text_pages(parts, above) or [(Picture(0, 0), parts)]
    last, first = last._replace(conclusions=parts.conclusions), []
    if parts.figure:
        left = above[1] - words.height - GAP / 2
        drawn = filling(parts.figure, width, max(left, LEAST_FIGURE))
        if not pages and left >= LEAST_FIGURE and not drawn.texts_under(SMALLEST_SIZE):
            words, last = column([boxed(drawn, width, left), words], GAP / 2), parts
        else:
            first = composed(parts._replace(sentences=(), numbered=0, conclusions=()), room)
    pages.append((column([words, end], 30), last))
    return [*first, *_as_slides(pages, room)]


def _as_slides(pages: Sequence[tuple[Picture, Parts]], room: Room) -> list[Frame]:
    return [Frame(boxed(picture, *room, (0, 0.2)), parts=shown) for picture, shown in pages]


def _labels(picture: Picture) -> int:
    """How many of its labels can be read."""
    return sum(isinstance(m, Text) for m in picture.marks()) - picture.texts_under(SMALLEST_SIZE)


def _text_pages(parts: Parts, room: Room) -> list[tuple[Picture, Parts]]:
    """The sentences alone, on as many pages as they need, each with the parts that are on it."""
    (width, height), texts = room, parts.sentences
    numbered, formulas = parts.numbered, parts.formulas

    def fits(texts: Sequence[str]) -> bool:
        return sentences(texts, width, numbered, formulas).height <= height

    if not fits(texts):  # each page would begin again at 1, so the numbers become text
        texts = [f"{n}. {text}" if n <= numbered else text for n, text in enumerate(texts, 1)]
        texts, numbered = [part for text in texts for part in _pieces(text, room)], 0
    bare = parts._replace(figure=None, numbered=numbered, conclusions=())
    return [
        (sentences(page, width, numbered, formulas), bare._replace(sentences=page))
        for page in packed(texts, fits)
    ]


def _pieces(text: str, room: Room) -> list[str]:
    """A paragraph that is longer than a page, in pieces that are not."""
    lines = wrapped(text, room[0] / SENTENCE_SIZE)
    most = int(room[1] / SENTENCE_SIZE / LINE_HEIGHT) - 2
    if len(lines) <= most:
        return [text]
    return [" ".join(lines[start : start + most]) for start in range(0, len(lines), most)]
