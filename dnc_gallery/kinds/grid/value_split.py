"""The rule view of a rule that returns no Grid: divide, solve each call, combine."""

from dnc_gallery.kinds.grid.thumbnails import (
    arguments_picture,
    thumbnail,
    value_picture,
)
from dnc_gallery.kinds.grid.walk import Visit
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.recursion.source import call_text, joining_lines
from dnc_gallery.scene.picture import (
    Picture,
    badge,
    boxed,
    centred,
    code,
    column,
    fit,
    label,
    paragraph,
    pointer,
    row,
)
from dnc_gallery.scene.view import Frame
from dnc_gallery.views.calls import call_line

MOST_CALLS = 9


def split_of_values(stage: Stage, root: Visit) -> Frame:
    say, children = stage.say, root.children
    shown = children[:MOST_CALLS]
    texts = [call_text(child.site) or call_line(say, child) for child in shown]
    names = [fit(label(text, 25, mono=True), 640) for text in texts]
    widest, tall = max(name.width for name in names), min(150, 640 / len(shown))
    calls: list[Picture] = [
        row([badge(n), boxed(name, widest, tall, (0, 0.5)), thumbnail(stage, child, 300, tall)], 16)
        for n, (name, child) in enumerate(zip(names, shown, strict=True), 1)
    ]
    if more := len(children) - len(shown):
        calls.append(label(say("… and {n:,} more", n=more), colour="muted"))
    joined = [value_picture(stage, root.call.result, 480, 300)]
    if lines := joining_lines(root.call.rule)[:14]:
        joined.insert(0, fit(code(lines, 24), 560))
    stages = {
        say("Divide"): arguments_picture(stage, root, 280, stacked=True),
        say("Solve {n} {n:sub-problem|sub-problems}", n=len(children)): column(calls, 12),
        say("Combine"): column(joined, 30, 0.5),
    }
    height = max(picture.height for picture in stages.values())
    divide, solve, combine = (
        column([centred(name, 34), boxed(picture, picture.width, height)], 20, 0.5)
        for name, picture in stages.items()
    )
    picture = row([divide, pointer(60), solve, pointer(60), combine], 22)
    notes = stage.drawing.rule_notes()
    picture = column([picture, *(paragraph(n, picture.width, 28, "muted") for n in notes)], 20, 0.5)
    listing = say("The rule makes these calls: {calls}.", calls=say("; ").join(texts))
    return Frame(picture, say.sentences([listing, *notes]))
