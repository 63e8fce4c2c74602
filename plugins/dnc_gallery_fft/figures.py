"""Even and odd halves, the roots of unity, and the butterflies."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any

from dnc_gallery import Picture, Step, TooLarge, picture
from dnc_gallery.toolkit import (
    Call,
    Illustrated,
    Look,
    Node,
    Part,
    Strip,
    Tone,
    Visit,
    item_lines,
    item_text,
    network,
    on_a_circle,
    parted,
    strips,
)
from dnc_gallery_fft.wording import MOST_TERMS, complex_text, polynomial_text, root_text
from dnc_gallery_fft.words import WORDS

HALVES: tuple[Tone, Tone] = "left", "right"
TRANSFORMS = "a", "b", "back"  # in the order in which the product makes them


class Figures(Illustrated):
    largest = 16
    work_is_exact = True
    marks_repeats = False  # halves are alike only by chance

    @property
    def is_small(self) -> bool:
        """If the coefficients were cut into pieces, the transforms are not the polynomials'."""
        return super().is_small and self.solved.details.pieces == 1

    @cached_property
    def _noise(self) -> float:
        """What is smaller than this is an error of rounding. It shrinks with the coefficients."""
        sides = self.solved.details.left, self.solved.details.right
        a, b = (min(1, max(map(abs, side)) or 1) for side in sides)
        return float(1e-9 * a * b)

    def _text(self, value: complex) -> str:
        return complex_text(value, self._noise)

    def key(self) -> Mapping[Tone, str]:
        return {"left": self.say("figure.even"), "right": self.say("figure.odd")}

    def _polynomials(self, answer: str, width: float) -> Picture:
        product = self.solved.details
        most = self.largest if self.is_small else MOST_TERMS
        texts = [
            f"A(x) = {polynomial_text(product.left, most)}",
            f"B(x) = {polynomial_text(product.right, most)}",
        ]
        lines = [picture.label(text, 42) for text in texts]
        return picture.fit(
            picture.column([*lines, picture.label(f"A(x)·B(x) = {answer}", 42, "depth1")], 4), width
        )

    def given(self, width: float, height: float) -> Picture:
        return self._polynomials("?", width)

    def problem_lines(self) -> Iterable[str]:
        return [*item_lines(self.solved.details.left), *item_lines(self.solved.details.right)]

    def outline(self, width: float, height: float) -> Picture:
        top = self._polynomials(polynomial_text(self.solved.answer), width)
        row = Strip(
            self.solved.answer, [Part(range(len(self.solved.answer)), "left")], numbered=True
        )
        return picture.column([top, strips(self.say, [row], width, height - 260)], 40)

    def whole(self, width: float, height: float) -> Picture:
        """Into values, multiplied point by point, and back."""
        first, second, back = self.root.children
        size, answer = self.problem_size, self.solved.answer
        columns = [
            [Node(root_text(k)) for k in range(size)],
            *(
                [Node(self._text(y), tone) for y in call.returned]
                for call, tone in zip((first, second), HALVES, strict=True)
            ),
            [Node(self._text(y), "done") for y in back.given["a"]],
        ]
        table = network(
            columns, ["x", "A(x)", "B(x)", "A(x)·B(x)"], min(width - 560, 1000), height - 220
        )
        circle = on_a_circle([root_text(k) for k in range(size)], ["done"] * size, 480)
        top = self._polynomials(polynomial_text(answer, self.largest), width)
        return picture.column([top, picture.row([circle, table], 60)], 24, 0.5)

    def _columns(
        self, transform: Call, done: Mapping[Call, Any], lit: tuple[Call, int] | None = None
    ) -> dict[str, list[Node]]:
        """The values at each length, by heading.

        `done` has the places that each call has filled, and `lit` is one butterfly.
        """
        depths = [[transform]]
        while depths[0][0].children:
            depths.insert(0, [child for call in depths[0] for child in call.children])
        columns = {}
        for calls in depths:
            nodes: list[Node] = []
            for number, call in enumerate(calls):
                start, half = len(nodes), len(call.returned) // 2
                for k, value in enumerate(call.returned):
                    tone = (
                        "key"
                        if half and lit == (call, k % half)
                        else HALVES[number % 2]
                        if len(calls) > 1
                        else "done"
                    )
                    sources = [start + k % half, start + k % half + half] if half else []
                    nodes.append(
                        Node(self._text(value), tone, sources, k in done.get(call, ()) or not half)
                    )
            columns[f"n = {len(calls[0].returned)}"] = nodes
        return columns

    def split(self, width: float, height: float) -> Picture:
        transform = self.root.children[0]
        size, half = self.problem_size, self.problem_size // 2
        terms = [Part(range(place, place + 1), HALVES[place % 2]) for place in range(size)]
        top = strips(self.say, [Strip(transform.given["a"], terms, "A")], width, 70)
        if not half:
            return top
        halves = [
            Node(f"{name}({root_text(2 * k)}) = {self._text(value)}", tone)
            for name, tone, child in zip("EO", HALVES, transform.children, strict=True)
            for k, value in enumerate(child.returned)
        ]
        whole = [
            Node(
                f"A({root_text(k)}) = {self._text(value)}",
                "key" if k % half == 1 % half else "plain",
                [k % half, k % half + half],
            )
            for k, value in enumerate(transform.returned)
        ]
        headings = [self.say("figure.halves"), self.say("figure.whole")]
        return picture.column(
            [top, network([halves, whole], headings, width, height - 110)], 30, 0.5
        )

    def large_split(self) -> tuple[Callable[[float, float], Picture], list[str]]:
        terms = self.solved.details.left
        halves = [Part(range(at, at + 1), HALVES[at % 2]) for at in range(min(len(terms), 256))]
        rows = [Strip(terms, halves * (len(terms) <= 256), "A")]
        for name, tone, half in zip("EO", HALVES, (terms[::2], terms[1::2]), strict=True):
            rows.append(Strip(half, [Part(range(len(half)), tone)], name))
        return partial(strips, self.say, rows), self.argument()

    def argument(self) -> list[str]:
        say, size = self.say, self.problem_size
        return [
            say("split.even-and-odd"),
            say("split.squares", half=max(1, size // 2), size=size),
            say("split.butterfly"),
            say("split.product"),
        ]

    def level_order(self, deepest: int) -> Sequence[int]:
        return range(deepest, 0, -1) if deepest else [0]

    def level(self, depth: int, width: float, height: float) -> Picture:
        calls = (call for calls in self.by_depth[max(1, depth) :] for call in calls)
        columns = self._columns(self.root.children[0], {c: range(len(c.returned)) for c in calls})
        return network(list(columns.values()), list(columns), width, height)

    def level_caption(self, depth: int) -> str:
        size = self.problem_size >> max(0, depth - 1)
        if size == 1:
            return self.say("levels.leaves")
        return self.say("levels.transforms", n=size, amount=self.amount(self.problem_size // 2))

    def _butterfly(self, step: Step) -> int | None:
        """Its number, if the step is one."""
        return int(step.moment.after["k"]) if step.moment and step.tag == "butterfly" else None

    def tag(self, step: Step) -> str:
        """The product and its three transforms are each a case of their own."""
        name = super().tag(step)
        if step.moment or len(step.path) > 1:
            return name
        if not step.path:
            return f"{name}.product"
        case = TRANSFORMS[step.path[0]]
        return name if (name, case) == ("solve", "a") else f"{name}.{case}"

    def terms(self, step: Step) -> dict[str, Any]:
        call, terms = step.stack[-1].call, super().terms(step)
        terms |= {"length": self.problem_size, "product": polynomial_text(self.solved.answer)}
        if (k := self._butterfly(step)) is not None:
            terms["even"], terms["odd"] = (self._text(half.returned[k]) for half in call.children)
            terms["root"] = root_text(k * call.given["sign"], len(call.returned))
        return terms

    def step_count(self, step: Step) -> str:
        """The meter takes all of a call's butterflies as it begins, so they are counted here."""
        total = sum(map(len, self._done(step).values())) // 2 if self.is_small else None
        return "" if total is None else self.say("count.so-far", amount=self.amount(total))

    def _done(self, step: Step) -> dict[Call, list[int]]:
        ended = [
            child
            for visit, made in zip(step.stack, [*step.path, step.begun], strict=True)
            for child in visit.call.children[:made]
        ]
        call, k = step.stack[-1].call, self._butterfly(step)
        if step.kind == "solve":
            ended += call.children if call is self.root else [call]
        done = {}
        while ended:
            if (inner := ended.pop()).children:
                done[inner] = list(range(len(inner.returned)))
                ended += inner.children
        if k is not None:
            half = len(call.returned) // 2
            done[call] = [*range(k + 1), *range(half, half + k + 1)]
        return done

    def scene(self, step: Step, width: float, height: float) -> Picture:
        transform = step.stack[1].call if step.path else self.root.children[2]
        k = self._butterfly(step)
        lit = None if k is None else (step.stack[-1].call, k)
        columns = self._columns(transform, self._done(step), lit)
        if not step.path:
            columns[f"÷ {self.problem_size}"] = self._quotients()
        return network(list(columns.values()), list(columns), width, height)

    def _quotients(self) -> list[Node]:
        """The product's coefficients, and then the zeros of the padding."""
        answer = self.solved.answer
        values = [*answer, *[0] * (self.problem_size - len(answer))]
        return [Node(item_text(value), "key", [row]) for row, value in enumerate(values)]

    def _values_text(self, values: Sequence[complex]) -> str:
        return ", ".join([*map(self._text, values[:4]), *["…"] * (len(values) > 4)])

    def short_text(self, call: Call) -> str:
        if not self.is_small or call is self.root:
            return f"{call.rule.name}(n = {self.size(call)[0]})"
        return f"fft([{self._values_text(call.given['a'])}], {call.given['sign']})"

    def line(self, visit: Visit) -> str:
        text = self.short_text(visit.call)
        return f"{text} → [{self._values_text(visit.call.returned)}]" if self.is_small else text

    def _cells(self, values: Sequence[complex], tone: Tone) -> Picture:
        texts = list(map(self._text, values))
        rows = [texts[start : start + 4] for start in range(0, len(texts), 4)]
        return parted(rows, (0, 0), 30, tone)

    def label(self, call: Call) -> str:
        return f"n = {self.size(call)[0]}"

    def working(self) -> list[str]:
        if not self.is_small:
            raise TooLarge(WORDS("errors.no-room"))
        say = self.say
        return [say("exercise.values"), say("exercise.back", n=self.problem_size)]

    def given_picture(self, call: Call, look: Look) -> Picture:
        if not self.is_small or call is self.root:
            return picture.centred(self.short_text(call))
        return self._cells(call.given["a"], "plain")

    def result_picture(self, call: Call) -> Picture | None:
        return self._cells(call.returned, "left") if self.is_small and call.children else None
