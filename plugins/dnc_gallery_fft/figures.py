"""The figures of the FFT: even and odd halves, the roots of unity, and the butterflies."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from dnc_gallery import Figures, Picture, Step, TooLarge, picture
from dnc_gallery.toolkit import (
    Call,
    Card,
    Drawn,
    Name,
    Node,
    Part,
    Run,
    Shown,
    Strip,
    Told,
    Tone,
    Written,
    item_lines,
    item_text,
    network,
    on_a_circle,
    parted,
    remembered,
    strips,
)
from dnc_gallery_fft.wording import MOST_TERMS, complex_text, polynomial_text, root_text
from dnc_gallery_fft.words import WORDS

HALVES: tuple[Tone, Tone] = "left", "right"
TRANSFORMS = "a", "b", "back"  # in the order in which the product makes them
LARGEST_DRAWN, MOST_STRIPED = 16, 256


def is_small(run: Run) -> bool:
    """Whether the transforms are drawn. Those of coefficients cut into pieces are not."""
    return run.size <= LARGEST_DRAWN and run.details.pieces == 1


@remembered
def _noise(run: Run) -> float:
    """The size under which a value is an error of rounding. It shrinks with the coefficients."""
    a, b = (min(1, max(map(abs, side)) or 1) for side in (run.details.left, run.details.right))
    return float(1e-9 * a * b)


def _text(run: Run, value: complex) -> str:
    return complex_text(value, _noise(run))


def _polynomials(run: Run, answer: str, width: float) -> Picture:
    most = LARGEST_DRAWN if run.is_small else MOST_TERMS
    lines = [
        picture.label(f"A(x) = {polynomial_text(run.details.left, most)}", 42),
        picture.label(f"B(x) = {polynomial_text(run.details.right, most)}", 42),
        picture.label(f"A(x)·B(x) = {answer}", 42, "depth1"),
    ]
    return picture.fit(picture.column(lines, 4), width)


def answer(run: Run, width: float, height: float) -> Picture:
    top = _polynomials(run, polynomial_text(run.answer), width)
    row = Strip(run.answer, [Part(range(len(run.answer)), "left")], numbered=True)
    return picture.column([top, strips(run.say, [row], width, height - 260)], 40)


def whole(run: Run, width: float, height: float) -> Picture:
    """Both polynomials as values at the roots of unity, and their products point by point."""
    first, second, back = run.root.children
    roots = [root_text(k) for k in range(run.size)]
    columns = [
        [Node(root) for root in roots],
        [Node(_text(run, y), "left") for y in first.returned],
        [Node(_text(run, y), "right") for y in second.returned],
        [Node(_text(run, y), "done") for y in back.given["a"]],
    ]
    headings = ["x", "A(x)", "B(x)", "A(x)·B(x)"]
    table = network(columns, headings, min(width - 560, 1000), height - 220)
    circle = on_a_circle(roots, ["done"] * run.size, 480)
    top = _polynomials(run, polynomial_text(run.answer, LARGEST_DRAWN), width)
    return picture.column([top, picture.row([circle, table], 60)], 24, 0.5)


def _columns(
    run: Run, transform: Call, done: Mapping[Call, Any], lit: tuple[Call, int] | None = None
) -> dict[str, list[Node]]:
    """The values at each length, by heading.

    `done` has the places that each call has filled, and `lit` is one butterfly.
    """
    depths = [[transform]]
    while depths[0][0].children:
        depths.insert(0, [child for call in depths[0] for child in call.children])
    columns = {}
    for calls in depths:
        nodes: list[Node] = []
        for number, call in enumerate(calls):
            start, half = len(nodes), len(call.returned) // 2
            usual: Tone = HALVES[number % 2] if len(calls) > 1 else "done"
            for k, value in enumerate(call.returned):
                tone: Tone = "key" if half and lit == (call, k % half) else usual
                sources = [start + k % half, start + k % half + half] if half else []
                is_shown = k in done.get(call, ()) or not half
                nodes.append(Node(_text(run, value), tone, sources, is_shown))
        columns[f"n = {len(calls[0].returned)}"] = nodes
    return columns


def _network(columns: Mapping[str, list[Node]]) -> Drawn:
    return partial(network, list(columns.values()), list(columns))


def _butterflies(run: Run, width: float, height: float) -> Picture:
    """The first transform's last round, under its even and odd terms."""
    transform, half = run.root.children[0], run.size // 2
    terms = [Part(range(place, place + 1), HALVES[place % 2]) for place in range(run.size)]
    top = strips(run.say, [Strip(transform.given["a"], terms, "A")], width, 70)
    if not half:
        return top
    halves = [
        Node(f"{letter}({root_text(2 * k)}) = {_text(run, value)}", tone)
        for letter, tone, child in zip("EO", HALVES, transform.children, strict=True)
        for k, value in enumerate(child.returned)
    ]
    both = [
        Node(
            f"A({root_text(k)}) = {_text(run, value)}",
            "key" if k % half == 1 % half else "plain",
            [k % half, k % half + half],
        )
        for k, value in enumerate(transform.returned)
    ]
    headings = [run.say("figure.halves"), run.say("figure.whole")]
    return picture.column([top, network([halves, both], headings, width, height - 110)], 30, 0.5)


