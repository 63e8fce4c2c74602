"""What a lesson says that cannot be derived from the rule."""

from functools import partial
from random import Random
from typing import Any

from dnc_chessboard.pieces import shapes
from dnc_chessboard.problem import is_textbook
from dnc_chessboard.quadrants import HOLE_FIRST, READING
from dnc_gallery import QUADRANTS, Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    return _quadrants(stage) if is_textbook(stage.solved.details) else _rectangles(stage)


def _variant(side: int, chance: Random) -> dict[str, Any]:
    hole, order = divmod(chance.randrange(side * side), side), chance.sample(list(QUADRANTS), 4)
    return {"size": side, "hole": hole, "order": order, "window": None}


def _order(stage: Stage) -> str:
    say, order = stage.say, stage.solved.options["order"]
    places = say("top left"), say("top right"), say("bottom left"), say("bottom right")
    names = dict(zip(QUADRANTS, places, strict=True))
    if order == HOLE_FIRST:
        return say("the one with the hole, then the others row by row")
    return say(", ").join(names[name] for name in (names if order == READING else order.split(",")))


def _quadrants(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the side of the board"),
        setting=[say("The side of the board is 2^{k}. A tile can lie in these four ways.")],
        pieces=shapes,
        smallest=[
            {"size": 1, "hole": (0, 0)},
            *({"size": 2, "hole": at} for at in QUADRANTS.values()),
        ],
        same=say(
            "A cell that the centre tile covers needs no other tile, just like the hole. So "
            "each quadrant is a board of side 2^{k − 1} with exactly one hole."
        ),
        claim=say("A board of side 2^{k} with any one hole can be covered."),
        basis=say("For k = 0, the board is only the hole."),
        step=say(
            "After the centre tile, the four quadrants each have one hole and side "
            "2^{k − 1}. So they can be covered, and they do not overlap."
        ),
        work=say(
            "Four calls cover the quadrants. Placing the centre tile takes constant time, "
            "and there are (n² − 1)/3 tiles in all."
        ),
        question=say(
            "Three quadrants have no hole. How can one tile give each of them one? (Lay it "
            "where they meet.)"
        ),
        mistake=say("Laying the centre tile on the quadrant that has the hole already."),
        slip=say(
            "Reading the global tile counter after a call has raised it, so that one tile "
            "gets several numbers."
        ),
        task=[
            stage.problem[0],
            say(
                "Follow the divide-and-conquer rule, and number the tiles from 1: the "
                "centre tile first, and then its quadrants. At every depth, take them in "
                "this order: {order}.",
                order=_order(stage),
            ),
        ],
        variant=partial(_variant, stage.solved.details.size[0]),
    )


def _rectangles(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        setting=[say("A tile can lie in these four ways.")],
        pieces=shapes,
        same=say(
            "Each part is a rectangle with one hole or none. The cut is chosen so that both "
            "can still be covered."
        ),
        claim=say("If the rule gives an answer, that is a covering."),
        basis=say("The search on a small board lays only tiles that fit."),
        step=say(
            "The two parts are smaller, so each is covered. They do not overlap, and "
            "together they are the board."
        ),
        question=say("What must hold of the number of free cells in each part? (3 divides it.)"),
        mistake=say("Thinking that a multiple of 3 is enough. A 3 × 3 board cannot be covered."),
        task=[stage.problem[0], say("Any covering is right.")],
    )
