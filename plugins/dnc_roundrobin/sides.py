"""Who is at home. Arrays are [day, seat], from 0; a resting player is their own opponent."""

import numpy as np

from dnc_gallery import Array


def berger_board(days: int, seats: Array) -> Array:
    """How far round the circle each seat is from the one that meets the last player that day."""
    pivot = np.arange(days)[:, None] * ((days + 1) // 2)
    return np.where(seats == days, 0, (seats - pivot) % days)


def berger_homes(opponents: Array) -> Array:
    days, players = opponents.shape
    seats = np.arange(players)
    board, even_day = berger_board(days, seats), np.arange(days)[:, None] % 2 == 0
    homes: Array = np.where(board == 0, even_day ^ (seats == days), board <= days // 2)
    return homes


def bitwise_homes(opponents: Array) -> Array:
    """Who is at home, for 2^k players, with the fewest breaks that the table allows."""
    days, players = opponents.shape
    seats = np.arange(players)
    return np.array(
        [(seats >> (day.bit_length() - 1) ^ day) & 1 for day in range(1, days + 1)], bool
    )


def chained_homes(opponents: Array) -> Array:
    """Pair each player's games in order, and give them one of each pair at home.

    The pairs chain the games into cycles. Walking a cycle one way meets only home sides, and the
    other way only away sides; the walk with the smaller least index is taken as home.
    """
    days, players = opponents.shape
    index = np.arange(days * players, dtype=np.int32).reshape(days, players)
    other_side = opponents + index[:, :1]
    plays = other_side != index
    paired = other_side.ravel().copy()  # a game left over is paired with itself
    games = index.T[plays.T].reshape(players, -1)
    first, second = games[:, :-1:2], games[:, 1::2]
    paired[first], paired[second] = second, first
    step, least = paired.take(other_side.ravel()), index.ravel()
    while not np.array_equal(least, smaller := np.minimum(least, least.take(step))):
        least, step = smaller, step.take(step)  # each pass walks twice as far
    homes: Array = least.reshape(days, players) < least.take(other_side)
    return homes
