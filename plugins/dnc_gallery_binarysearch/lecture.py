"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage
from dnc_gallery.toolkit import item_text, redrawn


def lecture(stage: Stage) -> Lecture:
    say = stage.say

    def working() -> list[str]:
        steps = stage.kind.steps(stage.solved.root.call.height)
        return [stage.kind.sentence(step) for step in steps if step.kind != "call"]

    return Lecture(
        size=say("the number of items"),
        same=say(
            "What is left is again a sorted span, with the same x to find. There is only "
            "one sub-problem, and nothing to combine."
        ),
        claim=say("In a sorted span of n items, the rule finds x exactly if x is there."),
        basis=say("An empty span does not hold x."),
        step=say(
            "If the middle item is not x, the order rules out that item and one whole side. "
            "The other side is shorter, so it is searched rightly."
        ),
        work=say("One comparison leaves at most half of the span for a single call."),
        smallest=[
            {**redrawn(0), "size": None, "items": items, "target": 47}
            for items in ([], [21, 47, 83])
        ],
        question=say("At most how many comparisons do a million items need? (20)"),
        mistake=say(
            "Using it on a list that is not sorted, where it can miss an item that is there."
        ),
        slip=say(
            "Keeping mid in the next span, which then may never shrink; or stopping at lo = "
            "hi with one item unseen."
        ),
        task=[
            say(
                "Look for x = {x} by binary search. Write each item that x is compared "
                "with, in order, and the outcome.",
                x=item_text(stage.solved.options["target"]),
            ),
            say(
                "The middle of a[lo..hi] is ⌊(lo + hi)/2⌋. The next span leaves the middle "
                "item out."
            ),
        ],
        working=working,
        variant=lambda chance: {"seed": chance.randrange(10**6), "target": None},
    )
