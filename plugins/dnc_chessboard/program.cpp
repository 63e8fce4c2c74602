#include <iostream>
#include <vector>
using namespace std;

//: show exam
// size is 2^k. Tile t covers the centre cells of the quadrants with no hole.
//: show
vector<vector<int>> board;
int tile = 0; // tiles laid so far

// (tr, tc): the top left cell
// (dr, dc): the hole
void ChessBoard(int tr, int tc, //: call
                int dr, int dc, int size) {
  if (size == 1) //? 1: size == 1
    return; //: base
  int t = ++tile; // the centre tile //: place
  int s = size / 2; //? 1: size / 2
//: if hole_first=False
$quadrants
//: end
//: if hole_first=True
  bool top = dr < tr + s; //? 2: dr < tr + s
  bool left = dc < tc + s; //? 2: dc < tc + s
  // first the quadrant with the hole
  if (top && left)
    ChessBoard(tr, tc, dr, dc, s);
  else if (top)
    ChessBoard(tr, tc+s, dr, dc, s); //? 3: tr, tc+s, dr, dc, s
  else if (left)
    ChessBoard(tr+s, tc, dr, dc, s); //? 3: tr+s, tc, dr, dc, s
  else
    ChessBoard(tr+s, tc+s, dr, dc, s); //? 3: tr+s, tc+s, dr, dc, s
  // then the other three
  if (!top || !left) { // top left
    board[tr+s-1][tc+s-1] = t; //? 4: board[tr+s-1][tc+s-1]
    ChessBoard(tr, tc, tr+s-1, tc+s-1, s); //? 5: tr, tc, tr+s-1, tc+s-1, s
  }
  if (!top || left) { // top right
    board[tr+s-1][tc+s] = t; //? 4: board[tr+s-1][tc+s]
    ChessBoard(tr, tc+s, tr+s-1, tc+s, s); //? 5: tr, tc+s, tr+s-1, tc+s, s
  }
  if (top || !left) { // bottom left
    board[tr+s][tc+s-1] = t; //? 4: board[tr+s][tc+s-1]
    ChessBoard(tr+s, tc, tr+s, tc+s-1, s); //? 5: tr+s, tc, tr+s, tc+s-1, s
  }
  if (top || left) { // bottom right
    board[tr+s][tc+s] = t; //? 4: board[tr+s][tc+s]
    ChessBoard(tr+s, tc+s, tr+s, tc+s, s); //? 5: tr+s, tc+s, tr+s, tc+s, s
  }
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
  if (!(cin >> side >> row >> col) || side < 1 || (side & (side - 1)))
    return badInput();
  if (row < 0 || row >= side || col < 0 || col >= side)
    return badInput();
  board.assign(side, vector<int>(side, 0));
  ChessBoard(0, 0, row, col, side);
  for (const vector<int>& line : board)
    for (int j = 0; j < side; j++)
      cout << line[j] << (j + 1 < side ? " " : "\n");
}
