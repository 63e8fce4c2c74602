// Call it with lo = 0 and hi = n - 1.
int peak(const int a[], int lo, int hi) {
  if (lo == hi) return lo;
  int mid = (lo + hi) / 2;
  if (a[mid] < a[mid + 1])
    return peak(a, mid + 1, hi);
  return peak(a, lo, mid);
}
