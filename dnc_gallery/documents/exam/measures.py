"""The sizes, in points, on which the formats agree."""

from collections.abc import Sequence
from math import ceil

from dnc_gallery.documents.exam.cells import SIZE, ruled
from dnc_gallery.documents.exam.model import Cells, Options, Room
from dnc_gallery.documents.sentences import inlines_of
from dnc_gallery.notation import plain
from dnc_gallery.reading.blocks import Code, Grid, Inlines
from dnc_gallery.scene.lettering import printable, text_width
from dnc_gallery.scene.passages import runs_of, shared_out
from dnc_gallery.scene.picture import Picture

MARGIN, WIDTH, HEIGHT = 56.7, 481.9, 728.5  # two centimetres, and what those leave of A4
LINE = 22  # of handwriting
INDENT = 21  # of a list's item or an option
PADDING = 5  # beside the text in a table
CODE_SIZE, SMALLEST_CODE = 9, 7
FEWEST_LINES = 4  # of a long listing, at the foot or the top of a page
FIGURE_POINTS = 0.36  # to a figure's unit, so that the least text of a slide's is over 8 points


def _width(inlines: Inlines) -> float:
    texts = ((plain(run.text) if run.formula else run.text, run) for run in runs_of(inlines))
    return SIZE * sum(text_width(text, run.mono) for text, run in texts)


def options_across(block: Options, room: float) -> int:
    """How many options stand in a row: four, two or one, as their widths allow."""

    def width(option: str | Inlines | Cells) -> float:
        if isinstance(option, Cells):
            return max(sum(table.widths) for table in ruled(option, room))
        return _width(inlines_of(option))

    widest = max(map(width, block.options)) + 1.5 * INDENT
    return next((across for across in (4, 2) if across * widest <= room), 1)


def column_widths(grid: Grid, room: float) -> Sequence[float]:
    widths = [max(map(_width, column)) + 4 * PADDING for column in zip(*grid.rows, strict=True)]
    if not grid.line:  # dnc's own tables are all equally wide
        widths[widths.index(max(widths))] = room
    return shared_out(room, widths)


def code_lines(code: Code, room: float) -> tuple[list[str], float]:
    """A listing's lines, and the size at which they fit. One that is still too long is folded."""
    lines = [printable(line) for line in code.text.expandtabs(4).split("\n")]
    ems = max(1, *(text_width(line, mono=True) for line in lines))
    size = max(SMALLEST_CODE, min(CODE_SIZE, int(2 * (room - PADDING) / ems) / 2))
    folded = []
    for line in lines:
        folded.append("")
        for character in line:
            if text_width(folded[-1] + character, mono=True) * size > room - PADDING:
                folded.append("    ")
            folded[-1] += character
    return folded, size


def figure_size(picture: Picture, room: float) -> tuple[float, float]:
    scale = min(FIGURE_POINTS, room / (picture.width or 1), 0.8 * HEIGHT / (picture.height or 1))
    return picture.width * scale, picture.height * scale


def firm_lines(room: Room) -> int:
    """The lines that it always has. The end of a page may take the others."""
    return ceil(room.lines * 2 / 3)
