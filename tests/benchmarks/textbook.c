/* The textbook recursion, as a baseline.
 *
 *   textbook SIZE         prints the seconds taken to allocate and cover the board
 *   textbook SIZE print   prints the board, with tabs
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static int *board;
static long side;
static int tiles;

static void cover(int top, int left, int hole_row, int hole_col, int size) {
    if (size == 1) return;
    int tile = ++tiles, half = size / 2;
    int row = top + half, col = left + half;

    if (hole_row < row && hole_col < col) {
        cover(top, left, hole_row, hole_col, half);
    } else {
        board[(row - 1) * side + col - 1] = tile;
        cover(top, left, row - 1, col - 1, half);
    }
    if (hole_row < row && hole_col >= col) {
        cover(top, col, hole_row, hole_col, half);
    } else {
        board[(row - 1) * side + col] = tile;
        cover(top, col, row - 1, col, half);
    }
    if (hole_row >= row && hole_col < col) {
        cover(row, left, hole_row, hole_col, half);
    } else {
        board[row * side + col - 1] = tile;
        cover(row, left, row, col - 1, half);
    }
    if (hole_row >= row && hole_col >= col) {
        cover(row, col, hole_row, hole_col, half);
    } else {
        board[row * side + col] = tile;
        cover(row, col, row, col, half);
    }
}

static double now(void) {
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return time.tv_sec + time.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    if (argc < 2) return 2;
    side = atol(argv[1]);
    double start = now();
    board = calloc(side * side, sizeof *board);
    if (!board) return 1;
    cover(0, 0, 0, 0, side);
    if (argc < 3) {
        printf("%f %d\n", now() - start, board[side * side - 1]);
        return 0;
    }
    for (long row = 0; row < side; row++)
        for (long col = 0; col < side; col++)
            printf(col + 1 < side ? "%d\t" : "%d\n", board[row * side + col]);
    return 0;
}
