"""What the lesson shows before the first butterfly: the plan, and the roots of unity."""

import cmath
from functools import partial

from dnc_gallery import Box, Lecture, Picture, Polygon, Slide, Stage, Text, Words, picture
from dnc_gallery_fft.wording import root_text

RADIUS, CIRCLE = 210, Box(0, 0, 780, 580)
ON_AXES = "1", "i", "−1", "−i"


def plan(say: Words, width: float, height: float) -> Picture:
    """The slow way from the factors to their product, and the fast way round by their values."""
    whole = Picture(1700, 560)
    for key, x, y, fill in (
        ("factors", 0, 0, "block-a"),
        ("product", 1140, 0, "block-a"),
        ("values", 0, 420, "block-b"),
        ("products", 1140, 420, "block-b"),
    ):
        box = Box(x, y, 560, 140)
        whole.add(
            [picture.rectangle(box, fill, "ink", 2), Text(say(f"plan.{key}"), *box.centre, 44)]
        )
    for key, cost, start, end, (x, y), colour in (
        ("by-terms", "Θ(n²)", (580, 70), (1120, 70), (850, 70), "muted"),
        ("transform", "Θ(n log n)", (120, 160), (120, 400), (330, 280), "depth1"),
        ("by-points", "Θ(n)", (580, 490), (1120, 490), (850, 490), "depth1"),
        ("back", "Θ(n log n)", (1580, 400), (1580, 160), (1370, 280), "depth1"),
    ):
        whole.add(picture.arrow(start, end, colour, 7))
        whole.add(
            [Text(say(f"plan.{key}"), x, y - 40, 44, colour), Text(cost, x, y + 40, 44, colour)]
        )
    return picture.fit(whole, width, height)


def _place(turn: float, radius: float = RADIUS) -> tuple[float, float]:
    """The point that lies this share of a turn anticlockwise from 1."""
    (x, y), point = CIRCLE.centre, cmath.rect(radius, cmath.tau * turn)
    return x + point.real, y - point.imag


def _circle(n: int, every: int, lit: list[int]) -> Picture:
    """Every so many of the n-th roots of unity. The `lit` ones are joined to the centre."""
    whole = Picture(CIRCLE.width, CIRCLE.height)
    whole.add(picture.line([_place(t), _place(t + 0.5)], "grid", 2) for t in (0, 0.25))
    whole.add([Polygon([_place(step / 96) for step in range(96)], None, "outline", 3)])
    whole.add(picture.line([CIRCLE.centre, _place(k / n)], "depth1", 5) for k in lit)
    for k in range(0, n, every):
        colour, name = "depth1" if k in lit else "accent-a", root_text(k)
        if k == n // 2 + 1:
            name += " = −ω"
        elif 4 * k % n == 0:
            name += f" = {ON_AXES[4 * k // n]}"
        text, (x, y) = picture.centred(name, 44, colour), _place(k / n, RADIUS + 24)
        across, down = (x - CIRCLE.centre[0]) / RADIUS, (y - CIRCLE.centre[1]) / RADIUS
        whole.add([picture.disc(_place(k / n), 13, colour)])
        whole.put(text, x + (across - 1) * text.width / 2, y + (down - 1) * text.height / 2)
    return whole


def roots_of_unity(n: int, width: float, height: float) -> Picture:
    """The n-th roots of unity, beside their squares."""
    roots = _circle(n, 1, [1, n // 2 + 1])
    roots.add([picture.line([_place(step / 12 / n, 70) for step in range(13)], "ink", 3)])
    roots.add([Text(f"2π/{n}", *_place(0.45 / n, 140), 34)])
    squaring = picture.column([picture.centred("x → x²", 48), picture.pointer(180)], 0, 0.5)
    return picture.fit(picture.row([roots, squaring, _circle(n, 2, [2])], 30, 0.2), width, height)


def lecture(stage: Stage) -> Lecture:
    n = 4 if stage.run.size == 4 else 8  # fewer show no halving, and more cannot all be named
    slides = [
        Slide("idea", "plan", partial(plan, stage.say), before="split", matters="some"),
        Slide("idea", "roots", partial(roots_of_unity, n), before="split", fields={"drawn": n}),
    ]
    return Lecture(slides=lambda: slides)
