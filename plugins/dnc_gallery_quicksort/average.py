"""The picture of why quicksort takes n log n on average. It is about any list, so has no items."""

from dnc_gallery import Box, Picture, Text, Words, picture

WIDTH, BARS, TALLEST, ROW = 960, 16, 190, 64
SPANS = "n", "≤ 3n/4", "≤ (3/4)²n"


def _pivots(say: Words) -> Picture:
    """The items in order of size, with the middle half marked."""
    whole, pitch = Picture(WIDTH, TALLEST + 130), WIDTH / BARS
    whole.add([Text(say("average.by-size"), 0, 24, 36, "muted", "start")])
    for rank in range(BARS):
        tall = TALLEST * (rank + 2) / (BARS + 1)
        fill = "block-b" if BARS / 4 <= rank < 3 * BARS / 4 else "background"
        bar = Box(rank * pitch + 6, TALLEST + 30 - tall, pitch - 12, tall)
        whole.add([picture.rectangle(bar, fill, "outline", 2)])
    y = TALLEST + 42
    for start, end, name, colour in (
        (0, 0.25, "n/4", "muted"),
        (0.25, 0.75, say("average.good"), "accent-b"),
        (0.75, 1, "n/4", "muted"),
    ):
        left, right = start * WIDTH + 6, end * WIDTH - 6
        bracket = [(left, y), (left, y + 12), (right, y + 12), (right, y)]
        whole.add(
            [picture.line(bracket, colour, 3), Text(name, (left + right) / 2, y + 46, 40, colour)]
        )
    return whole


def _spans(say: Words) -> Picture:
    """The span that holds one item, after each good pivot."""
    whole = Picture(WIDTH, 7 * ROW + 40)
    whole.add([Text(say("average.span"), 0, 16, 36, "muted", "start")])
    lengths = [*(WIDTH * 0.75**number for number in range(len(SPANS))), WIDTH / BARS]
    for number, (name, length) in enumerate(zip([*SPANS, "1"], lengths, strict=True)):
        span = Box(0, 48 + 2 * ROW * number, length, ROW - 8)
        whole.add([picture.rectangle(span, "block-a", "ink", 2), Text(name, *span.centre, 40)])
        if number < len(SPANS):
            key = "average.so-on" if number == len(SPANS) - 1 else "average.tries"
            whole.add(picture.arrow((30, span.bottom + 8), (30, span.bottom + ROW), "accent-b", 5))
            whole.add([Text(say(key), 64, span.bottom + 36, 36, "accent-b", "start")])
    return whole


def average(say: Words, width: float, height: float) -> Picture:
    return picture.fit(picture.column([_pivots(say), _spans(say)], 30), width, height)
