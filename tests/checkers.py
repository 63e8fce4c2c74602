"""The problems' definitions, in plain Python. Nothing here imports the project."""

from collections import Counter, defaultdict
from itertools import combinations, pairwise


def is_l(cells):
    rows, cols = {row for row, _ in cells}, {col for _, col in cells}
    return len(set(cells)) == 3 and max(rows) - min(rows) == max(cols) - min(cols) == 1


def is_covering(board, hole, empty=0):
    tiles = defaultdict(list)
    for row, values in enumerate(board):
        for col, value in enumerate(values):
            tiles[value].append((row, col))
    return tiles.pop(empty, []) == ([tuple(hole)] if hole else []) and all(
        map(is_l, tiles.values())
    )


def is_schedule(table, legs=1):
    rows = {row[0]: row[1:] for row in table}
    players = sorted(rows)
    days = len(players) - 1 + len(players) % 2 if len(players) > 1 else 0
    met = Counter(
        (player, opponent)
        for player, opponents in rows.items()
        for day, opponent in enumerate(opponents)
        if opponent in rows and rows[opponent][day] == player
    )
    return (
        players == list(range(1, len(table) + 1))
        and all(len(row) == days * legs for row in rows.values())
        and all(met[pair] == legs for pair in combinations(players, 2))
    )


def regions(lines):
    """Each connected run of one letter, as a list of cells."""
    left = {(row, col) for row, line in enumerate(lines) for col in range(len(line))}
    while left:
        region = [left.pop()]
        for row, col in region:
            for near in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if near in left and lines[near[0]][near[1]] == lines[row][col]:
                    left.remove(near)
                    region.append(near)
        yield region


def textbook_board(size, hole, order=(0, 1, 2, 3)):
    """The course program, on absolute positions. Also gives its calls: (top, left, size, hole)."""
    board, calls, numbers = [[0] * size for _ in range(size)], [], iter(range(1, size * size))

    def cover(top, left, side, hole):
        calls.append((top, left, side, hole))
        if side > 1:
            number, half = next(numbers), side // 2
            for quadrant in order:
                row, col = top + half * (quadrant // 2), left + half * (quadrant % 2)
                if row <= hole[0] < row + half and col <= hole[1] < col + half:
                    cover(row, col, half, hole)
                else:
                    corner = top + half - 1 + quadrant // 2, left + half - 1 + quadrant % 2
                    board[corner[0]][corner[1]] = number
                    cover(row, col, half, corner)

    cover(0, 0, size, tuple(hole))
    return board, calls


def inside(point, polygon):
    x, y = point
    edges = zip(polygon, [*polygon[1:], polygon[0]], strict=True)
    crossings = (
        x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in edges
        if (y1 > y) != (y2 > y)
    )
    return sum(crossings) % 2 == 1


def contrast(one, other):
    """The WCAG ratio of two "#RRGGBB" colours."""

    def luminance(colour):
        parts = [value / 255 for value in bytes.fromhex(colour[1:])]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return (
            sum(c * share for c, share in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)) + 0.05
        )

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


def count_cuts(cells):
    """In how many ways some cells can be cut into Ls."""
    if not cells:
        return 1
    first = min(cells)
    near = [c for c in cells if c != first and max(abs(c[0] - first[0]), abs(c[1] - first[1])) == 1]
    tiles = ({first, *pair} for pair in combinations(near, 2))
    return sum(count_cuts(cells - tile) for tile in tiles if is_l(tile))


def shows_a_covering(board, hole):
    """Whatever the labels, each patch of one falls into Ls in just one way."""
    rows = [list(row) for row in board]
    rows[hole[0]][hole[1]] = object()
    return all(count_cuts(set(patch)) == 1 for patch in regions(rows) if patch != [tuple(hole)])


def fewest_slots(matches, players, courts):
    return -(-matches // min(courts, players // 2))


def is_day_plan(rows, players, courts):
    """Each row is two players, a slot and a court."""
    places = [(slot, player) for one, other, slot, _ in rows for player in (one, other)]
    used = [(slot, court) for _, _, slot, court in rows]
    return (
        len(set(places)) == len(places)
        and len(set(used)) == len(used)
        and all(1 <= court <= courts for _, court in used)
        and {slot for slot, _ in used}
        == set(range(1, fewest_slots(len(rows), players, courts) + 1))
    )


def waits_in(rows):
    slots = defaultdict(list)
    for one, other, slot, _ in rows:
        slots[one].append(slot)
        slots[other].append(slot)
    return [b - a - 1 for own in slots.values() for a, b in pairwise(sorted(own))]
