board = [[0] * 4 for _ in range(4)]
tile = 0


def cover(top, left, row, col, size):
    global tile
    if size == 1:
        return
    tile += 1
    number, half = tile, size // 2
    for down in (0, 1):
        for across in (0, 1):
            r, c = top + down * half, left + across * half
            hole = row, col
            if not (r <= row < r + half and c <= col < c + half):
                hole = top + half - 1 + down, left + half - 1 + across
                board[hole[0]][hole[1]] = number
            cover(r, c, *hole, half)


cover(0, 0, 0, 1, 4)
print(board)
