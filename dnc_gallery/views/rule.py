"""One split, annotated: the problem, the sub-problems, and what joins their answers."""

from dnc_gallery.kinds.plain.nodes import Look, framed
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.parts.values import SIZE
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene import slides
from dnc_gallery.scene.lettering import within
from dnc_gallery.scene.listing import Listing, cropped, width_of
from dnc_gallery.scene.picture import (
    Picture,
    badge,
    boxed,
    column,
    label,
    paragraph,
    pointer,
    row,
    wrapped_rows,
)
from dnc_gallery.scene.view import Parts
from dnc_gallery.views import tree
from dnc_gallery.views.calls import Caption, as_many_as_fit
from dnc_gallery.views.colouring import coloured
from dnc_gallery.views.on_slides import on_slides
from dnc_gallery.views.rule_source import lines_around_calls
from dnc_gallery.words.phrases import phrase

WIDTH, NAMES = 1700, 250
MOST_CALLS, MOST_LINES, TALLEST_CALLS = 9, 8, 560


def parts(stage: Stage, *, caption: Caption = True) -> list[Parts]:
    return [idea(stage) if caption else slides.without_words(idea(stage), stage.say)]


def idea(stage: Stage) -> Parts:
    """The first split with its sentences; or the base case, if the run has no split."""
    kind, root = stage.kind, stage.solved.root
    if not root.call.children:
        figure = slides.shrinking(lambda: kind.thumbnail(root, 400))
        return Parts(figure=figure, sentences=stage.drawing.base_case())
    if finished := kind.rule_figure():
        return Parts.of_finished(finished)
    return kind.rule_parts() or _general(stage)


def _general(stage: Stage) -> Parts:
    say, root = stage.say, stage.solved.root
    if len(root.children) == 1 and root.children[0].call.rule is not root.call.rule:
        root = root.children[0] if root.children[0].children else root  # it only starts the rule
    children = root.children
    texts = [
        (child.site and child.site.text) or stage.kind.short_text(child.call)
        for child in children[:MOST_CALLS]
    ]
    notes = stage.drawing.rule_notes()
    made = say("narration.rule.calls", calls=say("common.semicolon").join(texts))

    def with_code() -> Picture:
        rows = _rows(stage, root, texts, *lines_around_calls(root.call))
        return column([*rows, *(paragraph(note, WIDTH, SIZE, "muted") for note in notes)], 26)

    def without_code() -> Picture:
        return column(_rows(stage, root, [""] * len(texts), [], None), 26)

    return Parts(
        figure=slides.shrinking(without_code),  # a lesson has the code on a slide of its own
        sentences=notes,
        caption=say.sentences([made, *notes]),
        annotated=with_code,
    )


def _rows(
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
    """Each call under its text in the source; or their results, if only those fit."""
    look = Look(inline=True, titled=len(stage.solved.digest.rules) > 1)

    def cards(with_arguments: bool) -> list[Picture]:
        found = []
        for number, (text, child) in enumerate(zip(texts, root.children, strict=False), 1):
            name = row([badge(number), label(within(text, 30), 26, mono=True)], 10)
            if with_arguments or (result := stage.kind.result_picture(child.call)) is None:
                found.append(column([name, framed(stage.kind.picture(child, look))], 8, 0.5))
            else:
                found.append(row([name, result], 14))
        return found

    pictures = cards(with_arguments=True)
    if wrapped_rows(pictures, WIDTH, 50, 18).height > TALLEST_CALLS:
        pictures = cards(with_arguments=False)
    return as_many_as_fit(
        stage, pictures, len(root.call.children), (WIDTH, TALLEST_CALLS), (50, 18)
    )


def _code(lines: list[str], root: Visit) -> list[Picture]:
    if not lines:
        return []
    source = coloured("\n".join(lines), f".{root.call.rule.language}")
    return [cropped(Listing(source), max(300, min(1100, width_of(source))), MOST_LINES)]


def _combined(stage: Stage, root: Visit, lines: list[str] | None) -> Picture:
    """The lines that ran between and after the calls, where seen, and what came of them."""
    shown = _code(lines or [], root)
    if root.call.timeline is not None and lines == []:
        shown = [label(stage.say("narration.rule.nothing-to-combine"), SIZE)]
    if root.call.outcome != "raised" and (result := stage.kind.result_picture(root.call)):
        shown += [pointer(60), result] if shown else [result]
    return row(shown, 24)


VIEW = on_slides("rule", phrase("views.help.rule"), parts, slides.rule)
