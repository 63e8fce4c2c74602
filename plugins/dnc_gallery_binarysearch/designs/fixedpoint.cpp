// Call it with lo = 0 and hi = n - 1.
int fixedPoint(const int a[], int lo, int hi) {
  if (lo > hi) return -1;
  int mid = (lo + hi) / 2;
  if (a[mid] == mid) return mid;
  if (a[mid] < mid)
    return fixedPoint(a, mid + 1, hi);
  return fixedPoint(a, lo, mid - 1);
}
