#include <iostream>
#include <string>
#include <vector>
using namespace std;

//: show
using Item = $item;

// a[lo..hi] is in ascending order.
// Returns an index of x, or else -1.
int binarySearch(Item a[], Item x, //: call
                 int lo, int hi) {
  if (lo > hi) //? 1: lo > hi
    return -1; //: absent
  int mid = (lo + hi) / 2; //? 1: (lo + hi) / 2
  if (x == a[mid]) //? 2: x == a[mid]
    return mid; //: found
  if (x < a[mid]) //: compare //? 2: x < a[mid]
    return binarySearch(a, x, lo, mid - 1); //: go-left //? 3: a, x, lo, mid - 1
  return binarySearch(a, x, mid + 1, hi); //: go-right //? 3: a, x, mid + 1, hi
}

//: show slides
// The same search, as a loop.
int binarySearchLoop(Item a[], Item x,
                     int lo, int hi) {
  while (lo <= hi) {
    int mid = (lo + hi) / 2;
    if (x == a[mid])
      return mid;
    if (x < a[mid])
      hi = mid - 1;
    else
      lo = mid + 1;
  }
  return -1;
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, n sorted items, and x. Prints the index, or -1.
int main() {
  int n;
  if (!(cin >> n) || n < 0)
    return badInput();
  vector<Item> a(n);
  for (Item& x : a)
    if (!(cin >> x))
      return badInput();
  cout.precision(15);
  Item x;
  if (!(cin >> x))
    return badInput();
  cout << binarySearch(a.data(), x, 0, n - 1) << "\n";
}
