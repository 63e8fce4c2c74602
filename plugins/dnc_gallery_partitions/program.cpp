#include <iostream>
using namespace std;

//: show
long long q(int n, int m) { //: call
  if (n <= 1 || m == 1) return 1; //: base
  if (n < m) return q(n, n); //: too-large
  if (n == m) return 1 + q(n, n - 1); //: equal
  return q(n, m - 1) + q(n - m, m); //: two-cases
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n and m.
int main() {
  int n, m;
  if (!(cin >> n >> m) || n < 0 || m < 1) return badInput();
  cout << q(n, m) << "\n";
}
