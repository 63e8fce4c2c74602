// Call it with lo = 0 and hi = n - 1.
int smallest(const int a[], int lo, int hi) {
  if (lo == hi) return a[lo];
  int mid = (lo + hi) / 2;
  if (a[mid] > a[hi])
    return smallest(a, mid + 1, hi);
  return smallest(a, lo, mid);
}
