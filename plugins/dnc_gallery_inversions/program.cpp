#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Item = $item;

long long merge(Item a[], int lo, int mid, int hi);

//: show
long long count(Item a[], int lo, int hi) { //: call
  if (lo >= hi) return 0; //: no-pairs
  int mid = (lo + hi) / 2;
  long long s = count(a, lo, mid);
  s += count(a, mid + 1, hi);
  return s + merge(a, lo, mid, hi); //: add-up
}

long long merge(Item a[], int lo, int mid,
                int hi) {
  vector<Item> b;
  long long i = lo, j = mid + 1, s = 0;
  while (i <= mid && j <= hi)
    if (a[i] <= a[j]) b.push_back(a[i++]); //: take-left
    else {
      s += mid - i + 1; //: take-right
      b.push_back(a[j++]);
    }
  while (i <= mid) b.push_back(a[i++]); //: combine.left
  while (j <= hi) b.push_back(a[j++]); //: combine.right
  copy(b.begin(), b.end(), a + lo);
  return s;
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, and then n items.
int main() {
  int n;
  if (!(cin >> n) || n < 0) return badInput();
  vector<Item> a(n);
  for (Item& x : a) if (!(cin >> x)) return badInput();
  cout.precision(15);
  cout << count(a.data(), 0, n - 1) << "\n";
}
