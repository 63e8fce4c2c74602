"""A kind for rules that multiply two things from fewer products of their parts than one expects."""

from __future__ import annotations

from collections.abc import Sequence

from dnc_gallery.compat.kinds.illustrated import HEIGHT, TALL, WIDTH, Illustrated
from dnc_gallery.kinds.level_words import sizes_text
from dnc_gallery.kinds.plain.nodes import Look
from dnc_gallery.kinds.step import Step
from dnc_gallery.record.calls import Call
from dnc_gallery.record.visits import Visit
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
from dnc_gallery.scene.view import Apart, Frame

MOST_CARDS = 64


class Products(Illustrated):
    """A subclass draws the factors and the product of a call, and writes its formulas."""

    work_is_exact = True

    def factors(self, call: Call, size: float) -> Sequence[Picture]:
        """With text of this size, and their parts told apart."""
        raise NotImplementedError

    def product(self, call: Call, size: float) -> Picture:
        raise NotImplementedError

    def usual_formulas(self) -> Sequence[str]:
        """The way that needs more products."""
        raise NotImplementedError

    def product_formulas(self, call: Call) -> Sequence[str]:
        """One for each of its calls."""
        raise NotImplementedError

    def joining_formulas(self, call: Call) -> Sequence[str]:
        raise NotImplementedError

    def usual_count(self) -> int:
        raise NotImplementedError

    def in_numbers(self, call: Call) -> str:
        """The call's product on one line, where its values are short enough for that."""
        return ""

    def value_text(self, call: Call) -> str:
        """What follows a formula, once its product is known."""
        return self.in_numbers(call)

    def division(self) -> str:
        return self.say("products.steps.split-first")

    def equation(self, call: Call, size: float, is_solved: bool = True) -> Picture:
        left, right = self.factors(call, size)
        answer = self.product(call, size) if is_solved else centred("?", size * 1.3)
        return row([left, centred("×", size), right, centred("=", size), answer], size / 3)

    def given_picture(self, call: Call, look: Look) -> Picture:
        if not self.is_small:
            return super().given_picture(call, look)
        left, right = self.factors(call, 30)
        return row([left, centred("×", 30), right], 8)

    def rule_figure(self) -> Frame | None:
        if not self.is_small:
            return None
        say, root, half = self.say, self.root, WIDTH / 2 - 30
        headings = [
            say("products.usual-way", n=self.usual_count()),
            say("products.better-way", n=len(root.children)),
        ]
        first, second = (
            row([badge(n, side=48), label(text, SENTENCE_SIZE)], 16)
            for n, text in enumerate(headings, 1)
        )
        notes = self.drawing.rule_notes()
        left, right = self.factors(root, 52)
        usual = [
            fit(row([left, centred("×", 40), right], 14), half, 250),
            first,
            _lines(self.usual_formulas(), SENTENCE_SIZE),
            *(paragraph(note, half, SENTENCE_SIZE, "depth1") for note in notes),
        ]
        better = [
            second,
            _lines(self.product_formulas(root), SENTENCE_SIZE, "accent-a"),
            _lines(self.joining_formulas(root), SENTENCE_SIZE),
        ]
        sides = [fit(column(side, 28), half, TALL) for side in (usual, better)]
        told = [*notes, *(say("common.sentence", text=text) for text in headings)]
        apart = Apart(self._both_ways, notes)
        return Frame(row(sides, 60, 1), say.sentences(told), apart=apart)

    def _both_ways(self, width: float, height: float) -> Picture:
        """Lower than the rule's figure, so that it leaves room for a sentence."""
        say, root, size = self.say, self.root, 36
        left, right = self.factors(root, 34)
        usual = [
            label(say("products.usual-way", n=self.usual_count()), SENTENCE_SIZE),
            _lines(self.usual_formulas(), size),
            fit(row([left, centred("×", 34), right], 14), width / 2.6, 220),
        ]
        products = _lines(self.product_formulas(root), size, "accent-a")
        joins = _lines(self.joining_formulas(root), size)
        is_tall = products.height + joins.height > 400
        better = [
            label(say("products.better-way", n=len(root.children)), SENTENCE_SIZE),
            row([products, joins], 50, 1) if is_tall else column([products, joins], 24),
        ]
        return row([column(usual, 24), column(better, 24)], 70, 0)

    def working(self) -> list[str]:
        if not (self.is_small and (root := self.root).children):
            return []
        pairs = zip(self.product_formulas(root), map(self.value_text, root.children), strict=True)
        products = [" = ".join(filter(None, pair)) for pair in pairs]
        return [*products, self.say("common.semicolon").join(self.joining_formulas(root))]

    def level(self, depth: int, width: float, height: float) -> Picture:
        """A row for each caller, while all fit."""
        calls = self.by_depth[depth]
        if not depth:
            return fit(self.equation(self.root, 44), width, height)
        callers = [call for call in self.by_depth[depth - 1] if call.children]
        if len(callers) == 1:
            names = self.product_formulas(callers[0])
            cards = [
                column([centred(name, 30, "accent-a"), self.equation(call, 30)], 6, 0.5)
                for name, call in zip(names, calls, strict=True)
            ]
            return fit(wrapped_rows(cards, width, 60, 40), width, height, most=1.5)
        texts = [[self.in_numbers(call) for call in caller.children] for caller in callers]
        if len(calls) <= MOST_CARDS and all(map(all, texts)):
            return _table(texts, width, height)
        cards = [self.equation(call, 26) for call in calls[:MOST_CARDS]]
        while True:
            left_out = len(calls) - len(cards)
            more = self.say("common.and-more", n=left_out) if left_out else ""
            whole = wrapped_rows([*cards, centred(more, 30, "muted")], width, 50, 24)
            if whole.height <= height or len(cards) == 1:
                return fit(whole, width, height)
            cards.pop()

    def level_caption(self, depth: int) -> str:
        return self.say(
            "products.level",
            depth=depth,
            n=self.levels[depth].calls,
            size=sizes_text(self.say, self.levels[depth]),
        )

    def _name(self, step: Step) -> str:
        """The formula by which its caller knows the running call."""
        return self.product_formulas(step.stack[-2].call)[step.path[-1]] if step.path else ""

    def tell(self, step: Step) -> str:
        say, call, name = self.say, step.stack[-1].call, self._name(step)
        if step.kind == "call" and call.children:
            if not name:
                return self.division()
            return say("products.steps.split", name=name)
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

    def scene(self, step: Step, width: float, height: float) -> Picture:
        """A call that is not opened is shown as a line of its caller."""
        call, done, lit = step.stack[-1].call, step.begun, None
        if step.kind in ("base", "solve") and step.path:
            call, done, lit = step.stack[-2].call, step.path[-1] + 1, step.path[-1]
        has_ended = step.kind != "call" and lit is None
        top = fit(self.equation(call, 52, has_ended), width, height * 0.3)
        if not call.children or (step.kind == "solve" and lit is None):
            return top
        formulas = self.product_formulas(call)
        joins = self.joining_formulas(call)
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

    def short_text(self, call: Call) -> str:
        if not self.is_small:
            return super().short_text(call)
        factors = self.in_numbers(call).partition(" = ")[0]
        return f"{call.rule.name}({factors or self.say.value(self.size(call))})"

    def label(self, call: Call) -> str:
        factors = self.in_numbers(call).partition(" = ")[0] if self.is_small else ""
        return factors.replace(" ", "") or "×".join(map(str, self.size(call)))

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        if not self.is_small:
            return super().thumbnail(visit, side)
        return fit(self.equation(visit.call, 40), WIDTH, HEIGHT)


def _lines(texts: Sequence[str], size: float, colour: Colour = "ink") -> Picture:
    return column([label(text, size, colour) for text in texts], 0)


def _table(texts: Sequence[Sequence[str]], width: float, height: float) -> Picture:
    across, ems = (
        max(map(len, texts)),
        max(text_width(text) for line in texts for text in line) + 0.6,
    )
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
