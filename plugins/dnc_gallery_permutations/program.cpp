#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

//: show
using Item = $item;

void output(Item a[], int n) {
  for (int j = 0; j < n; j++)
    cout << (j > 0 ? " " : "") << a[j];
  cout << "\n";
}

// a[0..k-1] is fixed. Prints it with
// every order of a[k..n-1].
void perm(Item a[], int k, int n) { //: call
  if (k >= n - 1) { //? 1: k >= n - 1
    output(a, n); //: base //? 1: output(a, n)
    return;
  }
  for (int i = k; i < n; i++) { //? 2: i = k //? 2: i < n
    swap(a[k], a[i]); //: swap
    perm(a, k + 1, n); //? 3: perm(a, k + 1, n)
    swap(a[k], a[i]); // swap back //: swap-back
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
  if (!(cin >> n) || n < 0)
    return badInput();
  vector<Item> a(n);
  for (Item& x : a)
    if (!(cin >> x))
      return badInput();
  cout.precision(15);
  perm(a.data(), 0, n);
}
