"""What a lesson says that cannot be derived from the rule."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from dnc_chessboard.pieces import shapes
from dnc_chessboard.problem import method_of
from dnc_chessboard.quadrants import HOLE_FIRST, READING
from dnc_gallery import QUADRANTS, Lecture, Stage

SENTENCES = "size", "gist", "same", "claim", "basis", "step", "work", "question", "mistake", "slip"


def lecture(stage: Stage) -> Lecture:
    say, method = stage.say, method_of(stage.solved.details)
    terms = {**stage.drawing.terms(), "order": _order(stage), "tiles": stage.solved.details.tiles}

    def each(name: str) -> list[str]:
        return say.each(f"lesson.{name}.{method}", **terms)

    sentences: dict[str, Any] = {name: say.sentences(each(name)) for name in SENTENCES}
    task = [stage.problem[0], *each("task")]
    sentences["result"] = say(
        "lesson.result.hole" if terms["hole"] else "lesson.result.no-hole", **terms
    )
    general = Lecture(setting=each("setting"), pieces=shapes, task=task, **sentences)
    if method == "rectangles":
        return general
    return replace(
        general,
        smallest=[
            {"size": 1, "hole": (0, 0)},
            *({"size": 2, "hole": at} for at in QUADRANTS.values()),
        ],
        variant=partial(_variant, stage.solved.details.size[0]),
    )


def _variant(side: int, chance: Random) -> dict[str, Any]:
    hole, order = divmod(chance.randrange(side * side), side), chance.sample(list(QUADRANTS), 4)
    return {"size": side, "hole": hole, "order": order, "window": None}


def _order(stage: Stage) -> str:
    say, order = stage.say, stage.solved.options["order"]
    names = dict(zip(QUADRANTS, say.each("corners"), strict=True))
    if order == HOLE_FIRST:
        return say("order.hole-first")
    return say(", ").join(names[name] for name in (names if order == READING else order.split(",")))
