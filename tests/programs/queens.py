def is_safe(board, row, col):
    return all(c != col and abs(c - col) != row - r for r, c in enumerate(board[:row]))


def place(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if is_safe(board, row, col):
            board[row] = col
            if place(board, row + 1):
                return True
            board[row] = -1
    return False


print(place([-1] * 4, 0))