def _argument(run: Run) -> list[str]:
    return [
        run.say("split.even-and-odd"),
        run.say("split.squares", half=max(1, run.size // 2), size=run.size),
        run.say("split.butterfly"),
        run.say("split.product"),
    ]


def large_split(run: Run) -> Shown:
    terms = run.details.left
    places = range(len(terms)) if len(terms) <= MOST_STRIPED else ()
    rows = [Strip(terms, [Part(range(at, at + 1), HALVES[at % 2]) for at in places], "A")]
    for letter, tone, half in zip("EO", HALVES, (terms[::2], terms[1::2]), strict=True):
        rows.append(Strip(half, [Part(range(len(half)), tone)], letter))
    return Shown(rows, _argument(run))


def level(run: Run, depth: int) -> Shown:
    calls = (call for calls in run.by_depth[max(1, depth) :] for call in calls)
    columns = _columns(run, run.root.children[0], {c: range(len(c.returned)) for c in calls})
    if (size := run.size >> max(0, depth - 1)) == 1:
        sentence = run.say("levels.leaves")
    else:
        sentence = run.say("levels.transforms", n=size, amount=run.amount(run.size // 2))
    return Shown(_network(columns), [sentence])


def _butterfly(step: Step) -> int | None:
    """The number of the butterfly that a step makes, or None if it makes none."""
    return int(step.moment.after["k"]) if step.moment and step.tag == "butterfly" else None


def tag(run: Run, step: Step) -> str | None:
    """Name a step with its case: the product itself, or one of its three transforms."""
    if step.moment or len(step.path) > 1:
        return None
    case = TRANSFORMS[step.path[0]] if step.path else "product"
    return None if (step.kind, case) == ("solve", "a") else f"{step.kind}.{case}"


def tell(run: Run, step: Step) -> Told:
    call, fields = step.call, {"n": run.size, "product": polynomial_text(run.answer)}
    if (k := _butterfly(step)) is not None:
        fields["even"], fields["odd"] = (_text(run, half.returned[k]) for half in call.children)
        fields["root"] = root_text(k * call.given["sign"], len(call.returned))
    is_all_of_a = (step.kind, step.path) == ("solve", (0,))
    return Told(fields, headline=run.say("titles.call.a", n=run.size) if is_all_of_a else "")


def _done(step: Step) -> dict[Call, list[int]]:
    """The places that each transform has filled so far."""
    ended = step.ended
    if step.kind == "solve":
        ended += [step.call] if step.path else step.call.children
    done = {}
    while ended:
        if (inner := ended.pop()).children:
            done[inner] = list(range(len(inner.returned)))
            ended += inner.children
    if (k := _butterfly(step)) is not None:
        half = len(step.call.returned) // 2
        done[step.call] = [*range(k + 1), *range(half, half + k + 1)]
    return done


def count(run: Run, step: Step) -> str:
    """The butterflies so far. The meter would count all of a call's as it begins."""
    return run.amount(sum(map(len, _done(step).values())) // 2) if run.is_small else ""


def step_figure(run: Run, step: Step) -> Drawn:
    transform = step.stack[1].call if step.path else run.root.children[2]
    k = _butterfly(step)
    columns = _columns(run, transform, _done(step), None if k is None else (step.call, k))
    if not step.path:
        padded = [*run.answer, *[0] * (run.size - len(run.answer))]
        quotients = [Node(item_text(value), "key", [row]) for row, value in enumerate(padded)]
        columns[f"÷ {run.size}"] = quotients
    return _network(columns)


def name(run: Run, call: Call) -> Name:
    def listed(values: Sequence[complex]) -> str:
        texts = [_text(run, value) for value in values[:4]]
        return f"[{', '.join([*texts, '…'] if len(values) > 4 else texts)}]"

    size = f"n = {run.size_of(call)[0]}"
    if not run.is_small:
        return Name(f"{call.rule.name}({size})", size, "")
    given = size if call is run.root else f"{listed(call.given['a'])}, {call.given['sign']}"
    return Name(f"{call.rule.name}({given})", size, listed(call.returned))


def _in_letters(n: int) -> Picture | None:
    """A transform of one term or of two, as the lesson's smallest cases word it."""
    if n == 1:
        return network(
            [[Node("a", "left")], [Node("A(1) = a", "done", [0])]], ["A(x) = a", ""], 560, 200
        )
    if n == 2:
        terms = [Node("a", "left"), Node("b", "right")]
        values = [Node(text, "done", [0, 1]) for text in ("A(1) = a + b", "A(−1) = a − b")]
        return network([terms, values], ["A(x) = a + bx", ""], 620, 300)
    return None


def card(run: Run, call: Call) -> Card:
    def cells(values: Sequence[complex], tone: Tone) -> Picture:
        texts = [_text(run, value) for value in values]
        rows = [texts[start : start + 4] for start in range(0, len(texts), 4)]
        return parted(rows, (0, 0), 30, tone)

    result = cells(call.returned, "left") if run.is_small and call.children else Picture(0, 0)
    if not run.is_small or call is run.root:
        return Card(picture.centred(name(run, call).text), result)
    return Card(cells(call.given["a"], "plain"), result, solved=_in_letters(len(call.returned)))


def working(run: Run) -> list[str]:
    if not run.is_small:
        raise TooLarge(WORDS("errors.no-room"))
    return [run.say("exercise.values"), run.say("exercise.back", n=run.size)]


FIGURES = Figures(
    problem=lambda run: lambda width, height: _polynomials(run, "?", width),
    answer=lambda run: partial(answer, run),
    key=lambda run: {"left": run.say("figure.even"), "right": run.say("figure.odd")},
    text=Written(
        problem=lambda run: [*item_lines(run.details.left), *item_lines(run.details.right)],
        working=working,
    ),
    is_small=is_small,
    whole=lambda run: partial(whole, run),
    split=lambda run: Shown(partial(_butterflies, run), _argument(run)),
    level=level,
    step=step_figure,
    tell=tell,
    large_split=large_split,
    name=name,
    card=card,
    tag=tag,
    count=count,
    depths=lambda deepest: range(deepest, 0, -1) or [0],
    work_is_exact=True,
    marks_repeats=False,  # halves are alike only by chance
)
