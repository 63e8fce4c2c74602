"""One split, annotated: the problem, the sub-problems, and what joins their answers."""

from dnc_gallery.kinds.plain.nodes import Look, framed
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.values import SIZE
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene import listing
from dnc_gallery.scene.lettering import within
from dnc_gallery.scene.picture import (
    Picture,
    badge,
    boxed,
    centred,
    column,
    label,
    paragraph,
    paragraphs,
    pointer,
    row,
    wrapped_rows,
)
from dnc_gallery.scene.slides import as_figure, without_words
from dnc_gallery.scene.view import Apart, Frame, View
from dnc_gallery.views import tree
from dnc_gallery.views.calls import Caption
from dnc_gallery.views.colouring import coloured
from dnc_gallery.views.rule_source import lines_around_calls
from dnc_gallery.words.phrases import phrase

WIDTH, NAMES, NOTES = 1700, 250, 600
MOST_CALLS, MOST_LINES, TALLEST_CALLS = 9, 8, 560


def figure(stage: Stage, *, caption: Caption = True) -> Frame:
    return _frame(stage) if caption else without_words(_frame(stage))


def _frame(stage: Stage) -> Frame:
    say, root = stage.say, stage.solved.root
    if not root.call.children:
        sentences = stage.drawing.base_case()
        pictures = [stage.kind.thumbnail(root, 400), paragraphs(sentences, NOTES)]
        apart = Apart(as_figure(pictures[0]), sentences)
        return Frame(row(pictures, 60), say.sentences(sentences), apart=apart)
    if own := stage.kind.rule_figure():
        return own
    if len(root.children) == 1 and root.children[0].call.rule is not root.call.rule:
        root = root.children[0] if root.children[0].children else root  # it only starts the rule
    children = root.children
    texts = [
        (child.site and child.site.text) or stage.kind.short_text(child.call)
        for child in children[:MOST_CALLS]
    ]
    parts = _parts(stage, root, texts, *lines_around_calls(root.call))
    notes = stage.drawing.rule_notes()
    picture = column([*parts, *(paragraph(note, WIDTH, SIZE, "muted") for note in notes)], 26)
    made = say("narration.rule.calls", calls=say("common.semicolon").join(texts))
    # A lesson has the code on a slide of its own, at a size that can be read.
    apart = Apart(as_figure(column(_parts(stage, root, [""] * len(texts), [], None), 26)), notes)
    return Frame(picture, say.sentences([made, *notes]), apart=apart)


def _parts(
    stage: Stage, root: Visit, texts: list[str], before: list[str], after: list[str] | None
) -> list[Picture]:
    say, given = stage.say, framed(stage.kind.given_picture(root.call, Look()))
    divided = [given, tree.givens(stage, False, with_endings=False), *_code(before, root)]
    rows = {
        say("narration.rule.divide"): wrapped_rows(divided, WIDTH, 40, 16),
        say("narration.rule.solve", n=len(root.children)): _calls(stage, root, texts),
        say("narration.rule.combine"): _combined(stage, root, after),
    }
    return [
        row([boxed(paragraph(name, NAMES, 32, "muted"), NAMES, 90, (0, 0.5)), picture], 20)
        for name, picture in rows.items()
        if picture.height
    ]


def _calls(stage: Stage, root: Visit, texts: list[str]) -> Picture:
    """Each under its text in the source. Where all would not fit, only their results are shown."""

    def cards(with_arguments: bool) -> list[Picture]:
        found = []
        for number, (text, child) in enumerate(zip(texts, root.children, strict=False), 1):
            name = row([badge(number), label(within(text, 30), 26, mono=True)], 10)
            if with_arguments or (result := stage.kind.result_picture(child.call)) is None:
                picture = framed(
                    stage.kind.picture(
                        child, Look(inline=True, titled=len(stage.solved.digest.rules) > 1)
                    )
                )
                found.append(column([name, picture], 8, 0.5))
            else:
                found.append(row([name, result], 14))
        return found

    pictures = cards(with_arguments=True)
    if wrapped_rows(pictures, WIDTH, 50, 18).height > TALLEST_CALLS:
        pictures = cards(with_arguments=False)
    while True:
        more = len(root.call.children) - len(pictures)
        note = [centred(stage.say("common.and-more", n=more), SIZE, "muted")] if more else []
        whole = wrapped_rows([*pictures, *note], WIDTH, 50, 18)
        if whole.height <= TALLEST_CALLS or len(pictures) == 1:
            return whole
        pictures.pop()


def _code(lines: list[str], root: Visit) -> list[Picture]:
    if not lines:
        return []
    source = coloured("\n".join(lines), f".{root.call.rule.language}")
    return [
        listing.listing(source, None, max(300, min(1100, listing.width_of(source))), MOST_LINES)
    ]


def _combined(stage: Stage, root: Visit, lines: list[str] | None) -> Picture:
    """The lines that ran between and after the calls, where seen, and what came of them."""
    parts = _code(lines or [], root)
    if root.call.timeline is not None and lines == []:
        parts = [label(stage.say("narration.rule.nothing-to-combine"), SIZE)]
    if root.call.outcome != "raised" and (result := stage.kind.result_picture(root.call)):
        parts += [*[pointer(60)] * bool(parts), result]
    return row(parts, 24)


VIEW = View("rule", phrase("views.help.rule"), figure, teaches_recursion=True)
