#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;
using Item = $item;

int partition(Item a[], int lo, int hi);

//: show
void quickSort(Item a[], int lo, int hi) { //: def quicksort
  if (lo >= hi) return; //: if lo < hi
//: if random_pivot=True
  int r = lo + rand() % (hi - lo + 1);
  swap(a[r], a[$end]); //: a[r], a[end]
//: end
  int p = partition(a, lo, hi); //: p = partition
  quickSort(a, lo, p - 1);
  quickSort(a, p + 1, hi); //: quicksort(a, p + 1
}

int partition(Item a[], int lo, int hi) {
//: if partition=lomuto
  Item pivot = a[hi]; //: pivot, i
  int i = lo;
  for (int j = lo; j < hi; j++)
    if (a[j] <= pivot) //: if a[j] <= pivot
      swap(a[i++], a[j]); //: a[i], a[j] =
  swap(a[i], a[hi]); //: a[i], a[hi] =
  return i;
//: end
//: if partition=scans
  Item pivot = a[lo]; //: pivot, i
  int i = lo + 1, j = hi;
  while (true) {
    while (a[i] < pivot && i < hi) i++; //: while a[i] <
    while (a[j] > pivot) j--; //: while a[j] >
    if (i >= j) break;
    swap(a[i++], a[j--]); //: a[i], a[j] =
  }
  swap(a[lo], a[j]); //: a[lo], a[j] =
  return j;
//: end
//: if partition=gap
  Item pivot = a[lo]; //: pivot, i
  int i = lo, j = hi;
  while (i < j) {
    while (i < j && a[j] >= pivot) j--; //: a[j] >= pivot
    a[i] = a[j]; //: a[i] = a[j]
    while (i < j && a[i] <= pivot) i++; //: a[i] <= pivot
    a[j] = a[i]; //: a[j] = a[i]
  }
  a[i] = pivot; //: a[i] = pivot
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
