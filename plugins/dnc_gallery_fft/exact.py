"""An exact product from a transform in floating point.

Rounding gives the true integers while the error is under a half. Each of the 3k rounds of
butterflies, for a length of 2^k, adds under 10·ε·‖a‖·‖b‖ to the error. Where that may be too
much, each coefficient is cut into short pieces, which become terms of a longer polynomial.
"""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from operator import mul
from typing import Any

from dnc_gallery import TooLarge
from dnc_gallery_fft.bounds import TRANSFORM_LENGTH
from dnc_gallery_fft.rule import multiply, power_of_two
from dnc_gallery_fft.words import WORDS

SAFE = 2**52 // 40  # for k·‖a‖·‖b‖, with ε = 2^-53 and room to spare
WIDEST_PIECE = 20  # bits


class Product:
    """Two polynomials to multiply.

    `length` is the transform's, and `pieces` says into how many pieces each coefficient is cut.
    """

    def __init__(self, left: Sequence[Any], right: Sequence[Any]) -> None:
        self.left, self.right = left, right
        (a, a_scale), (b, b_scale) = _integers(left), _integers(right)
        self._scale, self._terms = a_scale * b_scale, len(a) + len(b) - 1
        self._is_whole = float not in {*map(type, left), *map(type, right)}
        self._integers, self._bits, self.pieces = (a, b), 0, 1
        self.length = _padded_length(self._terms)
        squares = [max(1, sum(map(mul, side, side))) for side in (a, b)]
        is_safe = squares[0] * squares[1] * self.length.bit_length() ** 2 <= SAFE**2
        if not is_safe or self._scale > SAFE:
            self._cut(max(abs(value).bit_length() for value in (*a, *b)))

    def _cut(self, longest: int) -> None:
        for bits in range(WIDEST_PIECE, 0, -1):
            self._bits, self.pieces = bits, max(2, -(-longest // bits))
            self.length = _padded_length(self._terms * self._stride)
            if self.length * 4**self._bits * self.length.bit_length() <= SAFE:
                return

    @property
    def _stride(self) -> int:
        """How many pieces the product of two coefficients has."""
        return 2 * self.pieces - 1

    def coefficients(self) -> list[Any]:
        if self.pieces == 1:
            found = multiply(self.left, self.right)
            exact = [round(value * self._scale) for value in found]
        else:
            found = multiply(*map(self._in_pieces, self._integers))
            starts = range(0, self._terms * self._stride, self._stride)
            exact = [self._joined(found[start : start + self._stride]) for start in starts]
        if self._is_whole:
            return exact
        try:
            return [value / self._scale for value in exact]
        except OverflowError:
            raise TooLarge(WORDS("errors.overflow")) from None

    def _in_pieces(self, values: list[int]) -> list[int]:
        mask, shifts = (1 << self._bits) - 1, range(0, self._bits * self._stride, self._bits)
        cut = [(abs(v) >> shift & mask) * (-1 if v < 0 else 1) for v in values for shift in shifts]
        return cut[: 1 - self.pieces]  # the zeros that keep coefficients apart need not end it

    def _joined(self, pieces: Sequence[float]) -> int:
        return sum(round(piece) << self._bits * place for place, piece in enumerate(pieces))


def _integers(values: Sequence[Any]) -> tuple[list[int], int]:
    """The values as they were written, times the power of ten that makes them whole."""
    if float not in set(map(type, values)):
        return list(values), 1
    written = [Decimal(repr(v) if isinstance(v, float) else v) for v in values]
    scale = 10 ** max(0, *(-int(value.as_tuple().exponent) for value in written))
    return [int(Fraction(value) * scale) for value in written], scale


def _padded_length(terms: int) -> int:
    if terms > TRANSFORM_LENGTH:
        raise TooLarge(WORDS("errors.too-long", limit=TRANSFORM_LENGTH))
    return power_of_two(terms)
