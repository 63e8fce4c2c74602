"""The listing of each step, with its running line, and its call stack."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from dnc_gallery.compat.listings import fit_by_text
from dnc_gallery.kinds.plain.nodes import call_text
from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.reading.listings import SourceLine
from dnc_gallery.record.functions import Function
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.listing import Listing
from dnc_gallery.views.code import coloured_cpp, program_of, shown_functions
from dnc_gallery.views.colouring import coloured


class StepCode:
    """Gives each step's listing and stack, in the language in which the rule ran."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._calls: dict[Visit, str] = {}  # a call stays on the stack for many steps

    def running(self, step: Step) -> tuple[Function, int | None]:
        """The function that runs at this step, and the number of its line if that is known."""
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
        last = None if step.block else call.last_line
        return function, last.line if last else None

    def listing(self, step: Step, is_lit: bool) -> Listing:
        function, number = self.running(step)
        if not (lines := function.listing):
            lacking = self.stage.say("narration.rule.no-source")
            return Listing(coloured(lacking, ".txt"))
        lit = list(lines).index(number) if is_lit and number and number in lines else None
        source = coloured("\n".join(lines.values()), f".{function.language}")
        return Listing(source, lit)

    def call(self, step: Step, depth: int) -> str:
        """The call at this depth of the step's stack."""
        return self.stage.kind.stack_text(step.stack[depth])

    def helpers(self, step: Step) -> Sequence[str]:
        helpers = step.moment.helpers if step.moment else ()
        return [call_text(h.rule.name, h.given, by_name=h.identities) for h in helpers]

    def stack(self, step: Step) -> list[str]:
        """Every call that has not ended, the outermost first."""
        for depth, visit in enumerate(step.stack):
            if visit not in self._calls:
                self._calls[visit] = self.call(step, depth)
        return [*(self._calls[visit] for visit in step.stack), *self.helpers(step)]


class CppCode(StepCode):
    """Gives each step's listing and stack as the plugin's C++ has them."""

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
        if fit(lines[at].tags):
            return lines, at
        return max(places, key=lambda place: "call" in place[0][place[1]].tags)[0], None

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

    def listing(self, step: Step, is_lit: bool) -> Listing:
        lines, lit = self._place(step)
        return Listing(coloured_cpp(lines), lit if is_lit else None)

    def call(self, step: Step, depth: int) -> str:
        call, visit = self.program.call, step.stack[depth]
        return call(visit, step.path[:depth]) if callable(call) else call.format(**visit.arguments)

    def helpers(self, step: Step) -> Sequence[str]:
        return self.program.helpers(step)


def code_for(stage: Stage, language: str | None) -> StepCode:
    return (CppCode if language == "cpp" else StepCode)(stage)
