"""What stands beside a step: the listing with its running line, and the stack in its terms."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, partial

from dnc_gallery.compat.listings import fit_by_text
from dnc_gallery.kinds.plain.nodes import call_text
from dnc_gallery.kinds.program import SourceLine
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.record.calls import Moment
from dnc_gallery.record.functions import Function
from dnc_gallery.scene.lettering import isolated, text_width, within
from dnc_gallery.scene.listing import listing
from dnc_gallery.scene.marks import Box, Text
from dnc_gallery.scene.meanings import Group
from dnc_gallery.scene.picture import SMALLEST_SIZE, Picture, column, label, rectangle
from dnc_gallery.views.code import coloured_cpp, program_of, shown_functions
from dnc_gallery.views.colouring import coloured

STACK_SIZE, STACK_ROW, INDENT = 28, 38, 14


def _items_isolated(call: str) -> str:
    return re.sub(r"[^,()\[\]{} ][^,()\[\]{}]*", lambda item: isolated(item[0]), call)


class StepCode:
    """In the language in which it ran."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def running(self, step: Step) -> tuple[Function, int | None]:
        """The function, and the number of its line, where that is known."""
        call = step.stack[-1].call
        function = step.moment.code if step.moment else call.rule
        name = self.stage.kind.tag(step).partition(".")[0]
        is_own_line = step.moment and name == step.tag
        tagged = (number for number, tag in function.tags.items() if tag == name)
        if not is_own_line and (number := next(tagged, None)):
            return function, number
        if part := self.stage.kind.running_line(step):
            return function, next((n for n, text in function.listing.items() if part in text), None)
        if step.moment:
            return function, step.moment.line
        if step.kind in ("call", "solve"):
            return function, function.heading
        last = call.timeline[-1] if call.timeline and not step.block else None
        return function, last.line if isinstance(last, Moment) else None

    def listing(self, step: Step, is_lit: bool, width: float, most_rows: int) -> Picture:
        function, number = self.running(step)
        if not (lines := function.listing):
            lacking = self.stage.say("narration.rule.no-source")
            return listing(coloured(lacking, ".txt"), None, width, most_rows)
        lit = list(lines).index(number) if is_lit and number and number in lines else None
        source = coloured("\n".join(lines.values()), f".{function.language}")
        return listing(source, lit, width, most_rows)

    def calls(self, step: Step, most: int) -> list[str]:
        """The innermost few, the outermost of them first."""
        return [self.stage.kind.stack_text(visit) for visit in step.stack[-most:]]

    def helpers(self, step: Step) -> Sequence[str]:
        helpers = step.moment.helpers if step.moment else ()
        return [call_text(h.rule.name, h.given, by_name=h.identities) for h in helpers]

    def stack(self, step: Step, width: float, most: int, scale: float = 1) -> Picture:
        say, helpers = self.stage.say, self.helpers(step)
        texts = [*map(_items_isolated, [*self.calls(step, most), *helpers])]
        if (more := len(step.stack) + len(helpers) - most + 1) > 1:
            texts = [say("tree.folded-beside", n=more), *texts[1 - most :]]
        entries = [label(say("narration.stack"), SMALLEST_SIZE * scale, "muted")]
        for place, text in enumerate(texts):
            box = Box(INDENT * place, 0, width - INDENT * place, STACK_ROW * scale)
            is_top, room = place == len(texts) - 1, box.width - 28
            fill, edge = ("background", "highlight") if is_top else ("panel", None)
            size = max(SMALLEST_SIZE, min(STACK_SIZE * scale, room / text_width(text)))
            shown, colour = within(text, room / size + 1e-6), "ink" if is_top else "muted"
            words = Text(shown, box.x + 14, box.height / 2, size, colour, "start")
            entries.append(Picture(width, box.height, [rectangle(box, fill, edge, 3), words]))
        return column(entries, 4).meant(Group("Call stack"))


class CppCode(StepCode):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.program = program_of(stage)

    @cached_property
    def _functions(self) -> list[list[SourceLine]]:
        return shown_functions(self.program.lines(self.stage.say))

    def _place(self, step: Step) -> tuple[list[SourceLine], int | None]:
        """The function and the line in it that answer best to the step."""
        fit = self._fit(step)
        places = [(lines, at) for lines in self._functions for at in range(len(lines))]
        lines, at = max(places, key=lambda place: fit(place[0][place[1]].tags))
        return (lines, at) if fit(lines[at].tags) else (self._functions[0], None)

    def _fit(self, step: Step) -> Callable[[Sequence[str]], int]:
        """How well a line with some tags answers to the step; 0 is not at all."""
        kind, (function, number) = self.stage.kind, self.running(step)
        if not any(rule.tags for rule in (function, *self.stage.solved.digest.rules)):
            ran = self.program.place(step) or kind.running_line(step)
            return partial(fit_by_text, ran=ran or function.source.get(number or 0, ""))
        tag = kind.tag(step)
        lit = function.tags.get(number or 0, "call" if number == function.heading else "")
        # From the worst to the best: the step's name, the tag of its line, its name with its case.
        wanted = [tag.partition(".")[0], lit, *([tag] if "." in tag else [])]
        return lambda tags: max((n for n, one in enumerate(wanted, 1) if one in tags), default=0)

    def listing(self, step: Step, is_lit: bool, width: float, most_rows: int) -> Picture:
        lines, lit = self._place(step)
        return listing(coloured_cpp(lines), lit if is_lit else None, width, most_rows)

    def calls(self, step: Step, most: int) -> list[str]:
        depths = range(len(step.stack))[-most:]
        return [self.program.call(step.stack[depth], step.path[:depth]) for depth in depths]

    def helpers(self, step: Step) -> Sequence[str]:
        return self.program.helpers(step)


def code_for(stage: Stage, language: str | None) -> StepCode:
    return (CppCode if language == "cpp" else StepCode)(stage)
