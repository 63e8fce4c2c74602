#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

//: show exam
// The order is ascending, and equal items must keep their order.

//: show
using Item = $item;
//: hide

void merge(Item a[], int lo, int mid, int hi);

//: show
// Sorts a[lo..hi].
void mergeSort(Item a[], int lo, int hi) { //: call
  if (lo >= hi) //? 1: lo >= hi
    return; //: sorted-already
  int mid = (lo + hi) / 2; //? 1: (lo + hi) / 2
  mergeSort(a, lo, mid); //? 2: mergeSort(a, lo, mid)
  mergeSort(a, mid + 1, hi); //? 2: mergeSort(a, mid + 1, hi)
  merge(a, lo, mid, hi); //: merge
}

// Merges a[lo..mid] with a[mid+1..hi].
void merge(Item a[], int lo, int mid,
           int hi) {
  vector<Item> b;
  int i = lo, j = mid + 1;
  while (i <= mid && j <= hi) { //? 3: i <= mid && j <= hi
    if (a[i] <= a[j]) //? 3: a[i] <= a[j]
      b.push_back(a[i++]); //: take-left
    else
      b.push_back(a[j++]); //: take-right
  }
  while (i <= mid)
    b.push_back(a[i++]); //: combine.left
  while (j <= hi)
    b.push_back(a[j++]); //: combine.right
  for (int k = lo; k <= hi; k++)
    a[k] = b[k - lo]; //? 4: b[k - lo]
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
  mergeSort(a.data(), 0, n - 1);
  for (int i = 0; i < n; i++)
    cout << (i > 0 ? " " : "") << a[i];
  cout << "\n";
}
