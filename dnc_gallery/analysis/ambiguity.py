"""Which slashes have two readings. On one line, nothing shows where an exponent or a divisor ends.

Strict precedence would always choose one, but often not the one that was meant.
"""

import math

from dnc_gallery.analysis.expressions import Node


def may_be_in_exponent(exponent: Node, divisor: Node) -> bool:
    """Whether x^exponent/divisor, typed with no brackets, may mean x^(exponent/divisor)."""
    if exponent.operation == "minus":
        exponent = exponent.parts[0]
    if exponent.operation == "number" and exponent.value == 1:
        return True  # nobody writes a first power for its own sake
    if divisor.has("variable"):
        return False
    # Nor does anybody write the exponent 1.5/2, 2/2 or 2/4.
    if any(
        part.operation == "number" and not part.value.is_integer for part in (exponent, divisor)
    ):
        return False
    if exponent.operation == divisor.operation == "number":
        top, bottom = exponent.value.floor(), divisor.value.floor()
        return bottom > 1 and math.gcd(top, bottom) == 1
    return True


def may_be_in_divisor(quotient: Node, factor: Node, is_size: bool) -> bool:
    """Whether a factor that follows a/b with no sign may be part of b, and change the answer.

    The quotient `is_size` if it stands in the argument of a call.
    """
    if factor.has("call", "bound") or factor.operation == "constant":
        return False
    # T(2/3n) cannot be a call of the size 2/(3n).
    return not (is_size and factor.has("variable") and not quotient.has("variable"))
