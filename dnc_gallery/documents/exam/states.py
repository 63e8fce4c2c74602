"""Questions on the state after a step: a plugin's own, or else on a row of its table or a call."""

from collections.abc import Container, Sequence
from random import Random

from dnc_gallery.documents.exam.model import Part
from dnc_gallery.documents.exam.options import WRONG, Asked, Wrong
from dnc_gallery.documents.exam.problems import identity_of, problem_parts, require_room, rule_parts
from dnc_gallery.documents.exam.request import Request
from dnc_gallery.documents.exam.variants import Posed, variants
from dnc_gallery.geometry import Cell
from dnc_gallery.host.showing import Showing
from dnc_gallery.kinds.exam import Choice
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.record.visits import postorder, preorder
from dnc_gallery.scene.words import Words
from dnc_gallery.words.phrases import host_texts

MOST_CELLS, MOST_CALLS, LATEST_CALL = 8, 500, 8


def of_algorithm(request: Request, showing: Showing, taken: Container[str]) -> list[Asked]:
    """One for each variant, or none if no problem lets three mistakes give three other options."""
    own, chance = showing.algorithm.exam.state, request.chance

    def pose(stage: Stage) -> Posed[tuple[Choice, list[Wrong]]] | None:
        if request.entry.options:
            require_room(stage)
        ask = own or (_on_a_row if stage.solved.fills_grid else _on_a_call)
        if not stage.solved.root.call.children or not (choice := ask(stage, chance)):
            return None
        if len(wrong := _wrong_options(stage.say, choice)) < WRONG:
            return None
        identity = identity_of(stage, choice.given, *choice.question)
        return Posed(stage, (choice, wrong), identity, 1, choice.right.split())

    found = []
    for stage, (choice, wrong), identity, *_ in variants(request, showing, pose, taken):
        require_room(stage)
        is_worded = own or (stage.solved.fills_grid and stage.lecture.task)
        stem: list[Part] = [stage.say.sentences(choice.question)]
        stem += [*([] if is_worded else rule_parts(stage)), *problem_parts(stage, choice.given)]
        found.append(Asked(stem, choice.right, chance.sample(wrong, WRONG), subject=identity))
    return found


def _wrong_options(say: Words, choice: Choice) -> list[Wrong]:
    """Each different option that is not the right one, with the first mistake that gives it."""
    found: dict[str, Wrong] = {}
    for name, text in choice.wrong.items():
        general = f"questions.state.mistake.{name}"
        why = say.sentences(say.each(f"choice.mistake.{name}"))
        if text and text != choice.right:
            found.setdefault(
                text, Wrong(text, why or say(general if host_texts(general) else name))
            )
    return list(found.values())


def _on_a_row(stage: Stage, chance: Random) -> Choice | None:
    """Ask for some neighbouring cells of a table."""
    say, (rows, cols), window = stage.say, stage.solved.grid.shape, stage.window
    if min(rows, cols) < 4:
        return None
    row, across = chance.choice(window.rows), window.cols[-MOST_CELLS:]

    def cells(places: Sequence[tuple[int, int]]) -> str:
        if not all(0 <= down < rows and 0 <= right < cols for down, right in places):
            return ""
        values = (stage.solved.grid.window(*place, 1, 1).item() for place in places)
        return ", ".join(stage.drawing.cell_text(value).replace("-", "−") for value in values)

    mistaken = {
        "copied": [(row % (rows // 2), col % (cols // 2)) for col in across],
        "transposed": [(col, row) for col in across],
        "other-half": [(row, (col + cols // 2) % cols) for col in across],
        "row-above": [(row - 1, col) for col in across],
        "row-below": [(row + 1, col) for col in across],
    }
    base = say.base
    places = {"row": row + base, "first": across[0] + base, "last": across[-1] + base}
    question = [
        *(stage.lecture.task or stage.problem),
        say("questions.state.row", size=(rows, cols), base=base, **places),
    ]
    is_given = any(isinstance(value, Cell) for value in stage.solved.root.arguments.values())
    return Choice(
        question,
        cells([(row, col) for col in across]),
        {name: cells(own) for name, own in mistaken.items()},
        [stage.kind.text(stage.solved.root)] if is_given or not stage.lecture.task else [],
    )


def _on_a_call(stage: Stage, chance: Random) -> Choice | None:
    """Ask which call begins at some turn."""
    root = stage.solved.root
    if not WRONG < stage.solved.count_calls(root.call.height) <= MOST_CALLS:
        return None
    begun = list(preorder(root, root.call.height))
    at = chance.randrange(2, min(LATEST_CALL, len(begun)))
    mistaken = {
        "by-level": sorted(begun, key=lambda visit: visit.depth),
        "last-first": postorder(root)[::-1],
        "as-they-end": postorder(root),
        "too-few": [root, *begun],
        "too-many": begun[1:],
        "two-too-few": [root, root, *begun],
    }
    texts = {
        name: stage.kind.short_text(order[at].call)
        for name, order in mistaken.items()
        if at < len(order)
    }
    question = [*stage.problem, stage.say("questions.state.call", n=at + 1)]
    return Choice(question, stage.kind.short_text(begun[at].call), texts)
