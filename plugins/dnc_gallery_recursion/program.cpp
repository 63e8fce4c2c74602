#include <iostream>
using namespace std;

//: show exam
// n is 0 or more.

//: show
long long factorial(int n) { //: call
  if (n == 0) // the base case //? 1: n == 0
    return 1; //: base //? 1: return 1
  long long smaller = factorial(n - 1); //: solve //? 2: factorial(n - 1)
  return n * smaller; //: combine //? 3: n * smaller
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
