#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Item = $item;

using List = vector<Item>;

List medians(List a);

//: show
Item Select(List a, int k) { //: call
  int n = a.size();
  if (n <= 5) sort(a.begin(), a.end());
  if (n <= 5) return a[k - 1]; //: base
  List b = medians(a), lo, hi; //: medians
  Item m = Select(b, (b.size() + 1) / 2); //: pivot
  for (Item x : a) //: partition
    if (x < m) lo.push_back(x);
    else if (x > m) hi.push_back(x);
  int p = lo.size(), q = n - hi.size();
  if (k <= p) return Select(lo, k); //: keep-smaller
  if (k > q) return Select(hi, k - q); //: keep-larger
  return m; //: found
}

List medians(List a) {
  List b;
  int n = a.size();
  for (int i = 0; i < n; i += 5) {
    int end = min(i + 5, n);
    sort(a.begin() + i, a.begin() + end);
    b.push_back(a[(i + end - 1) / 2]);
  }
  return b;
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, n items, and k.
int main() {
  int n;
  if (!(cin >> n) || n < 1) return badInput();
  vector<Item> a(n);
  for (Item& x : a) if (!(cin >> x)) return badInput();
  cout.precision(15);
  int k;
  if (!(cin >> k) || k < 1 || k > n) return badInput();
  cout << Select(a, k) << "\n";
}
