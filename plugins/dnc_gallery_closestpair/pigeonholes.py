"""The δ × 2δ box and its eight squares, which show why the scan of the strip is linear."""

from dnc_gallery import Blend, Box, Mark, Picture, Text, picture
from dnc_gallery.toolkit import Run, length_text
from dnc_gallery_closestpair.rule import Point, cut_of, near

DELTA = 360  # as it is drawn
STRIP = Box(70, 60, 2 * DELTA, 700)
BOX = Box(STRIP.x, 250, 2 * DELTA, DELTA)
CUT = BOX.centre[0]
SQUARES = [
    Box(BOX.x + across * DELTA / 2, BOX.y + down * DELTA / 2, DELTA / 2, DELTA / 2)
    for down in range(2)
    for across in range(4)
]


def _example(run: Run) -> tuple[str, Point, list[Point], list[Point]]:
    """The first call's δ, and where p and each half are drawn. p has the fullest box.

    If the strip is empty, or the problem too large to draw, there is only a point p.
    """
    if run.is_small:
        halves = [list(half.given["points"]) for half in run.root.children]
        points, delta = halves[0] + halves[1], min(h.returned[0][0] for h in run.root.children)
        cut = cut_of(points)
        if strip := near(points, cut, delta):
            p = max(strip, key=lambda p: sum(0 <= q[1] - p[1] < delta for q in strip))

            def place(q: Point) -> Point:
                return CUT + (q[0] - cut) / delta * DELTA, BOX.bottom - (
                    q[1] - p[1]
                ) / delta * DELTA

            left, right = ([place(q) for q in half if q in strip] for half in halves)
            return f"δ = {length_text(delta)}", place(p), left, right
    alone = CUT - 0.3 * DELTA, BOX.bottom
    return "δ", alone, [alone], []


def _measure(start: Point, end: Point) -> list[Mark]:
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    return [*picture.arrow(middle, start, "ink", 3.5), *picture.arrow(middle, end, "ink", 3.5)]


def _squares(places: list[Point]) -> list[Mark]:
    """The numbered squares. One that has no point shows its diagonal."""
    marks: list[Mark] = []
    for number, square in enumerate(SQUARES, 1):
        fill = "block-a" if square.x < CUT else "block-b"
        marks.append(picture.rectangle(square, fill, "outline", 2))
        marks.append(Text(str(number), square.x + 22, square.y + 26, 30))
    free = min(SQUARES, key=lambda square: sum(square.inset(-16).holds(at) for at in places))
    diagonal = picture.line([(free.x, free.bottom), (free.right, free.y)], "depth1", 5)
    return [*marks, diagonal, Text("δ/√2", free.right - 58, free.bottom - 34, 38, "depth1")]


def pigeonholes(run: Run, width: float, height: float) -> Picture:
    delta, p, left, right = _example(run)
    whole = Picture(STRIP.right + 50, STRIP.bottom + 90)
    whole.add([picture.rectangle(STRIP, Blend("background", "block-b", 0.25))])
    whole.add([*_squares(left + right), picture.rectangle(BOX, None, "ink", 5)])
    whole.add(picture.dashed((CUT, STRIP.y), (CUT, STRIP.bottom), "ink", 4))
    for side, key, colour, places in (
        (-1, "figure.left", "accent-a", left),
        (1, "figure.right", "accent-b", right),
    ):
        middle, under = CUT + side * DELTA / 2, STRIP.bottom + 22
        whole.add([Text(run.say(key), middle, STRIP.y / 2, 40, colour)])
        whole.add(_measure((CUT, under), (CUT + side * DELTA, under)))
        whole.add([Text(delta, middle, under + 40, 40)])
        for at in filter(STRIP.holds, places):
            whole.add([picture.disc(at, 19, "background"), picture.disc(at, 15, colour)])
    whole.add(_measure((BOX.x - 22, BOX.y), (BOX.x - 22, BOX.bottom)))
    whole.add([Text("δ", BOX.x - 52, BOX.centre[1], 44), Text("p", p[0] + 30, p[1] + 36, 48)])
    return picture.fit(whole, width, height)
