"""How an algorithm's tables look, and what is said of them. A plugin overrides what it likes.

A Drawing paints a Patch, so that one drawing serves the answer, each step and each thumbnail.
"""

from collections.abc import Sequence
from typing import Any

from dnc_gallery.geometry import Cell, Shape
from dnc_gallery.grid.grid import Grid
from dnc_gallery.kinds.grid.patch import Patch
from dnc_gallery.kinds.solved import Solved
from dnc_gallery.kinds.step import Step
from dnc_gallery.loading import on_first_use
from dnc_gallery.notation import plain
from dnc_gallery.parts.squares import SHADES, Fills, crossed, labels, squares
from dnc_gallery.record.snapshots import same
from dnc_gallery.scene.marks import Colour, Mark
from dnc_gallery.scene.picture import Picture, rectangle, swatch, table
from dnc_gallery.scene.words import Words, number_text

with on_first_use(globals()):
    from dnc_gallery.kinds.summary import call_facts, call_summary
    from dnc_gallery.kinds.terms import as_terms


class Drawing:
    """A table of numbers, shaded by value. Keyword-only arguments of `__init__` are options."""

    shown_in = ""  # the name of the view, once the host has set it
    square_cells = False  # if not, cells widen to hold their labels
    labelled = True  # whether cells show their values, unless the user says otherwise
    name_columns = 0  # how many of the first columns name the rows, and so do not scroll away
    grows_in_place = True  # if not, the levels view enlarges each sub-problem to full size
    shades: Sequence[Colour] = SHADES
    value_range: tuple[int, int] | None = None  # that the shades span; by default, the table's

    def __init__(self, solved: Solved, say: Words) -> None:
        self.solved = solved
        self.say = say.borrowing(*type(self).__mro__)

    def subject(self) -> str:
        """What follows the algorithm's name in a title."""
        solved = self.solved
        if solved.fills_grid:
            return self.say.value(solved.grid.shape)
        size = solved.size_of(solved.root.call) if solved.has_record else ()
        if not size:
            return self.say("figures.subject.example")
        if len(size) == 1 and not same(solved.root.call.given.get("n", size[0]), size[0]):
            return self.say("figures.subject.size", n=size)  # the rule has its own n
        return self.say.value(size) if len(size) == 2 else f"n = {self.say.value(size)}"

    def facts(self) -> dict[str, Any]:
        """The facts of the summary, as JSON has them."""
        solved = self.solved
        facts: dict[str, Any] = {}
        if solved.has_table:
            facts["rows"], facts["columns"] = solved.grid.shape
        return facts if solved.fills_grid else facts | call_facts(solved)

    def fields(self) -> dict[str, Any]:
        """What JSON has besides the summary and the table."""
        solved = self.solved
        fields = {} if isinstance(solved.answer, Grid) else {"answer": solved.answer}
        if solved.traced:
            fields["arrays"] = solved.arrays.as_data()
        return fields

    def summary(self) -> str:
        if not self.solved.fills_grid:
            return call_summary(self.say, self.solved, self._worded_outcome())
        rows, cols = self.solved.grid.shape
        if rows == 1:
            return self.say("figures.count.numbers", n=cols)
        return self.say("common.table-of", size=(rows, cols))

    def _own_words(self, key: str, **fields: Any) -> str:
        """An entry of the plugin's words, or nothing if they lack it."""
        return self.say.sentences(self.say.each(key, **fields))

    def _worded_outcome(self) -> str:
        has_none = self.solved.answer is None and self.say.has("outcome.none")
        if not self.say.has(key := "outcome.none" if has_none else "outcome"):
            return ""
        return plain(self._own_words(key, **self.terms()))

    def advice(self) -> str:
        """What the command line adds to the summary, such as an option that would help."""
        return ""

    def terms(self) -> dict[str, Any]:
        """The fields that the lesson's sentences may have: the options, and `answer`."""
        return as_terms({**self.solved.options, "answer": self.solved.answer})

    def problem(self) -> list[str]:
        """Paragraphs that set the problem. With none, the algorithm's description does."""
        return self.say.each("lesson.problem", **self.terms())

    def base_case(self) -> list[str]:
        return self.say.each("lesson.base-case", **self.terms()) or [
            self.say("slides.idea.base-case"),
            self.say("slides.idea.one-level-up"),
        ]

    def rule_notes(self) -> list[str]:
        """What the rule view says, besides what it reads from the rule."""
        return self.say.each("lesson.idea", **self.terms())

    def part_name(self, shape: Shape) -> str:
        """What the rule view calls a sub-problem."""
        return self.say.value(shape)

    def sentence(self, step: Step) -> str | None:
        """What a step did, if there are better words than the general ones."""
        return None

    def headline(self, step: Step) -> str | None:
        """The title of a step's slide, where the entry `titles.NAME` will not do."""
        return None

    def tag(self, step: Step) -> str:
        """The name of the step, which chooses its sentence and its lines. See `Kind.tag`."""
        return step.tag if step.moment else step.kind

    def line_of(self, step: Step) -> str:
        """For a grid's rule without tags: part of the line that made this step."""
        return ""

    def work_unit(self) -> tuple[str, int]:
        """What to call the rule's work, and how many written cells make one unit of it."""
        usual = "figures.unit.cells" if self.solved.fills_grid else "figures.unit.work"
        return self._own_words("count.name") or self.say(usual), 1

    def cell_text(self, value: Any) -> str:
        return number_text(value)

    def unfilled_text(self) -> str:
        """The label of a cell of the answer that the rule leaves blank."""
        return self.cell_text(0)

    def column_heading(self, col: int) -> str | None:
        """The heading of a column. With None, the rows and the columns are numbered."""
        return None

    def fills(self, patch: Patch) -> Fills:
        """The colours of the cells, in figures and on a terminal."""
        return Fills(patch.shades(len(self.shades)), self.shades)

    def paint(self, patch: Patch) -> list[Mark]:
        """Paint the cells and the lines between them. The host adds the frame and the headings."""
        return [*self.paint_cells(patch), *patch.splits(), *self.paint_labels(patch)]

    def paint_cells(self, patch: Patch) -> list[Mark]:
        """Paint the cells: as squares where there is room, and else as a bitmap."""
        if patch.vast:
            return [rectangle(box, "block-a") for box in patch.finished_boxes()]
        return squares(patch, self.fills(patch), patch.filled | patch.finished)

    def paint_labels(self, patch: Patch) -> list[Mark]:
        return labels(patch, self.fills(patch), self.texts(patch)) if patch.text_size else []

    def paint_given(self, patch: Patch, cell: Cell) -> list[Mark]:
        """Mark a Cell that is an argument of a call."""
        return crossed(patch, cell)

    def texts(self, patch: Patch) -> list[list[str]]:
        """The label of each cell."""
        empty = self.unfilled_text() if patch.finished else ""
        text = number_text if patch.brief else self.cell_text
        return [
            [text(value) if filled else empty for value, filled in zip(*pair, strict=True)]
            for pair in zip(patch.values.tolist(), patch.filled.tolist(), strict=True)
        ]

    def answer_picture(self, stage: Any, table: Picture) -> Picture:
        """The result view: the whole table, and anything that belongs beside it.

        `stage` is a Stage, which cannot be named here since it holds a Drawing.
        """
        return table

    def legend(self) -> Picture:
        low, high = self.value_range or self.solved.grid.span or (0, 0)
        ends = {low: self.shades[0], high: self.shades[-1]}
        rows: list[list[str | Picture]] = [
            [swatch(fill), self.say.value(value)] for value, fill in ends.items()
        ]
        return table(["", self.say("figures.column.value")], rows)
