"""What every format must decide alike about a block: its text, and how its width is shared."""

from collections.abc import Sequence

from dnc_gallery.documents.exam.cells import SIZE, ruled
from dnc_gallery.documents.exam.model import Blanked, Cells, Options
from dnc_gallery.notation import plain
from dnc_gallery.reading.blocks import Grid, text_of
from dnc_gallery.scene.lettering import text_width

LINE = 22  # points for a line of handwriting
FIGURE_POINTS = 0.36  # to a figure's unit, so that the least text of a slide's is over 8 points
LETTER = 20  # points for an option's letter


def listing_text(listing: Blanked) -> str:
    return "\n".join(
        "".join(piece if isinstance(piece, str) else f"_____({piece})_____" for piece in line)
        for line in listing.lines
    )


def options_across(block: Options, room: float) -> int:
    """How many options stand in a row: four, two or one, as their widths allow."""

    def width(option: str | Cells) -> float:
        if isinstance(option, str):
            return text_width(plain(option)) * SIZE
        return max(sum(table.widths) for table in ruled(option, room))

    widest = max(map(width, block.options)) + 1.5 * LETTER
    return next((across for across in (4, 2) if across * widest <= room), 1)


def column_widths(grid: Grid, room: float) -> Sequence[float]:
    """In points. A narrow column has what it needs, and the wide ones share the rest."""
    needs = [
        (max(text_width(text_of(cell)) for cell in column) + 2.5) * SIZE
        for column in zip(*grid.rows, strict=True)
    ]
    if not grid.line:  # one of dnc's own, which are all equally wide
        needs[0] = room
    widths = list(needs)
    for done, at in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[at] = min(needs[at], room / (len(needs) - done))
        room -= widths[at]
    return widths
