#include <iostream>
using namespace std;

//: show
// In how many ways n is a sum of parts,
// in any order, with none larger than m.
long long q(int n, int m) { //: call
  if (n <= 1 || m == 1) //? 1: m == 1
    return 1; //: base
  if (n < m)
    return q(n, n); //: too-large //? 1: q(n, n)
  if (n == m)
    return 1 + q(n, n - 1); //: equal //? 2: 1 + q(n, n - 1)
  return q(n, m - 1) + q(n - m, m); //: two-cases //? 3: q(n, m - 1) //? 3: q(n - m, m)
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n and m.
int main() {
  int n, m;
  if (!(cin >> n >> m) || n < 0 || m < 1)
    return badInput();
  cout << q(n, m) << "\n";
}
