"""A kind says what the calls are about. This one is for plain values, and is the base of all."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Any

from dnc_gallery.compat.whole_views import WholeViews
from dnc_gallery.grid.evaluate import check_size
from dnc_gallery.kinds.drawing import Drawing
from dnc_gallery.kinds.grid.painter import Painter
from dnc_gallery.kinds.grid.printed import printed, with_headings
from dnc_gallery.kinds.plain import nodes
from dnc_gallery.kinds.plain.nodes import Look
from dnc_gallery.kinds.step import Step, call_steps
from dnc_gallery.loading import on_first_use
from dnc_gallery.notation import plain
from dnc_gallery.parts.values import CELL, RESULT, SIZE, brief
from dnc_gallery.record.calls import Call, Extent
from dnc_gallery.record.folding import all_printed
from dnc_gallery.record.snapshots import ATOMS, MOST_ITEMS, snapshot
from dnc_gallery.record.text import text_of
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene.picture import Picture, centred, column, fit, label, pointer, row
from dnc_gallery.scene.view import Line, Parts, Table

with on_first_use(globals()):
    from dnc_gallery.kinds.plain import answer, narration, variables
    from dnc_gallery.kinds.plain.narration import printed_lines
    from dnc_gallery.kinds.terms import as_terms
    from dnc_gallery.parts.miniatures import sized_picture
    from dnc_gallery.record.arrays import arrays_of
    from dnc_gallery.record.counts import Level
    from dnc_gallery.record.left import Rearranged

WIDEST_ANSWER, WIDEST_BARE_RESULT, MOST_WORKING = 1700, 200, 12
Thumbnails = Callable[[Visit, float, float], Picture]  # draws a call within a width and a height


def _is_own_or_an_ending(step: Step) -> bool:
    """Whether a step is the first call's own, or tells what came of one of its calls."""
    if step.moment and step.moment.code.returns_at(step.moment.line):
        return True
    return len(step.stack) == 1 or step.kind not in ("call", "line")


def _are_records(value: Any) -> bool:
    """Whether it is a short list of tuples, such as points, which no scale of shades suits."""
    is_short = isinstance(value, list) and len(value) <= MOST_ITEMS
    return is_short and all(type(item) is tuple for item in value)


