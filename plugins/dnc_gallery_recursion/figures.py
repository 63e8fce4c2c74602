"""The calls of the factorial as a staircase: calls go down it, and results come back up."""

from typing import Any

from dnc_gallery import Colour, Drawing, Figures, On, Picture, Step, picture
from dnc_gallery.toolkit import Call, Card, Name, Run, Shown, Told, Written

LARGEST_DRAWN = 8
WAITING, RUNNING, BASE = "block-a", "block-b", "depth1"  # the fills of calls
STAIR, RISE, TREAD = (440, 74), 122, 150  # a call's box, and how far down and across the next is


class Product(Drawing):
    def subject(self) -> str:
        return f"{self.solved.details}!"

    def summary(self) -> str:
        calls = self.say("count.calls", n=self.solved.details + 1)
        return self.say("; ").join([f"{self.subject()} = {self.solved.answer}", calls])

    def terms(self) -> dict[str, Any]:
        return {**super().terms(), "frames": self.solved.details + 1}


def chain(run: Run) -> list[Call]:
    """All the calls, from the first to the base case."""
    return [calls[0] for calls in run.by_depth]


def name(call: Call) -> str:
    return f"factorial({call.given['n']})"


def product(call: Call, has_ended: bool) -> str:
    """What a call works out, as in 4 × 6 = 24. Until its own call has ended, that is 4 × ?."""
    if not call.children:
        return str(call.returned)
    if not has_ended:
        return f"{call.given['n']} × ?"
    return f"{call.given['n']} × {call.children[0].returned} = {call.returned}"


def _stair(call: Call, has_ended: bool, fill: Colour, width: float) -> Picture:
    text = picture.centred(f"{name(call)} = {product(call, has_ended)}", 36, On(fill))
    return picture.card(text, width, STAIR[1], fill, "outline")


def staircase(run: Run, begun: int, ended: int, running: Call | None = None) -> Picture:
    """The first calls that have `begun`, of which the last few of the chain have `ended`."""
    calls, height = chain(run), STAIR[1]
    width = max(
        STAIR[0], picture.centred(f"{name(calls[0])} = {product(calls[0], True)}", 36).width + 40
    )
    whole = Picture(width + TREAD * (len(calls) - 1) + 150, height + RISE * (len(calls) - 1))
    for depth, call in enumerate(calls[:begun]):
        x, y, has_ended = TREAD * depth, RISE * depth, depth >= len(calls) - ended
        fill = RUNNING if call is running else WAITING if call.children else BASE
        whole.put(_stair(call, has_ended, fill, width), x, y)
        if not depth:
            continue
        left, above, middle = x - TREAD + 50, y - RISE + height, y + height / 2
        whole.add([picture.line([(left, above), (left, middle)], "accent-a", 4)])
        whole.add(picture.arrow((left - 2, middle), (x, middle), "accent-a", 4))
        if has_ended:
            right, caller = x + width - 50, above - height / 2
            whole.add([picture.line([(right, y), (right, caller)], "depth1", 4)])
            whole.add(picture.arrow((right + 2, caller), (x - TREAD + width, caller), "depth1", 4))
            value = picture.label(run.say("figure.returns", value=call.returned), 32, "depth1")
            whole.put(value, right + 14, caller - 4)
            whole.width = max(whole.width, right + 14 + value.width)
    return whole


def whole(run: Run) -> Picture:
    count = run.details + 1
    return staircase(run, count, count)


def step_figure(run: Run, step: Step) -> Picture:
    count, depth = run.details + 1, len(step.stack) - 1
    if step.kind == "call":
        drawn = staircase(run, depth + 1, 0, step.call)
    else:
        drawn = staircase(run, count, count - depth, step.call)
    drawn.width = whole(run).width  # so that nothing moves from step to step
    return drawn


def nested(run: Run) -> Picture:
    """Each factorial as a box, which holds the box of the next smaller one."""
    inner = Picture(0, 0)
    for call in reversed(chain(run)):
        n = call.given["n"]
        if not call.children:
            inner = picture.card(picture.centred("0! = 1", 44, On(BASE)), 200, 110, BASE)
            continue
        content = picture.row([picture.centred(f"{n}! = {n} ×", 44), inner], 20)
        fill = WAITING if n % 2 == run.details % 2 else "background"
        inner = picture.card(content, content.width + 50, content.height + 76, fill, "accent-a")
    return inner


def first_split(run: Run) -> list[str]:
    n, smaller = run.details, run.root.children[0].returned
    return run.say.each("split.steps", n=n, less=n - 1, smaller=smaller, answer=run.answer)


def split(run: Run) -> Shown | None:
    return Shown(nested(run), first_split(run)) if run.root.children else None


def tell(run: Run, step: Step) -> Told | None:
    if step.moment or step.begins_base_case:
        return None
    n = step.call.given["n"]
    return Told({"less": n - 1, "product": product(step.call, True)}, name(step.call))


def working(run: Run) -> list[str]:
    results = ", ".join(str(call.returned) for call in reversed(chain(run)))
    return run.say.each("exercise.working", n=run.details, frames=run.details + 1, results=results)


FIGURES = Figures(
    problem=lambda run: picture.centred(f"factorial({run.details}) = ?", 64),
    answer=lambda run: picture.centred(f"{run.details}! = {run.answer}", 64),
    text=Written(problem=lambda run: [f"{run.details}! = ?"], working=working),
    is_small=lambda run: run.details <= LARGEST_DRAWN,
    whole=whole,
    split=split,
    level=lambda run, depth: staircase(run, depth + 1, 0, chain(run)[depth]),
    step=step_figure,
    tell=tell,
    name=lambda run, call: Name(name(call), f"{call.given['n']}!"),
    card=lambda run, call: Card(picture.centred(name(call))),
    work_is_exact=True,
)
