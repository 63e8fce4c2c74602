#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Item = $item;

Item reach(Item a[], int from, int to, int step);

//: show
Item maxSum(Item a[], int lo, int hi) { //: call
  if (lo == hi) return a[lo]; //: one-number
  int mid = (lo + hi) / 2;
  Item left = maxSum(a, lo, mid);
  Item right = maxSum(a, mid + 1, hi);
  Item cross = reach(a, mid, lo, -1) //: crossing
             + reach(a, mid + 1, hi, 1);
  return max({left, right, cross}); //: choose
}

Item reach(Item a[], int from, int to,
           int step) {
  Item sum = 0, most = a[from];
  for (int i = from; i != to + step;
       i += step) {
    sum += a[i];
    most = max(most, sum);
  }
  return most;
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, and then n numbers. Prints the largest sum.
int main() {
  int n;
  if (!(cin >> n) || n < 1) return badInput();
  vector<Item> a(n);
  for (Item& x : a) if (!(cin >> x)) return badInput();
  cout.precision(15);
  cout << maxSum(a.data(), 0, n - 1) << "\n";
}
