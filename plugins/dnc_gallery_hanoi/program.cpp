#include <iostream>
using namespace std;

//: show
void moveDisk(int disk, int from, int to) {
  cout << disk << " " << from << " ";
  cout << to << "\n";
}

// Moves disks 1 to n. 1 is the smallest.
void hanoi(int n, int from, int to, //: call
           int spare) {
  if (n == 1) { //? 1: n == 1
    moveDisk(1, from, to); //: base //? 1: 1, from, to
    return;
  }
  hanoi(n - 1, from, spare, to); //? 2: n - 1, from, spare, to
  moveDisk(n, from, to); //: place //? 3: n, from, to
  hanoi(n - 1, spare, to, from); //? 2: n - 1, spare, to, from
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads the number of disks.
int main() {
  int n;
  if (!(cin >> n) || n < 0)
    return badInput();
  if (n > 0)
    hanoi(n, 1, 3, 2);
}
