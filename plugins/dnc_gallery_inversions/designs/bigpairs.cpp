// It also sorts a[lo..hi]. Call it with lo = 0 and hi = n - 1.
long long bigPairs(int a[], int lo, int hi) {
  if (lo == hi) return 0;
  int mid = (lo + hi) / 2;
  long long total = bigPairs(a, lo, mid);
  total += bigPairs(a, mid + 1, hi);
  int j = mid + 1;
  for (int i = lo; i <= mid; i++) {
    while (j <= hi && a[i] > 2LL * a[j]) j++;
    total += j - (mid + 1);
  }
  vector<int> b(hi - lo + 1);
  merge(a + lo, a + mid + 1, a + mid + 1, a + hi + 1, b.begin());
  copy(b.begin(), b.end(), a + lo);
  return total;
}
