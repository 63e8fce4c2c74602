#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

//: show
using Item = $item;
//: hide

Item crossing(Item a[], int lo, int mid, int hi);

//: show
// The largest sum of a run in a[lo..hi].
// A run has at least one number.
Item maxSum(Item a[], int lo, int hi) { //: call
  if (lo == hi) //? 1: lo == hi
    return a[lo]; //: one-number //? 1: a[lo]
  int mid = (lo + hi) / 2;
  Item left = maxSum(a, lo, mid); //? 2: maxSum(a, lo, mid)
  Item right = maxSum(a, mid + 1, hi); //? 2: maxSum(a, mid + 1, hi)
  Item cross = crossing(a, lo, mid, hi); //: crossing
  return max({left, right, cross}); //: choose //? 3: max({left, right, cross})
}

// The best run with a[mid] and a[mid + 1].
Item crossing(Item a[], int lo, int mid,
              int hi) {
  Item sum = 0;
  Item left = a[mid];
  for (int i = mid; i >= lo; i--) { //? 4: i >= lo
    sum += a[i];
    left = max(left, sum);
  }
  sum = 0;
  Item right = a[mid + 1];
  for (int j = mid + 1; j <= hi; j++) { //? 4: j <= hi
    sum += a[j];
    right = max(right, sum);
  }
  return left + right; //? 3: left + right
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, and then n numbers. Prints the largest sum.
int main() {
  int n;
  if (!(cin >> n) || n < 1)
    return badInput();
  vector<Item> a(n);
  for (Item& x : a)
    if (!(cin >> x))
      return badInput();
  cout.precision(15);
  cout << maxSum(a.data(), 0, n - 1) << "\n";
}
