#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;
using Item = $item;

int partition(Item a[], int lo, int hi);

//: show
void quickSort(Item a[], int lo, int hi) { //: call
  if (lo >= hi) return; //: check-size
//: if random_pivot=True
  int r = lo + rand() % (hi - lo + 1);
  swap(a[r], a[$end]); //: random-pivot
//: end
  int p = partition(a, lo, hi); //: partitioned
  quickSort(a, lo, p - 1);
  quickSort(a, p + 1, hi); //: sort-right
}

int partition(Item a[], int lo, int hi) {
//: if partition=lomuto
  Item pivot = a[hi]; //: pivot-last
  int i = lo;
  for (int j = lo; j < hi; j++)
    if (a[j] <= pivot) //: compare
      swap(a[i++], a[j]); //: swap
  swap(a[i], a[hi]); //: swap-pivot
  return i;
//: end
//: if partition=scans
  Item pivot = a[lo]; //: pivot-first
  int i = lo + 1, j = hi;
  while (true) {
    while (a[i] < pivot && i < hi) i++; //: scan-from-left
    while (a[j] > pivot) j--; //: scan-from-right
    if (i >= j) break;
    swap(a[i++], a[j--]); //: swap
  }
  swap(a[lo], a[j]); //: swap-pivot
  return j;
//: end
//: if partition=gap
  Item pivot = a[lo]; //: lift-pivot
  int i = lo, j = hi;
  while (i < j) {
    while (i < j && a[j] >= pivot) j--; //: scan-from-right
    a[i] = a[j]; //: fill-left
    while (i < j && a[i] <= pivot) i++; //: scan-from-left
    a[j] = a[i]; //: fill-right
  }
  a[i] = pivot; //: drop-pivot
  return i;
//: end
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
  quickSort(a.data(), 0, n - 1);
  for (int i = 0; i < n; i++) cout << (i ? " " : "") << a[i];
  cout << "\n";
}
