#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

//: show
// The largest item of a[lo..hi].
$item largest($item a[], int lo, int hi) { //: call
  if (lo == hi) //? 1: lo == hi
    return a[lo]; //: base //? 1: a[lo]
  // divide
//: if split=half
  int mid = (lo + hi) / 2; //: divide
//: end
//: if split=quarter
  int mid = lo + (hi - lo) / 4; //: divide
//: end
//: if split=one
  int mid = lo; //: divide
//: end
  // conquer
  $item left = largest(a, lo, mid); //? 2: largest(a, lo, mid)
  $item right = largest(a, mid + 1, hi); //? 2: largest(a, mid + 1, hi)
  // combine
  return max(left, right); //: combine //? 3: max(left, right)
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, and then n numbers. Prints the largest.
int main() {
  int n;
  if (!(cin >> n) || n < 1)
    return badInput();
  vector<$item> a(n);
  for ($item& x : a)
    if (!(cin >> x))
      return badInput();
  cout.precision(15);
  cout << largest(a.data(), 0, n - 1) << "\n";
}
