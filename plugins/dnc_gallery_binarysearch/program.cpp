#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Item = $item;

//: show
int search(Item a[], Item x, //: call
           int lo, int hi) {
  if (lo > hi) return -1; //: absent
  int mid = (lo + hi) / 2;
  if (x == a[mid]) return mid; //: found
  if (x < a[mid]) //: compare
    return search(a, x, lo, mid - 1); //: go-left
  return search(a, x, mid + 1, hi); //: go-right
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, n sorted items, and x. Prints the index, or -1.
int main() {
  int n;
  if (!(cin >> n) || n < 0) return badInput();
  vector<Item> a(n);
  for (Item& x : a) if (!(cin >> x)) return badInput();
  cout.precision(15);
  Item x;
  if (!(cin >> x)) return badInput();
  cout << search(a.data(), x, 0, n - 1) << "\n";
}
