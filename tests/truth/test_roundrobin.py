"""The round robin, against the two rules written on a dictionary of cells."""

from functools import partial

import pytest

from dnc_gallery import run
from replay_slides import WHOLE, Board, Event, cells_of, chance_of, check_lesson, check_steps, seeds

pytestmark = pytest.mark.filterwarnings("ignore::dnc_gallery.Notice")
METHODS = pytest.mark.parametrize("method", ["quadrants", "doubling"])
NAMES = ["Al", "Bo", "Cy", "Di", "Ed", "Fi", "Gu", "Hy", "Io", "Jo", "Ka", "Lu"]


def place(row, col):
    """As the figure labels it, in both languages."""
    en, zh = (f"Day {col}", f"第 {col} 天") if col else ("Player", "选手")
    return f"(row {row + 1}, {en})", f"(第 {row + 1} 行，{zh})"


class Replay:
    """The rows of stand-ins, from a call's `end` on, are kept with the call and never drawn."""

    def __init__(self, players, method, legs, names, draw):
        self.players, self.method, self.names, self.draw = players, method, names, draw
        self.has_names = names and not draw and players.bit_count() == 1
        self.drawn, self.events = {}, []
        table = self.schedule(players, 0, 0, 0, players, 0, ("", ""))
        days = len(table[0]) - 1
        for leg in range(1, legs):
            self.write([row[1:] for row in table], 0, 1 + leg * days, players)
            said = "The next leg repeats the days of the first.", "下一循环重复第一循环各天的对阵。"
            self.note("own", -1, *said, (0, 1 + leg * days, players, days), (0, 1, players, days))
        self.shape = players, 1 + legs * days
        if draw:
            said = "Put the players in the seats that they drew.", "按抽签结果把选手排入各个位置。"
            self.note("own", -1, *said, (0, 0, *self.shape))

    def label(self, seat, is_last):
        player = self.draw[seat - 1] if is_last and self.draw else seat
        return self.names[player - 1] if self.names and (is_last or self.has_names) else str(player)

    def note(self, kind, depth, en, zh, block, source=None, call=""):
        self.events.append(Event(kind, depth, en, zh, (dict(self.drawn), block, source), call))

    def write(self, rows, top, left, end):
        for row, values in enumerate(rows[: max(0, end - top)], top):
            self.drawn |= {(row, col): value for col, value in enumerate(values, left)}

    def schedule(self, n, top, left, add, end, depth, stand_in):
        """Gives the rows, in which 0 is a rest."""
        half, call = n // 2, f"{self.method}(n={n}) at {place(top, left)[0]}"

        def put(rows, down, right, kind, en, zh, source=None):
            self.write(rows, top + down, left + right, end)
            if (height := min(len(rows), end - top - down)) > 0:
                block = top + down, left + right, height, len(rows[0])
                if source:
                    source = (*source, min(height, end - source[0]), block[3])
                at = place(*block[:2])
                size = f"{height} × {block[3]}"
                en, zh = (t.format(at=a, size=size) for t, a in zip((en, zh), at, strict=True))
                self.note(kind, depth, en, zh, block, source, call)
            return rows

        def tell(rows, down, right, kind, en, zh, source=None):
            return put(
                rows, down, right, kind, f"{en}.{stand_in[0]}", f"{zh}。{stand_in[1]}", source
            )

        def solve(down, right, more):
            return self.schedule(
                half, top + down, left + right, add + more, end, depth + 1, stand_in
            )

        def copy(rows, source, down, right, more):
            source = top + source[0], left + source[1]
            en, zh = place(*source)
            en, zh = (
                f"Copy the {{size}} block at {en} to {{at}}",
                f"把 {zh} 处的 {{size}} 子块复制到 {{at}}",
            )
            if more:
                en, zh = f"{en}: add {more}", f"{zh}：每个数加 {more}"
            rows = [[value and value + more for value in row] for row in rows]
            return tell(rows, down, right, "own", en, zh, source)

        if n == 1:
            value = self.label(add + 1, False)
            said = f"Base case: write {value} at {{at}}", f"递归出口：在 {{at}} 处写入 {value}"
            return tell([[add + 1]], 0, 0, "leaf", *said)
        if n % 2:
            extra = add + n + 1
            inner = (
                f" Here {extra} is a stand-in with no row, since {n} is odd.",
                f"人数 {n} 为奇数，这里的 {extra} 是虚拟选手，不占一行。",
            )
            rows = self.schedule(n + 1, top, left, add, min(end, top + n), depth + 1, inner)
            rows = [[0 if value == extra else value for value in row] for row in rows[:n]]
            said = (
                "Drop the extra player: whoever would meet them rests.",
                "去掉虚拟选手：与其相遇者轮空。",
            )
            put(rows, 0, 0, "own", *said)
        elif half % 2 and half > 1:
            upper = solve(0, 0, 0)
            is_copied = self.method == "doubling"
            lower = copy(upper, (0, 0), half, 0, half) if is_copied else solve(half, 0, half)
            later = [[0] * (half - 1) for _ in range(n)]
            for one, day in cells_of(0, 0, half, half - 1):
                other = half + (one + day + 1) % half
                later[one][day], later[other][day] = add + other + 1, add + one + 1
            said = (
                "On the days that remain, the halves meet in rotation.",
                "在其余各天，两半选手轮转交手。",
            )
            put(later, 0, half + 1, "own", *said)
            rows = [
                [value or add + (seat + half) % n + 1 for value in row] + later[seat]
                for seat, row in enumerate(upper + lower)
            ]
            said = (
                "On each day, the two who would rest meet each other.",
                "每一天，原本轮空的两名选手互相对阵。",
            )
            put(rows, 0, 0, "own", *said)
        else:
            tl = solve(0, 0, 0)
            if self.method == "doubling":
                bl = copy(tl, (0, 0), half, 0, half)
                tr, br = copy(bl, (half, 0), 0, half, 0), copy(tl, (0, 0), half, half, 0)
            else:
                tr, bl, br = solve(0, half, half), solve(half, 0, half), solve(half, half, 0)
            rows = [one + other for one, other in zip(tl + bl, tr + br, strict=True)]
        said = "Solve the {size} block at {at} by recursion", "递归求解 {at} 处的 {size} 子块"
        return tell(rows, 0, 0, "whole", *said)


