"""Three pegs with their disks."""

from collections.abc import Mapping

from dnc_gallery import Box, Mark, On, Picture, Text, picture
from dnc_gallery.toolkit import named

FOOT, ARROW, NUMBER = 40, 64, 24


def pegs_picture(
    pegs: Mapping[int, int],
    moved: range,
    width: float,
    height: float,
    move: tuple[int, int] | None = None,
) -> Picture:
    """Draw the disks on their `pegs`. The `moved` ones stand out, and an arrow shows the `move`."""
    count, pitch, floor = len(pegs), width / 3, height - FOOT
    thickness = min(pitch / 4, (floor - ARROW if move else floor) / (count + 0.8))
    top = floor - thickness * (count + 0.8)
    whole = Picture(width, height, [picture.line([(0, floor), (width, floor)], "ink", 4)])
    for peg in (1, 2, 3):
        x = pitch * (peg - 0.5)
        whole.add([picture.line([(x, top), (x, floor)], "outline", 5)])
        whole.add([Text(str(peg), x, floor + 22, NUMBER + 2, "muted")])
        stack = sorted((disk for disk in pegs if pegs[disk] == peg), reverse=True)
        for level, disk in enumerate(stack, 1):
            across = pitch * (0.24 + 0.68 * disk / count)
            box = Box(x - across / 2, floor - level * thickness, across, thickness)
            fill = "block-b" if disk in moved else "block-a"
            marks: list[Mark] = [picture.rectangle(box, fill, "ink", 1.5)]
            if thickness < 8:
                marks = [picture.rectangle(box, "accent-b" if disk in moved else "accent-a")]
            if thickness >= NUMBER + 2:
                marks.append(Text(str(disk), *box.centre, max(NUMBER, thickness * 0.55), On(fill)))
            whole.add(named(mark, str(disk)) for mark in marks)
    if move:
        start, end = (pitch * (peg - 0.5) for peg in move)
        whole.add(
            [picture.line([(start, top - 8), (start, top - 54), (end, top - 54)], "depth1", 5)]
        )
        whole.add(picture.arrow((end, top - 54), (end, top - 6), "depth1", 5))
    return whole
