"""The run, one change at a time: the table, the call stack, and a sentence."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import Any

from dnc_gallery import limits
from dnc_gallery.kinds.grid.blocks import blank
from dnc_gallery.kinds.grid.sentences import step_sentence
from dnc_gallery.kinds.grid.steps import Step
from dnc_gallery.kinds.grid.thumbnails import arguments_picture, mark_given, value_picture
from dnc_gallery.kinds.grid.walk import Visit
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.recursion.source import call_text
from dnc_gallery.scene.marks import Box
from dnc_gallery.scene.picture import (
    Picture,
    boxed,
    centred,
    column,
    fit,
    label,
    paragraph,
    pointer,
    rectangle,
    row,
)
from dnc_gallery.scene.view import Frame, Frames, Table, View
from dnc_gallery.views.calls import (
    CALL_COLUMNS,
    Depth,
    call_line,
    call_record,
    check_trace,
    last_depth,
)

BOARD, PANEL = 800, 740
STACK_ROWS = 8


def _changes(stage: Stage, depth: int) -> Iterator[Step]:
    return (step for step in stage.solved.steps(depth) if step.kind != "call")


def figure(stage: Stage, *, depth: Depth = None) -> Frames:
    solved, say = stage.solved, stage.say
    deepest = last_depth(stage, depth)
    total = solved.count_steps(deepest)
    listed = list(_changes(stage, deepest)) if total <= 2 * limits.FRAMES else None
    total = total if listed is None else len(listed)

    @cache
    def step_at(number: int) -> Step | None:
        if listed is not None:
            return listed[number - 1] if number else None
        return next(islice(_changes(stage, deepest), number - 1, None), None) if number else None

    def draw(number: int) -> Frame:
        step = step_at(number)
        if step:
            heading, stack = say("Step {n} of {total}", n=number, total=total), step.stack
            sentence = step_sentence(stage, step)
        else:
            heading, stack, sentence = say("The problem"), (solved.root,), stage.problem[0]
        show = _table_after if solved.fills_grid else _values_after
        picture = show(stage, step, number == total)
        side = _side(stage, heading, sentence, stack)
        plain = column([fit(centred(heading, 70), picture.width), picture], 10, 0.5)
        return Frame(row([picture, side], 60, 0.5), sentence, panel=plain)

    fits = [d for d in range(min(deepest, 20)) if solved.count_steps(d) < limits.FRAMES]
    return Frames(total + 1, draw, f"try --depth {max(fits, default=0)} or a smaller problem")


def _table_after(stage: Stage, step: Step | None, last: bool) -> Picture:
    whole = stage.solved.grid
    grid = whole if last else step.table() if step and step.table else blank(whole.shape)
    board = stage.board(grid, width=BOARD * 1.3, height=BOARD)
    mark_given(stage, board, stage.solved.root)
    if step and step.block:
        if step.kind != "solve" and len(step.stack) > 1:
            mark_given(stage, board, step.stack[-1])
        for block, colour, weight in ((step.source, "ink", 4), (step.block, "highlight", 7)):
            if shown := block and block.visible and block.visible.overlap(stage.window):
                box = board.patch.box_of(shown).at_least(10)
                board.picture.add([rectangle(box, None, colour, weight)])
    return board.picture


def _values_after(stage: Stage, step: Step | None, last: bool) -> Picture:
    visit = step.stack[-1] if step else stage.solved.root
    value = stage.solved.grid if last else visit.call.result
    answer = value_picture(stage, value, 400, 400) if step else label("?", 90)
    given = boxed(arguments_picture(stage, visit, 330, stacked=True), 420, BOARD)
    return row([given, pointer(), boxed(answer, 400, BOARD)])


def _side(stage: Stage, heading: str, sentence: str, stack: tuple[Visit, ...]) -> Picture:
    def entry(visit: Visit) -> Picture:
        active, indent = visit is stack[-1], 18 * min(visit.depth, STACK_ROWS)
        source = visit.depth and call_text(visit.site)
        text = label(source or call_line(stage.say, visit), 27, "ink" if active else "muted")
        box = Box(indent, 0, PANEL - indent, 50)
        marks = [rectangle(box, "panel", "highlight" if active else None, 3)]
        inner = boxed(text, box.width - 28, box.height, (0, 0.5))
        return Picture(PANEL, box.height, marks).put(inner, indent + 14, 0)

    entries = list(map(entry, stack[:2] + stack[2:][2 - STACK_ROWS :]))
    if len(stack) > STACK_ROWS:
        entries[2] = label("…", colour="muted")
    parts = [
        fit(label(heading, 42), PANEL),
        boxed(paragraph(sentence, PANEL, 32), PANEL, 190, (0, 0)),
        label(stage.say("Call stack"), 27, "muted"),
        column(entries, 8),
    ]
    return boxed(column(parts, 14), PANEL, BOARD, (0, 0))


def text(stage: Stage, *, depth: Depth = None) -> Iterator[str]:
    check_trace(stage, last_depth(stage, depth))
    number = 0
    for step in stage.solved.steps(last_depth(stage, depth)):
        if step.kind == "call":
            yield "  " * (len(step.stack) - 1) + call_line(stage.say, step.stack[-1])
        else:
            number += 1
            yield f"{'  ' * len(step.stack)}{number}. {step_sentence(stage, step)}"


def table(stage: Stage, *, depth: Depth = None) -> Table:
    check_trace(stage, last_depth(stage, depth))

    def record(number: int, step: Step) -> list[Any]:
        call = call_record(stage.say, step.stack[-1]) if step.stack else [None] * len(CALL_COLUMNS)
        return [number, step.kind, *call, step_sentence(stage, step)]

    numbered = enumerate(_changes(stage, last_depth(stage, depth)), 1)
    header = ("step", "kind", *CALL_COLUMNS, "sentence")
    return Table.of_records(header, (record(*pair) for pair in numbered))


VIEW = View(
    "steps",
    "A frame for each step, with the call stack",
    figure,
    text,
    table,
    teaches_recursion=True,
    windowed=True,
)
