"""A sum that is multiplied out, with equal terms one under another."""

from collections.abc import Mapping

from dnc_gallery.scene.lettering import text_width
from dnc_gallery.scene.marks import Box, On, Text
from dnc_gallery.scene.picture import Picture, line, rectangle


def cancelling(rows: Mapping[str, Mapping[str, int]], total: str, size: float) -> Picture:
    """A row for each addend, with its terms and their signs, 1 or -1. The `total` is under them.

    Terms that cancel are struck out. No term may be left more than once.
    """
    terms = list(dict.fromkeys(term for signs in rows.values() for term in signs))
    sums = {term: sum(signs.get(term, 0) for signs in rows.values()) for term in terms}
    lines = [*rows.items(), (total, {term: sign for term, sign in sums.items() if sign})]
    left = (max(text_width(name) for name, _ in lines) + 1.6) * size
    cell, pitch = (max(map(text_width, terms)) + 1.5) * size, 1.8 * size
    whole = Picture(left + cell * len(terms), pitch * len(lines))
    for down, (name, signs) in enumerate(lines):
        y = pitch * (down + 0.5)
        whole.add([Text(name, left - 1.6 * size, y, size, "ink", "end")])
        whole.add([Text("=", left - 0.8 * size, y, size)])
        for term, sign in signs.items():
            box = Box(left + cell * terms.index(term), pitch * down, cell, pitch).inset(size / 8)
            text = f"{'+' if sign > 0 else '−'} {term}"
            if sums[term]:
                fill = "depth1" if down == len(rows) else "block-b"
                whole.add([rectangle(box, fill), Text(text, *box.centre, size, On(fill))])
            else:
                stroke = [(box.x, box.bottom), (box.right, box.y)]
                whole.add([rectangle(box, "panel"), line(stroke, "outline", 2)])
                whole.add([Text(text, *box.centre, size)])
    rule = pitch * len(rows)
    return whole.add([line([(0, rule), (whole.width, rule)], "ink", 2.5)])
