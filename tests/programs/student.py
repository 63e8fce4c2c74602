"""A student's chessboard program. Its first argument names a slip for it to make."""

import os
import subprocess
import sys
import time

slip, *given = sys.argv[1:]
side, row, col = map(int, given or input("Side, row and column: ").split())
if slip == "from 1":
    side, row, col = 2**side, row - 1, col - 1
if slip == "swap":
    row, col = col, row
if slip == "fixed":
    side, row, col = 2, 0, 0
if slip == "crash" and side == 4:
    raise IndexError("list index out of range")
if slip in ("hang", "leave"):
    sleep = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
    child = subprocess.Popen(sleep, start_new_session=True)
    with open("children.txt", "a") as file:  # noqa: PTH123
        print(os.getpid(), child.pid, file=file)
while slip == "hang":
    pass
while slip == "flood":
    print("1 " * 10_000)
board, count = [[0] * side for _ in range(side)], 0


def cover(top, left, size, row, col):
    global count
    tile = count = count + 1
    half = size // 2
    for r in (top, top + half):
        for c in (left, left + half):
            gap = row, col
            if not (r <= row < r + half and c <= col < c + half):
                gap = top + half - (r == top), left + half - (c == left)
                board[gap[0]][gap[1]] = count if slip == "counter" else tile
            if half > 1:
                cover(r, c, half, *gap)


cover(0, 0, side, row, col)
print(*board, f"time: {time.perf_counter()}", sep="\n")
