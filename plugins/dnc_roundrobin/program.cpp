#include <iostream>
#include <vector>
using namespace std;

//: show exam
// The n players are 1 to n, and n is a power of two. a[i][0] is player i + 1.

//: show
// a[i][d]: whom player i+1 meets on day d
vector<vector<int>> a;

//: if method=quadrants
// Fills the n by n block at (r, c) with
// n players, of whom the first is x.
void Table(int r, int c, int n, int x) { //: call
  if (n == 1) { //? 1: n == 1
    a[r][c] = x; //: base //? 2: a[r][c] = x
    return;
  }
  int h = n / 2; //? 1: n / 2
  Table(r, c, h, x);
  Table(r, c + h, h, x + h); //? 3: r, c + h, h, x + h
  Table(r + h, c, h, x + h); //? 3: r + h, c, h, x + h
  Table(r + h, c + h, h, x); //? 4: r + h, c + h, h, x
}
//: end
//: if method=doubling
//: hide
void Copy(int r, int c, int toR, int toC, int h, int add);

//: show
// Fills the n by n block at the top left.
void Table(int n) { //: call
  if (n == 1) { //? 1: n == 1
    a[0][0] = 1; //: base
    return;
  }
  int h = n / 2; //? 1: n / 2
  Table(h); //? 2: Table(h)
  Copy(0, 0, h, 0, h, h); // bottom left //: copy.bottom-left
  Copy(h, 0, 0, h, h, 0); // top right //: copy.top-right //? 3: h, 0, 0, h, h, 0
  Copy(0, 0, h, h, h, 0); // bottom right //: copy.bottom-right //? 3: 0, 0, h, h, h, 0
}

// Copies the h by h block at (r, c) to
// (toR, toC), with add added to each.
void Copy(int r, int c, int toR, int toC,
          int h, int add) {
  for (int i = 0; i < h; i++)
    for (int j = 0; j < h; j++)
      a[toR+i][toC+j] = a[r+i][c+j] + add; //? 4: a[r+i][c+j] + add
}
//: end
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads the number of players, a power of two.
int main() {
  int n;
  if (!(cin >> n) || n < 1 || (n & (n - 1)))
    return badInput();
  a.assign(n, vector<int>(n));
//: if method=quadrants
  Table(0, 0, n, 1);
//: end
//: if method=doubling
  Table(n);
//: end
  for (const vector<int>& row : a)
    for (int j = 0; j < n; j++)
      cout << row[j] << (j + 1 < n ? " " : "\n");
}
