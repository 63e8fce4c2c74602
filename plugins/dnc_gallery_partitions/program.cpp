#include <iostream>
using namespace std;

//: show
long long q(int n, int m) { //: def q
  if (n <= 1 || m == 1) return 1; //: return 1
  if (n < m) return q(n, n); //: return q(n, n)
  if (n == m) return 1 + q(n, n - 1); //: return 1 + q
  return q(n, m - 1) + q(n - m, m); //: return q(n, m - 1)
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
