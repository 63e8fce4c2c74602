"""A small table of labelled cells, which a slide format may write as a table of its own."""

from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.patch import Patch
from dnc_gallery.scene.marks import On, moved
from dnc_gallery.scene.meanings import Entry, Tabular
from dnc_gallery.scene.picture import Picture

LONGEST_SIDE = 16


def as_table(drawing: Drawing, patch: Patch) -> Picture | None:
    """None unless it is finished, and the plugin paints nothing of its own."""
    parts = "paint", "paint_cells", "paint_labels"
    is_plain = all(getattr(type(drawing), name) is getattr(Drawing, name) for name in parts)
    if not (is_plain and patch.finished and patch.text_size):
        return None
    if max(patch.window.shape) > LONGEST_SIDE:
        return None
    fills, (x, y, width, height) = drawing.fills(patch), patch.box
    rows = [
        [Entry(text, On(fill := fills.at(down, across)), fill) for across, text in enumerate(texts)]
        for down, texts in enumerate(drawing.texts(patch))
    ]
    marks = [moved(m, -x, -y, 1) for m in drawing.paint_cells(patch) + drawing.paint_labels(patch)]
    sides = [patch.cell_width] * len(rows[0]), [patch.cell_height] * len(rows)
    return Picture(width, height, marks).meant(Tabular(rows, *sides, patch.text_size))
