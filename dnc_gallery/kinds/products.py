"""The figures and steps of a rule that multiplies from fewer products than the usual way needs."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from dnc_gallery.kinds.drawn import Card, Name, Shown, Told
from dnc_gallery.kinds.figures import Figures, Written
from dnc_gallery.kinds.level_words import sizes_text
from dnc_gallery.kinds.lists import HEIGHT, WIDTH
from dnc_gallery.kinds.run import Run
from dnc_gallery.kinds.step import Step
from dnc_gallery.record.calls import Call
from dnc_gallery.scene.lettering import text_width, within
from dnc_gallery.scene.marks import Box, Colour, Text
from dnc_gallery.scene.picture import (
    LINE_HEIGHT,
    SENTENCE_SIZE,
    SMALLEST_SIZE,
    Picture,
    badge,
    boxed,
    centred,
    column,
    fit,
    label,
    paragraph,
    rectangle,
    row,
    rows_of,
    wrapped_rows,
)
from dnc_gallery.scene.view import Parts

MOST_CARDS, TALL = 64, 850
LARGEST_FORMULA, STEP_GAP = 56, 24


@dataclass(frozen=True, kw_only=True)
class Multiplying:
    """How a plugin draws the factors and the product of a call, and writes its formulas."""

    factors: Callable[[Call, float], Sequence[Picture]]  # with text of that size
    product: Callable[[Call, float], Picture]
    usual_count: int
    usual_formulas: Callable[[Run], Sequence[str]]
    product_formulas: Callable[[Call], Sequence[str]]  # one for each of the call's own calls
    joining_formulas: Callable[[Run, Call], Sequence[str]]
    in_numbers: Callable[[Call], str]  # as "2 × 3 = 6"; empty if that would be too long
    value_text: Callable[[Call], str]  # what follows a formula, once its product is known
    division: Callable[[Run], str]  # the sentence of the first step
    parts_text: Callable[[Call], str] | None = None  # what the letters in its formulas stand for
    pending_formulas: Callable[[Run, Call], Sequence[str]] | None = None  # the joining, in letters

    def figures(self) -> Figures:
        """The plugin's Figures. It adds `problem` and `answer` with `dataclasses.replace`."""
        return Figures(
            text=Written(is_abridged=True),
            whole=None,
            split=self.split,
            level=lambda run, depth: Shown(
                partial(self.level, run, depth), [level_caption(run, depth)]
            ),
            step=lambda run, step: partial(self.step, run, step),
            tell=self._told,
            name=self.name,
            card=self.card,
            work_is_exact=True,
        )

    def pair(self, call: Call, size: float, sign_size: float, gap: float) -> Picture:
        left, right = self.factors(call, size)
        return row([left, centred("×", sign_size), right], gap)

    def equation(self, call: Call, size: float, is_solved: bool = True) -> Picture:
        left, right = self.factors(call, size)
        answer = self.product(call, size) if is_solved else centred("?", size * 1.3)
        return row([left, centred("×", size), right, centred("=", size), answer], size / 3)

    def card(self, run: Run, call: Call) -> Card:
        if not run.is_small:
            return Card()
        return Card(
            self.pair(call, 30, 30, 8),
            solved=lambda width, height: fit(self.equation(call, 56), WIDTH, HEIGHT),
        )

    def name(self, run: Run, call: Call) -> Name:
        sides = "×".join(map(str, run.size_of(call)))
        if not run.is_small:
            return Name(label=sides)
        factors = self.in_numbers(call).partition(" = ")[0]
        text = f"{call.rule.name}({factors or run.say.value(run.size_of(call))})"
        return Name(text, factors.replace(" ", "") or sides)

    def _ways(self, run: Run) -> tuple[str, str]:
        return (
            run.say("products.usual-way", n=self.usual_count),
            run.say("products.better-way", n=len(run.root.children)),
        )

    def split(self, run: Run) -> Parts:
        say, notes = run.say, run.drawing.rule_notes()
        told = [*notes, *(say("common.sentence", text=text) for text in self._ways(run))]
        return Parts(
            figure=partial(self._low_split, run),
            sentences=notes,
            caption=say.sentences(told),
            annotated=partial(self._tall_split, run, notes),
        )

    def _tall_split(self, run: Run, notes: Sequence[str]) -> Picture:
        """Draw the usual way's formulas beside the better way's, to fill a slide."""
        root, half = run.root, WIDTH / 2 - 30
        first, second = (
            row([badge(n, side=48), label(text, SENTENCE_SIZE)], 16)
            for n, text in enumerate(self._ways(run), 1)
        )
        usual = [
            fit(self.pair(root, 52, 40, 14), half, 250),
            first,
            _lines(self.usual_formulas(run), SENTENCE_SIZE),
            *(paragraph(note, half, SENTENCE_SIZE, "depth1") for note in notes),
        ]
        better = [
            second,
            _lines(self.product_formulas(root), SENTENCE_SIZE, "accent-a"),
            _lines(self.joining_formulas(run, root), SENTENCE_SIZE),
        ]
        return row([fit(column(side, 28), half, TALL) for side in (usual, better)], 60, 1)

    def _low_split(self, run: Run, width: float, height: float) -> Picture:
        """Draw both ways' formulas for a lesson, whose slide needs room for a sentence too."""
        root, size, (usual_way, better_way) = run.root, 36, self._ways(run)
        usual = [
            label(usual_way, SENTENCE_SIZE),
            _lines(self.usual_formulas(run), size),
            fit(self.pair(root, 34, 34, 14), width / 2.6, 220),
        ]
        products = _lines(self.product_formulas(root), size, "accent-a")
        joins = _lines(self.joining_formulas(run, root), size)
        is_tall = products.height + joins.height > 400
        better = [
            label(better_way, SENTENCE_SIZE),
            row([products, joins], 50, 1) if is_tall else column([products, joins], 24),
        ]
        return row([column(usual, 24), column(better, 24)], 70, 0)

    def level(self, run: Run, depth: int, width: float, height: float) -> Picture:
        """The products at one depth, with a row for each caller while all fit."""
        calls = run.by_depth[depth]
        if not depth:
            return fit(self.equation(run.root, 44), width, height)
        callers = [call for call in run.by_depth[depth - 1] if call.children]
        if len(callers) == 1:
            names = self.product_formulas(callers[0])
            cards = [
                column([centred(name, 30, "accent-a"), self.equation(call, 30)], 6, 0.5)
                for name, call in zip(names, calls, strict=True)
            ]
            return fit(wrapped_rows(cards, width, 60, 40), width, height, most=1.5)
        texts = [[self.in_numbers(call) for call in caller.children] for caller in callers]
        if len(calls) <= MOST_CARDS and all(map(all, texts)):
            return _bands(texts, width, height)
        cards = [self.equation(call, 26) for call in calls[:MOST_CARDS]]
        while True:
            left_out = len(calls) - len(cards)
            more = run.say("common.and-more", n=left_out) if left_out else ""
            whole = wrapped_rows([*cards, centred(more, 30, "muted")], width, 50, 24)
            if whole.height <= height or len(cards) == 1:
                return fit(whole, width, height)
            cards.pop()

    def _told(self, run: Run, step: Step) -> Told | None:
        if not (sentence := self.tell(run, step)):
            return None
        names = [self.in_numbers(step.call).partition(" = ")[0]]
        if step.path:
            formula = self.product_formulas(step.stack[-2].call)[step.path[-1]]
            names.insert(0, _name_in(formula))
        product = " = ".join(filter(None, names))
        key = f"products.titles.{step.kind}" + ("" if product else ".whole")
        headline = run.say(key, product=product)
        return Told(sentence=sentence, headline=headline)

    def tell(self, run: Run, step: Step) -> str:
        say, call = run.say, step.call
        # The formula by which its caller knows the running call.
        name = self.product_formulas(step.stack[-2].call)[step.path[-1]] if step.path else ""
        if step.kind == "call" and call.children:
            return say("products.steps.split", name=name) if name else self.division(run)
        if step.kind == "base":
            if numbers := self.in_numbers(call) or name:
                return say("products.steps.base", numbers=numbers)
            return say("products.steps.base-alone")
        if step.kind == "solve":
            if name:
                return say("products.steps.solve", name=_name_in(name))
            return say("products.steps.solve-first")
        if step.kind == "combine":
            return say("products.steps.combine", n=len(call.children))
        return ""

    def step(self, run: Run, step: Step, width: float, height: float) -> Picture:
        """Draw the running call over its formulas. One that is not opened lights its caller's."""
        call, done, lit = step.call, step.begun, None
        if step.kind in ("base", "solve") and step.path:
            call, done, lit = step.stack[-2].call, step.path[-1] + 1, step.path[-1]
        has_ended = step.kind != "call" and lit is None
        if not call.children or (step.kind == "solve" and lit is None):
            return boxed(self.equation(call, 80, has_ended), width, height)
        top, progress = (
            self._heading(call, has_ended, width, height),
            _Progress(done, lit, has_ended),
        )
        draw = self._in_lines if all(map(self.value_text, call.children)) else self._in_pictures
        working = draw(run, call, progress, width, height - top.height - STEP_GAP)
        return boxed(column([top, working], STEP_GAP), width, height, (0, 0))

    def _heading(self, call: Call, has_ended: bool, width: float, height: float) -> Picture:
        """The call's equation. Room is kept for its product, unless that leaves it too small."""
        solved = self.equation(call, 60)
        size = 60 * min(1, width / solved.width, height * 0.3 / solved.height)
        if size < SMALLEST_SIZE:
            return fit(self.equation(call, 30, has_ended), width, height * 0.42)
        tall = self.equation(call, size, is_solved=False).height
        return boxed(self.equation(call, size, has_ended), width, tall, (0, 0.5))

    def _joining(self, run: Run, call: Call, has_ended: bool, size: float) -> list[Picture]:
        if has_ended:
            return [label(text, size, "depth1") for text in self.joining_formulas(run, call)]
        pending = self.pending_formulas(run, call) if self.pending_formulas else ()
        return [label(text, size, "muted") for text in pending]

    def _in_lines(
        self, run: Run, call: Call, progress: _Progress, width: float, height: float
    ) -> Picture:
        """Each product with its numbers, and then the joining. All keep the size of the end."""
        formulas = self.product_formulas(call)
        worked = [
            within(f"{formula} = {self.value_text(child)}", 40)
            for formula, child in zip(formulas, call.children, strict=True)
        ]
        letters = [self.parts_text(call)] if self.parts_text else []
        joins = self.joining_formulas(run, call)
        across = 2 if len(joins) > 3 else 1
        count = len(letters) + len(worked) + math.ceil(len(joins) / across)
        tallest = (height - 2 * STEP_GAP) / count / LINE_HEIGHT
        widths = [*map(text_width, letters + worked), *(text_width(t) * across for t in joins)]
        size = min(LARGEST_FORMULA, tallest, (width - STEP_GAP) / max(widths))
        leading = min(size / 3, (tallest - size) * LINE_HEIGHT)
        products = [
            label(worked[number] if number < progress.done else text, size, progress.colour(number))
            for number, text in enumerate(formulas)
        ]
        joining = self._joining(run, call, progress.has_ended, size)
        if across > 1:
            cells = [boxed(line, width / across, line.height, (0, 0)) for line in joining]
            joining = [rows_of(cells, across, 0)]
        blocks = [label(text, size) for text in letters], products, joining
        return column([column(lines, leading) for lines in blocks if lines], STEP_GAP)

    def _in_pictures(
        self, run: Run, call: Call, progress: _Progress, width: float, height: float
    ) -> Picture:
        """For products that no line can hold: their formulas, over a row of those that are known.

        Beside the formulas stand the factors of the lit product, or else the joining.
        """
        formulas, results = (
            self.product_formulas(call),
            self._known(call, progress, width, height * 0.48),
        )
        lines = [label(text, 44, progress.colour(number)) for number, text in enumerate(formulas)]
        listed = fit(column(lines, 0), width / 2, height - results.height - STEP_GAP)
        if progress.lit is None:
            beside = column(self._joining(run, call, progress.has_ended, 44), 0)
        else:
            name = label(f"{_name_in(formulas[progress.lit])} =", 44, "depth1")
            beside = column([name, self.pair(call.children[progress.lit], 44, 44, 12)], 4)
        beside = boxed(beside, width - listed.width - 2 * STEP_GAP, listed.height)
        return column([row([listed, beside], 2 * STEP_GAP), results], STEP_GAP)

    def _known(self, call: Call, progress: _Progress, width: float, height: float) -> Picture:
        """The products in a row or two, if they can be read. Those to come are empty frames."""
        values = [self.product(child, 40) for child in call.children]
        widest, tallest = max(one.width for one in values), max(one.height for one in values)
        for lines in (1, 2):
            across = math.ceil(len(values) / lines)
            scale = min(1, (width / across - 16) / widest, (height / lines - 54) / tallest)
            if 40 * scale >= SMALLEST_SIZE:
                break
        else:
            return Picture(0, 0)
        cards = []
        for number, formula in enumerate(self.product_formulas(call)):
            value = fit(values[number], values[number].width * scale)
            if number >= progress.done:
                frame = rectangle(Box(0, 0, value.width, value.height), None, "grid", 2)
                value = Picture(value.width, value.height, [frame])
            card = column([centred(_name_in(formula), 36, progress.colour(number)), value], 2, 0.5)
            cards.append(boxed(card, width / across, card.height))
        return rows_of(cards, across, 0)