def check(replay, scene, figure, is_last):
    cells, block, source = figure
    board = Board(scene, replay.shape)
    due = {(seat, 0): seat + 1 for seat in range(replay.players)} | cells
    shown = {at: text for at, text in board.labels.items() if text not in ("rest", "轮空")}
    assert shown == {at: replay.label(seat, is_last) for at, seat in due.items() if seat}
    board.check_marked(block, source, is_last)
    assert board.headings
    for col, heading in board.headings.items():
        assert any(name.endswith(f"{heading})") for name in place(0, col))


def problem(players, method, legs=1, named=False, seed=None):
    options = {"players": players, "method": method, "legs": legs}
    draw = []
    if seed is not None:
        options |= {"shuffle": True, "seed": seed}
        draw = [row[0] for row in run("roundrobin", **options).value]
    options["names"] = NAMES[:players] if named else None
    replay = Replay(players, method, legs, options["names"], draw)
    return options, replay.events, partial(check, replay)


@pytest.mark.sweep
@METHODS
@pytest.mark.parametrize(
    ("players", "more", "depth"),
    [
        (4, {"named": True}, WHOLE),
        (8, {}, 2),
        (5, {}, WHOLE),
        (6, {"named": True, "legs": 3, "seed": 1}, 2),
    ],
    ids=str,
)
def test_steps(method, players, more, depth):
    check_steps("roundrobin", *problem(players, method, **more), depth)


@seeds(1)
@METHODS
def test_steps_of_any_tournament(method, seed):
    chance = chance_of(method, seed)
    players = chance.randint(2, 12)
    legs = chance.randint(1, 2) if players < 7 else 1
    asked = problem(players, method, legs, chance.random() < 0.5, chance.choice([None, seed]))
    check_steps("roundrobin", *asked, chance.randint(0, 3), one_based=chance.random() < 0.5)


@pytest.mark.sweep
@METHODS
@pytest.mark.parametrize(("players", "lang"), [(8, "en"), (6, "zh")])
def test_lesson(method, players, lang):
    check_lesson("roundrobin", *problem(players, method), lang)


@pytest.mark.sweep
@METHODS
@pytest.mark.parametrize("view", ["tree", "rule", "levels", "lesson"])
def test_no_view_counts_from_zero(method, view):
    text = run("roundrobin", players=3, method=method).render("text", view=view).decode()
    assert "(0, " not in text and ", 0)" not in text
