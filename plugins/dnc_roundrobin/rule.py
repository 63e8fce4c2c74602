"""The two rules of textbook.py for any number of players, and the Berger table's formula."""

import numpy as np

from dnc_gallery import Array, Grid, cell, formula, join, quad, recurrence


@recurrence(pure=True)
def quadrants(n: int) -> Grid:
    if n == 1:
        return cell(1)  #: base
    if n % 2:
        return with_rests(quadrants(n + 1))  #: rests
    half = n // 2
    if half % 2 and half > 1:
        return odd_halves(quadrants(half), quadrants(half) + half)  #: odd-halves
    return quad(
        tl=quadrants(half),
        tr=quadrants(half) + half,
        bl=quadrants(half) + half,
        br=quadrants(half),
    )


@recurrence(pure=True)
def doubling(n: int) -> Grid:
    if n == 1:
        return cell(1)  #: base
    if n % 2:
        return with_rests(doubling(n + 1))  #: rests
    half = n // 2
    a = doubling(half)
    b = a + half
    if half % 2 and half > 1:
        return odd_halves(a, b)  #: odd-halves
    return quad(tl=a, bl=b, tr=b, br=a)  #: copy


def with_rests(table: Grid) -> Grid:
    """Drop the last player: whoever would have met them rests."""
    return table[:-1].erase(table.shape[0])


def odd_halves(top: Grid, bottom: Grid) -> Grid:
    """Join the schedules of two halves with an odd number of players each.

    The two who would rest meet each other. Then the halves meet in rotation.
    """
    half = top.shape[0]
    n = 2 * half

    def rotation(player: Array, day: Array) -> Array:
        ahead, behind = (player + day + 1) % half, (player - day - 1) % half
        return np.asarray(np.where(player < half, half + ahead, behind) + 1)

    later = formula(rotation, (n, half - 1), smallest=1, largest=n)
    table = join({(0, 0): top, (half, 0): bottom, (0, half + 1): later})
    return table.fill(lambda player, _: (player + half) % n + 1, largest=n)


def berger(n: int) -> Grid:
    """The Berger table for n players.

    All but the last sit in a circle. Whoever would meet themselves meets the last.
    """
    if n == 1:
        return cell(1)
    if n % 2:
        return with_rests(berger(n + 1))

    def opponent(player: Array, column: Array) -> Array:
        day, last = column - 1, n - 1
        across = (day - player) % last
        met = np.where(
            player == last, day * (n // 2) % last, np.where(across == player, last, across)
        )
        return np.asarray(np.where(column == 0, player, met) + 1)

    return formula(opponent, (n, n), smallest=1, largest=n)
