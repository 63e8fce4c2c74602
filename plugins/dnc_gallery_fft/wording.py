"""Polynomials and roots of unity as text, and what is said of a product."""

from collections.abc import Sequence
from typing import Any

from dnc_gallery.toolkit import Counting, item_text, lowered, raised

MOST_TERMS = 8


def complex_text(value: complex, noise: float) -> str:
    """A complex number to two places, or to three figures if it is large or tiny.

    A part under `noise` is 0.
    """

    def part(number: float) -> str:
        if abs(number) < noise:
            return "0"
        if 0.1 <= abs(value) < 1e6:
            return f"{round(number, 2 if abs(value) < 10 else 1) + 0:g}"
        return f"{number:.3g}"

    real, imaginary = part(value.real), part(value.imag)
    unit = {"0": "", "1": "i", "-1": "-i"}.get(imaginary, f"{imaginary}i")
    plus = "" if unit[:1] in "-" else "+"
    text = unit if real == "0" and unit else real + plus + unit
    return text.replace("-", "−")


def polynomial_text(coefficients: Sequence[Any], most: int = MOST_TERMS) -> str:
    terms = [(power, value) for power, value in enumerate(coefficients) if value]
    text = ""
    for power, value in terms[:most]:
        sign = " − " if value < 0 else " + "
        factor = "" if abs(value) == 1 and power else item_text(abs(value))
        text += sign + factor + {0: "", 1: "x"}.get(power, f"x{raised(power)}")
    text = "−" + text[3:] if text.startswith(" − ") else text[3:]
    return (text or "0") + (" + …" if len(terms) > most else "")


def root_text(power: int, n: int | None = None) -> str:
    return f"ω{lowered(n or '')}{raised(power)}"


class Butterflies(Counting):
    counts = "butterflies"

    def outcome(self) -> str:
        parts = [super().outcome()]
        if (pieces := self.solved.details.pieces) > 1:
            parts.append(self.say("outcome.pieces", n=pieces))
        return self.say("; ").join(parts)
