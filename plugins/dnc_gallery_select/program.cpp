#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

//: show
using Item = $item;

//: show exam
// Moves the median of each five to the front, and returns how many there are.
int mediansToFront(Item a[], int lo, int hi);
// Leaves a[i..j] equal to m, with smaller items before it and larger after.
void partition(Item a[], int lo, int hi, Item m, int& i, int& j);

// k counts from 1. Of an even number of items, the median is the lower one.
// less counts the items below m, and atMost those that are not above it.

//: show
// The k-th smallest item of a[lo..hi].
Item Select(Item a[], int lo, int hi, //: call
            int k) {
  if (hi - lo < 5) {
    sort(a + lo, a + hi + 1);
    return a[lo + k - 1]; //: base //? 1: a[lo + k - 1]
  }
  int g = mediansToFront(a, lo, hi); //: medians
  int half = (g + 1) / 2; //? 1: (g + 1) / 2
  Item m = Select(a, lo, lo + g - 1, half); //: pivot
  int i, j;
  partition(a, lo, hi, m, i, j); //: partition
  int less = i - lo; //? 2: i - lo
  int atMost = j - lo + 1; //? 2: j - lo + 1
  if (k <= less) //? 3: k <= less
    return Select(a, lo, i - 1, k); //: keep-smaller
  if (k > atMost) //? 3: k > atMost
    return Select(a, j+1, hi, k - atMost); //: keep-larger //? 4: k - atMost
  return m; //: found
}

//: show slides
// Moves the median of each five to the
// front, and returns how many there are.
int mediansToFront(Item a[], int lo,
                   int hi) {
  int g = 0;
  for (int i = lo; i <= hi; i += 5) {
    int j = min(i + 4, hi);
    sort(a + i, a + j + 1);
    swap(a[lo + g], a[(i + j) / 2]);
    g++;
  }
  return g;
}

// Leaves a[i..j] equal to m, with smaller
// items before it and larger ones after.
void partition(Item a[], int lo, int hi,
               Item m, int& i, int& j) {
  i = lo;
  j = hi;
  int p = lo; // the next item to place
  while (p <= j) {
    if (a[p] < m) {
      swap(a[i], a[p]);
      i++;
      p++;
    } else if (a[p] > m) {
      swap(a[p], a[j]);
      j--;
    } else {
      p++;
    }
  }
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, n items, and k.
int main() {
  int n;
  if (!(cin >> n) || n < 1)
    return badInput();
  vector<Item> a(n);
  for (Item& x : a)
    if (!(cin >> x))
      return badInput();
  cout.precision(15);
  int k;
  if (!(cin >> k) || k < 1 || k > n)
    return badInput();
  cout << Select(a.data(), 0, n - 1, k) << "\n";
}
