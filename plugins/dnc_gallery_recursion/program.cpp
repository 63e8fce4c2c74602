#include <iostream>
using namespace std;

//: show
long long factorial(int n) { //: call
  if (n == 0) // the base case
    return 1; //: base
  long long smaller = factorial(n - 1); //: solve
  return n * smaller; //: combine
}
//: hide

// Reads n, from 0 to 20. Prints its factorial.
int main() {
  int n;
  if (!(cin >> n) || n < 0 || n > 20) {
    cerr << "The input is not as the comment over main says.\n";
    return 2;
  }
  cout << factorial(n) << "\n";
}
