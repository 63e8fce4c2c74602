bool isMajority(const int a[], int lo, int hi, int x) {
  int times = 0;
  for (int i = lo; i <= hi; i++)
    if (a[i] == x) times++;
  return 2 * times > hi - lo + 1;
}

// Call it with lo = 0 and hi = n - 1.
int majority(const int a[], int lo, int hi) {
  if (lo == hi) return a[lo];
  int mid = (lo + hi) / 2;
  int left = majority(a, lo, mid);
  int right = majority(a, mid + 1, hi);
  if (isMajority(a, lo, hi, left)) return left;
  if (isMajority(a, lo, hi, right)) return right;
  return -1;
}
