#include <iostream>
using namespace std;

//: show
using Big = long long;

Big cost(Big n, int a, int b, int d) { //: call
  if (n < b)
    return 1; //: base
  // its own work: n to the power d
  Big total = 1;
  for (int i = 0; i < d; i++) //? 1: i < d
    total *= n; //? 2: total *= n
  // a calls on n / b
  for (int i = 0; i < a; i++) //? 1: i < a
    total += cost(n / b, a, b, d); //: solve //? 3: cost(n / b, a, b, d)
  return total; //: combine
}
//: hide

// Reads n, a, b and d. Prints T(n), which must fit in 64 bits.
int main() {
  Big n;
  int a, b, d;
  if (!(cin >> n >> a >> b >> d) || n < 1 || a < 1 || b < 2 || d < 0) {
    cerr << "The input is not as the comment over main says.\n";
    return 2;
  }
  cout << cost(n, a, b, d) << "\n";
}
