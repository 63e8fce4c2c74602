#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>
using namespace std;

//: show exam
// The order is ascending. partition returns the index at which the pivot ends.

//: show
using Item = $item;
//: hide

int partition(Item a[], int lo, int hi);

//: show
// Sorts a[lo..hi].
void quickSort(Item a[], int lo, int hi) { //: call
  if (lo >= hi) //: check-size //? 1: lo >= hi
    return;
//: if random_pivot=True
  int r = lo + rand() % (hi - lo + 1);
  swap(a[r], a[$end]); // a random pivot //: random-pivot
//: end
  int p = partition(a, lo, hi); //: partitioned //? 1: partition(a, lo, hi)
  quickSort(a, lo, p - 1); //? 2: quickSort(a, lo, p - 1)
  quickSort(a, p + 1, hi); //: sort-right //? 2: quickSort(a, p + 1, hi)
}

//: if partition=lomuto
// a[lo..i-1] is never above the pivot.
int partition(Item a[], int lo, int hi) {
  Item pivot = a[hi]; //: pivot-last
  int i = lo;
  for (int j = lo; j < hi; j++) {
    if (a[j] <= pivot) { //: compare //? 3: a[j] <= pivot
      swap(a[i], a[j]); //: swap //? 4: swap(a[i], a[j])
      i++;
    }
  }
  swap(a[i], a[hi]); //: swap-pivot //? 4: swap(a[i], a[hi])
  return i;
}
//: end
//: if partition=scans
// Both scans stop at an equal item too.
int partition(Item a[], int lo, int hi) {
  Item pivot = a[lo]; //: pivot-first
  int i = lo + 1, j = hi;
  while (true) {
    while (a[i] < pivot && i < hi) //: scan-from-left //? 3: a[i] < pivot
      i++;
    while (a[j] > pivot) //: scan-from-right //? 3: a[j] > pivot
      j--;
    if (i >= j)
      break;
    swap(a[i], a[j]); //: swap //? 4: swap(a[i], a[j])
    i++;
    j--;
  }
  swap(a[lo], a[j]); //: swap-pivot //? 4: swap(a[lo], a[j])
  return j;
}
//: end
//: if partition=gap
// Lifting the pivot out leaves a gap.
int partition(Item a[], int lo, int hi) {
  Item pivot = a[lo]; //: lift-pivot
  int i = lo, j = hi;
  while (i < j) {
    while (i < j && a[j] >= pivot) //: scan-from-right //? 3: a[j] >= pivot
      j--;
    a[i] = a[j]; //: fill-left //? 4: a[i] = a[j]
    while (i < j && a[i] <= pivot) //: scan-from-left //? 3: a[i] <= pivot
      i++;
    a[j] = a[i]; //: fill-right //? 4: a[j] = a[i]
  }
  a[i] = pivot; //: drop-pivot
  return i;
}
//: end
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
  quickSort(a.data(), 0, n - 1);
  for (int i = 0; i < n; i++)
    cout << (i > 0 ? " " : "") << a[i];
  cout << "\n";
}