class Kind(WholeViews):
    """Says what a run's calls are about, so that the views can show them.

    The views ask a kind five things: a call's size, its text, its picture, its steps, and the
    answer as data. A plugin overrides what it likes, and names its class in `Algorithm(kind=…)`.
    """

    # Newer private methods begin with two underscores, since a released subclass may have the name.
    work_is_exact = True  # whether a call's size settles its work, whatever the data
    may_reorder = True  # whether the items in another order are a problem too
    marks_repeats = True  # whether calls with the same arguments do the same work again
    lists_code = True  # whether its steps show the listing even without --code

    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self.solved, self.drawing, self.say = painter.solved, painter.drawing, painter.say

    @property
    def adds_offsets(self) -> bool:
        """Whether its sentences say "add 16", which needs numbers in the figure."""
        return False

    @property
    def abridges_problem(self) -> bool:
        """Whether the figure of the problem leaves out some of its numbers."""
        return False

    # A call's size

    def size(self, call: Call) -> Extent:
        """A call's lengths, or () if it has none."""
        return self.solved.size_of(call)

    def work(self, call: Call) -> int:
        """A call's own work, which the stated recurrence is held against."""
        return self.solved.work_of(call)

    def count(self, call: Call) -> int:
        """A call's share of what the summary and the tables count."""
        return self.work(call)

    @cached_property
    def levels(self) -> list[Level]:
        levels = self.solved.levels
        return [level._replace(size_of=self.size, work_of=self.count) for level in levels]

    @property
    def counts_work(self) -> bool:
        """Whether the work of each call is known. It is never guessed from a size."""
        return self.solved.root.call.stated is not None

    def count_distinct(self) -> int:
        """How many different sub-problems there are."""
        return len(set(self.solved.digest.problems.values())) - self.solved.digest.cached

    # Its text

    def text(self, visit: Visit) -> str:
        """The call, as in `sort(items=[5, 2])`."""
        text = f"{visit.call.rule.name}({self._arguments_text(visit.call)})"
        if state := self.__state(visit.call):
            return self.say(
                "narration.with-state", call=text, state=self.__listed(visit.call, state)
            )
        return text

    def __state(self, call: Call) -> dict[str, Any]:
        """The outside state that is shown with a call. A plugin's is its own affair."""
        return self.solved.digest.state(call) if self.solved.traced else {}

    def __state_left(self, call: Call) -> dict[str, Any]:
        """Those variables of its state that the call changed, as it left them."""
        return {name: call.changed[name] for name in self.__state(call) if name in call.changed}

    def _arguments_text(self, call: Call) -> str:
        return self.__listed(call, call.given)

    def changes_text(self, call: Call) -> str:
        """The arguments that a call changed, with their new values."""
        changes = {name: call.changed[name] for name in self.__changed_arguments(call)}
        return self.__listed(call, changes, has_ended=True)

    def variable_text(self, call: Call, name: str, value: Any, has_ended: bool) -> str:
        """One of a call's variables, as it found it or as it left it."""
        return f"{name}={text_of(value)}"

    def __listed(self, call: Call, values: Mapping[str, Any], has_ended: bool = False) -> str:
        return ", ".join([self.variable_text(call, n, v, has_ended) for n, v in values.items()])

    def __all_changes(self, call: Call) -> str:
        if not call.changed:
            return ""
        state = self.__listed(call, self.__state_left(call), has_ended=True)
        return ", ".join(filter(None, [self.changes_text(call), state, *self.__added(call)]))

    def __added(self, call: Call) -> Iterator[str]:
        """The items that a call added to a list of results, as in `found[2..3]=[5, 7]`."""
        if not self.solved.traced:
            return
        for name, (first, items) in self.solved.digest.added(call).items():
            if len(items) == 1:
                yield f"{name}[{first}]={text_of(items[0])}"
            else:
                yield f"{name}[{first}..{first + len(items) - 1}]={text_of(items)}"

    def line(self, visit: Visit) -> str:
        """The call with what came of it."""
        call = visit.call
        changes = self.__all_changes(call)
        outcome = narration.outcome_text(self.say, call, changes, self.returns_nothing(call))
        return f"{self.text(visit)} → {outcome}" if outcome else self.text(visit)

    def returns_nothing(self, call: Call) -> bool:
        """Whether a call has no result. Python's None is one if its rule ever returns another."""
        return call.returned is None and (call.rule.is_compiled or call.rule not in self._answering)

    @cached_property
    def _answering(self) -> set[object]:
        return {call.rule for call in self.solved.digest.calls if call.returned is not None}

    def record(self, visit: Visit) -> dict[str, Any]:
        """The call as a row of a table."""
        call = visit.call
        place = {} if self.solved.traced else {"row": None, "col": None}
        traced = {}
        if self.solved.traced:
            traced = {"cached": call.is_cached, "outside": self.__listed(call, self.__state(call))}
        return {
            "depth": visit.depth,
            "rule": call.rule.name,
            **place,
            "size": "x".join(map(str, self.size(call))),
            "arguments": self._arguments_text(call),
            "result": narration.result_text(call),
            "changed": self.__all_changes(call),
            "printed": call.printed,
            **traced,
        }

    # Its picture

    def in_thumbnail(self, call: Call) -> Collection[str]:
        """The names of the call's variables that its box shows as a thumbnail."""
        return ()

    def table_above(self, name: str, width: float, height: float) -> Picture | None:
        """A table that stands above the tree, if the kind draws it in its own way."""
        return None

    def given_picture(self, call: Call, look: Look) -> Picture:
        """What the call is asked. Its text is 30 high, and the views never shrink it."""
        arguments = self.solved.digest.varying(call)
        return nodes.arguments_picture(arguments, call.rule.name, look, self.__state(call))

    def result_picture(self, call: Call) -> Picture | None:
        """What a call returned, or else what it changed. None if there is nothing to show."""
        return self.__plain_result(call, 0)

    def __plain_result(self, call: Call, miniature: int) -> Picture | None:
        if not self.returns_nothing(call):
            return sized_picture(call.returned, RESULT, None, miniature)
        return nodes.changes_picture(call, self.__changed_arguments(call), miniature)

    def __changed_arguments(self, call: Call) -> list[str]:
        """Those that it changed and that are not shown as outside state."""
        digest = self.solved.digest
        own = digest.varying(call).keys() - digest.aliases(call).keys()
        return [name for name in call.changed if name in own]

    def label(self, call: Call) -> str:
        """A few characters that stand for the call in a small tree."""
        values = self.solved.digest.varying(call) or self.__state(call)
        apart = self.in_thumbnail(call)
        values = {name: value for name, value in values.items() if name not in apart}
        if self.solved.traced and not values:
            return f"{call.rule.name}()"
        return nodes.arguments_label(values)

    def picture(self, visit: Visit, look: Look = Look()) -> Picture:  # noqa: B008
        """The whole call, with what it printed and how it ended."""
        call = visit.call
        ended = look.ended and call.outcome in ("returned", "yielded")
        failed = call is self.solved.digest.failed
        given = self.__bare_given(call, look) if look.bare else self.given_picture(call, look)
        result = self.__result_in(look, call) if ended else None
        state, left = (
            self.__state(call),
            self.__state_left(call) if ended and not look.terse else {},
        )
        if ended and not look.bare:
            left = self.__also_left(call) | left
        if look.miniature or look.bare:
            state, left, unseen = nodes.shrunken_state(state, left, look)
            if unseen and not look.bare:
                given = row([given, nodes.names_picture(unseen)], 10)
        if state:
            # The state comes first, so that the arrow to the result does not seem to change it.
            has_given = self.solved.digest.varying(call) or look.titled
            found = nodes.state_picture(state, look)
            given = nodes.stacked([found, given], look) if has_given else found
        if left:
            after = nodes.state_picture(left, look, RESULT, {**call.given, **call.outer})
            result = nodes.stacked([result, after], look) if result else after
        return nodes.call_picture(self.say, visit, given, result, look, failed)

    def __also_left(self, call: Call) -> dict[str, Any]:
        """The arguments that a traced call changed, if it also returned a number or a word."""
        digest = self.solved.digest
        if not self.solved.traced or self.returns_nothing(call) or type(call.returned) not in ATOMS:
            return {}
        names = (name for name in self.__changed_arguments(call) if name not in digest.spanned)
        return {name: call.changed[name] for name in names}

    def __bare_given(self, call: Call, look: Look) -> Picture:
        if self.solved.traced and not self.solved.digest.varying(call):
            return centred(f"{call.rule.name}()", SIZE)
        text, names = self.label(call), list(self.solved.digest.varying(call))
        if len(names) == 1 and self.__state(call) and type(call.given[names[0]]) in ATOMS:
            text = f"{names[0]}={text}"
        return centred(f"{call.rule.name}: {text}" if look.titled else text, SIZE)

    def __result_in(self, look: Look, call: Call) -> Picture | None:
        if look.miniature and not self.solved.digest.bounds:
            return self.__plain_result(call, look.miniature)
        result = self.result_picture(call)
        if look.bare and result and (result.height > CELL or result.width > WIDEST_BARE_RESULT):
            return None if self.returns_nothing(call) else centred(brief(call.returned, 14), SIZE)
        return result

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        """The call for a slide of its own. `side` is a hint."""
        return fit(nodes.framed(self.picture(visit)), 1000, 700, most=1.5)

    def tree_thumbnails(self) -> Thumbnails | None:
        """How to draw a call at any size, for a tree of those in place of arguments and results."""
        return None

    def small_case(self, visit: Visit, side: float, is_whole: bool) -> Picture:
        """The call as a lesson's smallest case, which `is_whole` if it is a problem of its own."""
        return self.thumbnail(visit, side)

    def question(self, visit: Visit, side: float) -> Picture:
        """A picture of the call without its answer."""
        return nodes.framed(self.given_picture(visit.call, Look()))

    # Its steps

    def steps(self, max_depth: int) -> Iterator[Step]:
        """The steps of the run: entering and leaving each call, and each line that has a sentence.

        If the plugin's words have no steps, those are the lines that write, compare or print.
        """
        steps = call_steps(self.solved.root, max_depth, self.solved.root.call.timeline is not None)
        if not self.say.has_any("steps"):
            return (s for s in steps if not s.moment or narration.line_sentence(self.say, s.moment))
        return (s for s in steps if (self.worded(s) if s.moment else not self._is_told_already(s)))

    def _is_told_already(self, step: Step) -> bool:
        """Whether a call ends with a `return` line that has a sentence of its own."""
        call = step.stack[-1].call
        last = call.last_line
        if step.kind not in ("base", "combine") or last is None:
            return False
        is_worded = self.say.has(f"steps.{last.place.tag}") and last.code.returns_at(last.line)
        return is_worded and not any(site and site.place == last.place for site in call.sites)

    def tag(self, step: Step) -> str:
        """The name of the step: the tag of its line, or else its kind, such as "call".

        Its sentence is `steps.NAME` in the plugin's words, and the lines with that tag are lit.
        A case may follow the name, as in "compare.less".
        """
        return self.drawing.tag(step)

    def terms(self, step: Step) -> dict[str, Any]:
        """The fields that a step's sentence may have: the call's variables, and its `result`."""
        return as_terms({"result": step.call.returned, **step.variables})

    def worded(self, step: Step) -> str:
        """The step's sentence in the plugin's words, or nothing if they have none for it."""
        if not (step.stack and self.say.has(key := f"steps.{self.tag(step)}")):
            return ""
        return plain(self.say.sentences(self.say.each(key, **self.terms(step))))

    def count_steps(self, max_depth: int) -> int:
        """How many steps are shown."""
        if self.solved.root.call.timeline is None:
            return 2 * self.solved.count_calls(max_depth)
        return sum(1 for _ in self.steps(max_depth))

    def shows(self, step: Step) -> bool:
        """Whether the step gets a frame."""
        return True

    def sentence(self, step: Step) -> str:
        return self.worded(step) or self._general_sentence(step)

    def _general_sentence(self, step: Step) -> str:
        if step.moment:
            return narration.line_sentence(self.say, step.moment)
        call = step.stack[-1].call
        changes = self.__all_changes(call)
        # A memo's hit and a dead end make no calls, but they are no base cases.
        # Nor is the one call of a program that is written in loops.
        is_alone = call is self.solved.root.call
        if (
            step.kind == "base"
            and self.solved.traced
            and (is_alone or self.__question(call) in self.__divided)
        ):
            step = step._replace(kind="combine")
        return narration.call_sentence(
            self.say, step, self.short_text(call), changes, self.returns_nothing(call)
        )

    def __question(self, call: Call) -> tuple[object, str]:
        """A call's function, and its arguments other than the arrays that the calls write."""
        written = self.solved.arrays.written.values()
        apart = [name for name, array in arrays_of(call).items() if array in written]
        given = self.solved.digest.varying(call)
        return call.rule, self.__listed(call, {n: v for n, v in given.items() if n not in apart})

    @cached_property
    def __divided(self) -> set[tuple[object, str]]:
        """The questions, other than empty ones, for which some call made calls of its own."""
        questions = (self.__question(call) for call in self.solved.digest.calls if call.children)
        return {question for question in questions if question[1]}

    def short_text(self, call: Call) -> str:
        """The call without the names of its arguments, for a sentence or a stack."""
        return nodes.call_text(call.rule.name, self.solved.digest.varying(call))

    def stack_text(self, visit: Visit) -> str:
        return self.short_text(visit.call)

    def step_picture(self, step: Step, width: float) -> Picture:
        """The values as the step leaves them."""
        return variables.variables_picture(self.say, step, width)

    def step_figure(self, step: Step, width: float, height: float) -> Picture | None:
        """One figure of this size, in place of the tree and the values."""
        return None

    def running_line(self, step: Step) -> str:
        """For a rule without tags: part of the line to light, if it was not observed."""
        return ""

    def step_title(self, step: Step) -> str:
        """What the running call is doing, if that is worth adding to the step's title."""
        return ""

    def headline(self, step: Step) -> str:
        """What happens in the step, in a few words, for the title of its slide in a lesson."""
        own = self.drawing.headline(step) or self.worded_headline(step, self.terms(step))
        return own or self.general_headline(step)

    def general_headline(self, step: Step) -> str:
        sentence = self.drawing.sentence(step) or self.sentence(step)
        return narration.headline(self.say, step, self.short_text(step.call), sentence)

    def worded_headline(self, step: Step, fields: Mapping[str, Any]) -> str:
        """The plugin's entry `titles.NAME` for the step, with its case or else without."""
        tag = self.tag(step)
        keys = filter(self.say.has, [f"titles.{tag}", f"titles.{tag.partition('.')[0]}"])
        return next((plain(self.say(key, **fields)) for key in keys), "")

    def step_count(self, step: Step) -> str:
        """What has been counted up to this step."""
        return ""

    # The answer

    @property
    def paints_answer(self) -> bool:
        """Whether the answer is drawn as a board, by the plugin's Drawing."""
        if not self.solved.has_table:
            return False
        rows, cols = self.solved.grid.shape
        if self.solved.traced and not self.painter.windowed and _are_records(self.solved.answer):
            return False
        if rows > answer.MOST_ROWS or cols > answer.LONGEST_ROW or self.painter.windowed:
            return True
        return not self.solved.traced and (rows > 1 or type(self.drawing) is not Drawing)

    @cached_property
    def __rearranged(self) -> Rearranged | None:
        """The list that stands for the answer of a traced run that ended, and returned nothing."""
        solved = self.solved
        if not solved.traced or solved.traced.error or solved.answer is not None:
            return None
        return solved.arrays.rearranged()

    @property
    def __collected(self) -> dict[str, Any]:
        """What the calls of a traced run gathered or counted, unless it was cut short."""
        traced = self.solved.traced
        return self.solved.digest.collectors if traced and not traced.error else {}

    def answer_picture(self, grow: bool = False) -> Picture:
        if self.paints_answer:
            if grow:
                check_size(self.painter.window)
            table = self.painter.board(width=WIDEST_ANSWER, grow=grow).picture
            return (
                table if self.painter.windowed else self.drawing.answer_picture(self.painter, table)
            )
        solved = self.solved
        if rearranged := self.__rearranged:
            items = answer.rearranged_picture(self.say, rearranged, WIDEST_ANSWER)
            counts = {name: n for name, n in self.__collected.items() if type(n) is int}
            if not counts:
                return items
            return column(
                [items, fit(answer.left_picture(self.say, counts), WIDEST_ANSWER)], 24, 0.5
            )
        if solved.traced and (solved.answer is None or solved.traced.error):
            output = printed_lines(all_printed(solved.root.call))
            if output:
                return answer.output_picture(output)
            if self.__collected:
                return fit(answer.left_picture(self.say, self.__collected), WIDEST_ANSWER, most=2)
            return self.thumbnail(solved.root, 0)
        return fit(answer.answer_picture(snapshot(solved.answer)), WIDEST_ANSWER, most=2)

    def answer_figure(self, width: float, height: float) -> Picture:
        """The answer, drawn for a part of a slide."""
        return fit(self.answer_picture(), width, height)

    def working(self) -> list[str]:
        """How the first call came to the answer, for the key to an exercise."""
        steps = filter(self.shows, self.steps(1))
        if self.say.has_any("steps"):
            steps = filter(_is_own_or_an_ending, steps)
        else:
            steps = filter(lambda step: not step.moment, steps)
        told = (self.drawing.sentence(step) or self.sentence(step) for step in steps)
        return list(islice(told, MOST_WORKING))

    def answer_lines(self) -> Iterable[Line]:
        solved = self.solved
        if rearranged := self.__rearranged:
            return answer.answer_lines(rearranged.after)
        if solved.traced and (solved.answer is None or solved.traced.error):
            return [self.line(solved.root), *printed_lines(all_printed(solved.root.call))]
        if not solved.has_table or solved.traced:
            return answer.answer_lines(solved.answer)
        check_size(self.painter.window)
        return printed(self.painter, solved.grid, self.painter.window)

    def answer_table(self) -> Table:
        if rearranged := self.__rearranged:
            return answer.shaped_table(rearranged.after)
        if not self.solved.has_table:
            return answer.answer_table(self.solved.answer)
        window = self.painter.window
        check_size(window)
        bands = self.solved.evaluator.bands(self.solved.grid, window)
        named = partial(with_headings, self.drawing, bands, window)
        has_headings = self.drawing.column_heading(window.col) is not None
        return Table(bands, shape=window.shape, for_people=named if has_headings else None)

    def answer_fields(self) -> dict[str, Any]:
        """What JSON has besides the summary and the table."""
        return self.drawing.fields()

    def legend(self) -> Picture:
        has_own = type(self.drawing).legend is not Drawing.legend
        return self.drawing.legend() if has_own or self.paints_answer else Picture(0, 0)

    def problem_picture(self, grow: bool = False) -> Picture:
        """The problem without its answer."""
        if not self.solved.recursive:
            return label("?", 90)
        call = self.solved.root.call
        given = nodes.arguments_picture(call.given, call.rule.name, Look())
        whole = row([nodes.framed(given), pointer(60), label("?", 60)])
        return fit(whole, WIDEST_ANSWER, most=1.5)

    def problem_figure(self, width: float, height: float) -> Picture:
        """The problem, drawn for a part of a slide."""
        return fit(self.problem_picture(), width, height)

    def window_task(self) -> str:
        """What an exercise asks for, if that is only a part of the table."""
        if not self.painter.windowed:
            return ""
        say, (row, col, height, width) = self.say, self.painter.window
        return say(
            "slides.exercise.some-rows",
            rows=self.solved.grid.shape[0],
            base=say.base,
            top=row + say.base,
            bottom=row + height - 1 + say.base,
            left=col + say.base,
            right=col + width - 1 + say.base,
        )

    def problem_lines(self) -> Iterable[Line]:
        return [self.text(self.solved.root)] if self.solved.recursive else []

    # Figures of its own, with their sentences. With None, the view draws the calls.

    def rule_parts(self) -> Parts | None:
        """The first call's division, for the rule view and for a lesson's idea."""
        return None

    def level_parts(self, depth: int) -> Parts | None:
        """The run as far as this depth. A kind gives this for every depth or for none."""
        return None

    def highlighted_level(self, visit: Visit, depth: int) -> Parts | None:
        """Those parts with a ring round one call, or None if the kind cannot mark it."""
        return None

    def level_order(self, deepest: int) -> Sequence[int]:
        """The depths whose `level_parts` are shown, in order."""
        return range(deepest + 1)
