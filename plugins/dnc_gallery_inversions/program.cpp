#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

//: show exam
// An inversion is a pair i < j with a[i] > a[j].

//: show
using Item = $item;
//: hide

long long merge(Item a[], int lo, int mid, int hi);

//: show
// Sorts a[lo..hi]; counts its inversions.
long long count(Item a[], int lo, int hi) { //: call
  if (lo >= hi) //? 1: lo >= hi
    return 0; //: no-pairs
  int mid = (lo + hi) / 2; //? 1: (lo + hi) / 2
  long long left = count(a, lo, mid); //? 2: count(a, lo, mid)
  long long right = count(a, mid + 1, hi); //? 2: count(a, mid + 1, hi)
  long long across = merge(a, lo, mid, hi);
  return left + right + across; //: add-up
}

// Counts the pairs across the two halves.
long long merge(Item a[], int lo, int mid,
                int hi) {
  vector<Item> b;
  long long pairs = 0;
  int i = lo, j = mid + 1;
  while (i <= mid && j <= hi) { //? 3: i <= mid && j <= hi
    if (a[i] <= a[j]) { //? 3: a[i] <= a[j]
      b.push_back(a[i++]); //: take-left
    } else {
      pairs += mid - i + 1; //: take-right //? 4: mid - i + 1
      b.push_back(a[j++]);
    }
  }
  while (i <= mid)
    b.push_back(a[i++]); //: combine.left
  while (j <= hi)
    b.push_back(a[j++]); //: combine.right
  copy(b.begin(), b.end(), a + lo);
  return pairs;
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
  cout << count(a.data(), 0, n - 1) << "\n";
}
