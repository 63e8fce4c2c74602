"""What is said of one depth of a recursion."""

from dnc_gallery.record.counts import Level
from dnc_gallery.scene.words import Words


def sizes_text(say: Words, level: Level) -> str:
    if not (sizes := list(filter(None, level.sizes))):
        return ""
    smallest, largest = say.value(sizes[0]), say.value(sizes[-1])
    return largest if smallest == largest else f"{smallest} … {largest}"


def level_sentence(say: Words, level: Level) -> str:
    if not any(level.sizes):
        return say("tree.level", depth=level.depth, n=level.calls)
    return say(
        "figures.levels.heading",
        depth=level.depth,
        n=level.calls,
        size=sizes_text(say, level),
    )
