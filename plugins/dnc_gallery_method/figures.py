"""The three steps on a list, and the tree in which the largest item of each part rises."""

from functools import partial
from typing import Any

from dnc_gallery import Colour, Figures, On, Part, Picture, Step, Strip, picture
from dnc_gallery.toolkit import Call, Counting, Run, Shown, Told, Written, at, item_text, up_to

LARGEST_DRAWN, DEEPEST_DRAWN, WIDEST_LIST = 32, 7, 1300
HALVES: tuple[Colour, Colour] = "block-a", "block-b"
WINNER, CELL = "depth1", 70
MIDDLES = {"half": "⌊(lo + hi)/2⌋", "quarter": "lo + ⌊(hi − lo)/4⌋", "one": "lo"}


class Comparing(Counting):
    def terms(self) -> dict[str, Any]:
        return {**super().terms(), "mid": MIDDLES[self.solved.options["split"]]}


def _cell_width(run: Run) -> float:
    return max(CELL + 8, *(picture.centred(item_text(x), 38).width + 20 for x in run.details))


def fits_as_cells(run: Run) -> bool:
    """Whether the list divides, and is short and narrow enough for the figures here."""
    return 2 <= run.size <= LARGEST_DRAWN and run.size * _cell_width(run) <= WIDEST_LIST


def _cell(run: Run, item: float, fill: Colour) -> Picture:
    text = picture.centred(item_text(item), 38, On(fill))
    return picture.card(text, _cell_width(run), CELL, fill, "ink")


def _cells(run: Run, call: Call, fill: Colour, is_solved: bool = False) -> Picture:
    """The items of a call. Once it is solved, the first of its largest stands out."""
    items = [run.details[place] for place in run.span(call)]
    winner = items.index(call.returned) if is_solved else None
    cells = [_cell(run, x, WINNER if at == winner else fill) for at, x in enumerate(items)]
    return picture.row(cells, 0)


def three_steps(run: Run) -> Picture:
    """The first call: its list, the two parts, their results and its own, with each step named."""
    say, root, pitch = run.say, run.root, 196
    parts = [_cells(run, call, fill) for call, fill in zip(root.children, HALVES, strict=True)]
    width = parts[0].width + parts[1].width + 120
    left, middle, right = parts[0].width / 2, width / 2, width - parts[1].width / 2
    rows = [CELL / 2 + pitch * n for n in range(4)]
    tree = Picture(width, rows[-1] + CELL / 2)
    tree.put_centred(_cells(run, root, "background"), (middle, rows[0]))
    tree.put_centred(_cell(run, root.returned, WINNER), (middle, rows[3]))
    for call, part, fill, x in zip(root.children, parts, HALVES, (left, right), strict=True):
        tree.put_centred(part, (x, rows[1]))
        tree.put_centred(_cell(run, call.returned, fill), (x, rows[2]))
        near = middle + (x - middle) / 6
        for row, (start, end) in enumerate([(near, x), (x, x), (x, near)]):
            top, bottom = rows[row] + CELL / 2 + 10, rows[row + 1] - CELL / 2 - 10
            tree.add(picture.arrow((start, top), (end, bottom), "muted", 4))
    steps, things = Picture(250, tree.height), Picture(0, tree.height)
    for row, text in enumerate(say.each("figure.steps")):
        name = picture.row([picture.badge(row + 1, side=52), picture.label(text, 42)], 14)
        steps.put(name, 0, rows[row] + (pitch - name.height) / 2)
    for y, text in zip(rows, say.each("figure.things"), strict=True):
        name = picture.label(text, 32, "muted")
        things.put(name, 0, y - name.height / 2).width = max(things.width, name.width)
    return picture.row([steps, tree, things], 30)


def two_questions(run: Run) -> Picture:
    """The list, and under it the two parts whose largest items would settle it."""

    def asked(call: Call, fill: Colour) -> Picture:
        question = picture.centred(run.say("figure.question"), 34)
        return picture.column([_cells(run, call, fill), question], 8, 0.5)

    top, parts = asked(run.root, "background"), list(map(asked, run.root.children, HALVES))
    whole = picture.column([top, picture.row(parts, 280)], 110, 0.5)
    middle = whole.width / 2
    for x in (parts[0].width / 2, whole.width - parts[1].width / 2):
        start = middle + (x - middle) / 3, top.height + 10
        whole.add(picture.arrow(start, (x, top.height + 96), "muted", 4))
    return picture.fit(whole, 1500, most=1.25)


def tournament(run: Run, width: float, height: float) -> Picture:
    """Every call over its two parts. A line is strong where that part's result won."""
    pitch = max(_cell_width(run) + 16, min(width / run.size, 200))
    rise = max(CELL + 24, min(180, (height - CELL) / run.root.height))
    whole = Picture(pitch * run.size, rise * run.root.height + CELL)

    def centre(call: Call) -> float:
        return pitch * (run.span(call).start + run.span(call).stop) / 2

    def draw(call: Call, depth: int, fill: Colour) -> None:
        y = rise * depth + CELL / 2
        whole.put_centred(_cells(run, call, fill, bool(call.children)), (centre(call), y))
        winner = next((part for part in call.children if part.returned == call.returned), None)
        for part, colour in zip(call.children, HALVES, strict=False):
            ends = [(centre(call), y + CELL / 2), (centre(part), y + rise - CELL / 2)]
            look = (WINNER, 6) if part is winner else ("outline", 2)
            whole.add([picture.line(ends, *look)])
            draw(part, depth + 1, colour)

    draw(run.root, 0, "background")
    return whole


def whole(run: Run) -> partial[Picture] | None:
    is_drawn = fits_as_cells(run) and run.root.height <= DEEPEST_DRAWN
    return partial(tournament, run) if is_drawn else None


def answer(run: Run) -> Strip:
    place = run.details.index(run.answer)
    return Strip(run.details, [Part(at(place), "key", item_text(run.answer))], numbered=True)


def split(run: Run) -> Shown | None:
    if not run.root.children:
        return None
    left, right = run.root.children
    sentences = run.say.each(
        "split.steps",
        first=run.places(run.span(left)),
        second=run.places(run.span(right)),
        left=item_text(left.returned),
        right=item_text(right.returned),
        answer=item_text(run.answer),
    )
    return Shown(three_steps(run) if fits_as_cells(run) else answer(run), sentences)


def tell(run: Run, step: Step) -> Told | None:
    if step.moment or step.begins_base_case:
        return None
    places = run.places(run.span(step.call))
    fields = {"places": places, "result": item_text(step.call.returned)}
    for name, part in zip(("left", "right"), step.call.children, strict=False):
        fields |= {name: item_text(part.returned), f"{name}_part": run.places(run.span(part))}
    return Told(fields, places)


def working(run: Run) -> list[str]:
    if not (run.is_small and run.root.children):
        return []
    depths = (
        ", ".join(item_text(call.returned) for call in calls if call.children)
        for calls in run.by_depth[:-1]
    )
    return [run.say("exercise.working", results=run.say("; ").join(depths))]


FIGURES = Figures(
    problem=lambda run: Strip(run.details, numbered=True),
    answer=answer,
    text=Written(working=working),
    is_small=up_to(LARGEST_DRAWN),
    whole=whole,
    split=split,
    tell=tell,
    tag=lambda run, step: "divide" if step.kind == "call" and step.call.children else None,
    work_is_exact=True,
)
