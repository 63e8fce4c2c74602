#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;
using Item = $item;

void output(Item a[], int n) {
  for (int i = 0; i < n; i++) cout << (i ? " " : "") << a[i];
  cout << "\n";
}

//: show
void perm(Item a[], int k, int n) { //: call
  if (k >= n - 1) {
    output(a, n); //: base
    return;
  }
  for (int i = k; i < n; i++) {
    swap(a[k], a[i]); //: swap
    perm(a, k + 1, n);
    swap(a[k], a[i]); //: swap-back
  }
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
  perm(a.data(), 0, n);
}
