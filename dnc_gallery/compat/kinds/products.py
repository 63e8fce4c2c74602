"""A kind for rules that multiply two things from fewer products of their parts than one expects."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from dnc_gallery.compat.kinds.illustrated import Illustrated
from dnc_gallery.kinds.lists import HEIGHT, WIDTH
from dnc_gallery.kinds.plain.nodes import Look
from dnc_gallery.kinds.products import Multiplying, level_caption
from dnc_gallery.kinds.step import Step
from dnc_gallery.record.calls import Call
from dnc_gallery.record.visits import Visit
from dnc_gallery.scene import slides
from dnc_gallery.scene.picture import Picture, fit
from dnc_gallery.scene.view import Frame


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

    @cached_property
    def _multiplying(self) -> Multiplying:
        equation = self.equation

        class Own(Multiplying):
            def equation(self, call: Call, size: float, is_solved: bool = True) -> Picture:
                return equation(call, size, is_solved)

        return Own(
            factors=self.factors,
            product=self.product,
            usual_count=0,  # a subclass with a rule figure of its own need not have one
            usual_formulas=lambda run: self.usual_formulas(),
            product_formulas=self.product_formulas,
            joining_formulas=lambda run, call: self.joining_formulas(call),
            in_numbers=self.in_numbers,
            value_text=self.value_text,
            division=lambda run: self.division(),
        )

    @property
    def abridges_problem(self) -> bool:
        return not self.is_small

    def equation(self, call: Call, size: float, is_solved: bool = True) -> Picture:
        return Multiplying.equation(self._multiplying, call, size, is_solved)

    def given_picture(self, call: Call, look: Look) -> Picture:
        return self._multiplying.card(self._as_run, call).given or super().given_picture(call, look)

    def rule_figure(self) -> Frame | None:
        if not self.is_small:
            return None
        parts = replace(self._multiplying, usual_count=self.usual_count()).split(self._as_run)
        return self._laid_out(parts, slides.rule)

    def working(self) -> list[str]:
        if not (self.is_small and (root := self.root).children):
            return []
        pairs = zip(self.product_formulas(root), map(self.value_text, root.children), strict=True)
        products = [" = ".join(filter(None, pair)) for pair in pairs]
        return [*products, self.say("common.semicolon").join(self.joining_formulas(root))]

    def level(self, depth: int, width: float, height: float) -> Picture:
        return self._multiplying.level(self._as_run, depth, width, height)

    def level_caption(self, depth: int) -> str:
        return level_caption(self._as_run, depth)

    def tell(self, step: Step) -> str:
        return self._multiplying.tell(self._as_run, step)

    def scene(self, step: Step, width: float, height: float) -> Picture:
        return self._multiplying.step(self._as_run, step, width, height)

    def short_text(self, call: Call) -> str:
        return self._multiplying.name(self._as_run, call).text or super().short_text(call)

    def label(self, call: Call) -> str:
        return self._multiplying.name(self._as_run, call).label

    def thumbnail(self, visit: Visit, side: float) -> Picture:
        if not self.is_small:
            return super().thumbnail(visit, side)
        return fit(self.equation(visit.call, 40), WIDTH, HEIGHT)