class _Progress(NamedTuple):
    """How many of a call's products are known, and which of them has just been found."""

    done: int
    lit: int | None
    has_ended: bool

    def colour(self, number: int) -> Colour:
        if number == self.lit:
            return "depth1"
        return "accent-a" if number < self.done else "muted"


def _name_in(formula: str) -> str:
    return formula.partition(" = ")[0]


def level_caption(run: Run, depth: int) -> str:
    level = run.solved.levels[depth]
    return run.say("products.level", depth=depth, n=level.calls, size=sizes_text(run.say, level))


def _lines(texts: Sequence[str], size: float, colour: Colour = "ink") -> Picture:
    return column([label(text, size, colour) for text in texts], 0)


def _bands(texts: Sequence[Sequence[str]], width: float, height: float) -> Picture:
    """Each row of texts on a band of colour."""
    across = max(map(len, texts))
    ems = max(text_width(text) for line in texts for text in line) + 0.6
    size = min(56, width / across / ems, height / len(texts) / 2)
    whole = Picture(across * ems * size, len(texts) * size * 2)
    for down, line in enumerate(texts):
        band = Box(0, (down * 2 + 0.15) * size, whole.width, size * 1.7)
        whole.add([rectangle(band, "block-a")])
        whole.add(
            Text(text, (at + 0.5) * ems * size, band.centre[1], size)
            for at, text in enumerate(line)
        )
    return whole
