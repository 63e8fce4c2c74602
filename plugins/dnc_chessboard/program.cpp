#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> board;
int tile = 0;

//: show
void ChessBoard(int tr, int tc, //: call
                int dr, int dc, int size) {
  if (size == 1) return;
  int t = ++tile, s = size / 2;
  int r[] = {tr+s-1, tr+s-1, tr+s, tr+s};
  int c[] = {tc+s-1, tc+s, tc+s-1, tc+s};
  int h = 2 * (dr >= tr+s) + (dc >= tc+s);
  for (int q = 0; q < 4; q++) // the centre
    if (q != h) board[r[q]][c[q]] = t; //: place
  r[h] = dr, c[h] = dc; // the real hole
//: if hole_first=False
$calls
//: end
//: if hole_first=True
  ChessBoard(tr+h/2*s, tc+h%2*s, dr,dc, s);
  for (int q = 0; q < 4; q++)
    if (q != h)
      ChessBoard(tr + q/2*s, tc + q%2*s,
                 r[q], c[q], s);
//: end
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads the side, and the row and the column of the hole, counted from 0.
int main() {
  int side, row, col;
  if (!(cin >> side >> row >> col) || side < 1 || (side & (side - 1))) return badInput();
  if (row < 0 || row >= side || col < 0 || col >= side) return badInput();
  board.assign(side, vector<int>(side, 0));
  ChessBoard(0, 0, row, col, side);
  for (const vector<int>& line : board)
    for (int j = 0; j < side; j++) cout << line[j] << (j + 1 < side ? " " : "\n");
}
