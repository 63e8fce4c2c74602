"""Why balance matters: the trees that different cuts give, and the sizes of their calls."""

from collections.abc import Iterator

from dnc_gallery import Box, Picture, Words, picture
from dnc_gallery_method.rule import Cut

NODE, PITCH = 54, 76


def divided(n: int, cut: Cut) -> Iterator[list[range]]:
    """The spans that are divided at each depth, for a list of n items."""
    spans = [range(n)]
    while spans := [span for span in spans if len(span) > 1]:
        yield spans
        spans = [part for span in spans for part in _parts(span, cut)]


def _parts(span: range, cut: Cut) -> tuple[range, range]:
    mid = cut(span[0], span[-1])
    return range(span.start, mid + 1), range(mid + 1, span.stop)


def work_by_depth(n: int, cut: Cut) -> list[int]:
    """The work at each depth, if dividing and combining m items takes m steps."""
    return [sum(map(len, spans)) for spans in divided(n, cut)]


def tree(say: Words, n: int, cut: Cut, height: float) -> Picture:
    """The size of every call, beside the work at each depth and its total."""
    depths, works = list(divided(n, cut)), work_by_depth(n, cut)
    rise, top, column = (height - NODE - 50) / len(depths), 50 + NODE / 2, PITCH * n + 70
    whole = Picture(column + 80, height)

    def centre(span: range, depth: int) -> tuple[float, float]:
        return PITCH * (span.start + span.stop) / 2, top + rise * depth

    nodes = [(range(n), 0)]
    for depth, spans in enumerate(depths):
        for span in spans:
            for part in _parts(span, cut):
                ends = [centre(span, depth), centre(part, depth + 1)]
                whole.add([picture.line(ends, "outline", 2)])
                nodes.append((part, depth + 1))
        work = picture.centred(str(works[depth]), 36, "accent-b")
        whole.put_centred(work, (column, top + rise * depth))
    for span, depth in nodes:
        fill = "block-b" if len(span) > 1 else "block-a"
        node = picture.card(picture.centred(str(len(span)), 32), NODE, NODE - 10, fill, "outline")
        whole.put_centred(node, centre(span, depth))
    whole.put_centred(picture.centred(say("figure.work"), 28, "muted"), (column, 22))
    last = top + rise * len(depths)
    whole.add([picture.line([(column - 40, last - 28), (column + 40, last - 28)], "ink", 2)])
    return whole.put_centred(picture.centred(str(sum(works)), 42, "depth1"), (column, last))


def bars(n: int, cut: Cut, width: float, rise: float) -> Picture:
    """Each call that divides as a bar as long as its span, so that the area is the work."""
    unit, depths = width / n, list(divided(n, cut))
    boxes = (
        Box(unit * span.start, rise * depth, unit * len(span), rise)
        for depth, spans in enumerate(depths)
        for span in spans
    )
    marks = [picture.rectangle(box, "block-b", "accent-b", 1.5) for box in boxes]
    return Picture(width, rise * len(depths), marks)
