"""The figures and steps of a rule that multiplies from fewer products than the usual way needs."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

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
    SENTENCE_SIZE,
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
    wrapped_rows,
)
from dnc_gallery.scene.view import Parts

MOST_CARDS, TALL = 64, 850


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
            solved=lambda width, height: fit(self.equation(call, 40), WIDTH, HEIGHT),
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
            names.insert(0, formula.partition(" = ")[0])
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
                return say("products.steps.solve", name=name.partition(" = ")[0])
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
        top = fit(self.equation(call, 52, has_ended), width, height * 0.3)
        if not call.children or (step.kind == "solve" and lit is None):
            return top
        formulas, joins = self.product_formulas(call), self.joining_formulas(run, call)
        size = min(42, (height - top.height - 40) / (len(formulas) + len(joins)) / 1.4)
        lines = []
        for number, (formula, child) in enumerate(zip(formulas, call.children, strict=True)):
            numbers = self.value_text(child) if number < done else ""
            colour = "depth1" if number == lit else "accent-a" if number < done else "muted"
            lines.append(
                label(within(f"{formula} = {numbers}" if numbers else formula, 40), size, colour)
            )
        parts = [top, column(lines, 0), _lines(joins if has_ended else (), size, "depth1")]
        return boxed(column(parts, 18), width, height, (0, 0))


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
