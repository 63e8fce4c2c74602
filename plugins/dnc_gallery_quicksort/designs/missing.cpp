// No item is under low. Call it with low = 0.
int missing(int a[], int n, int low) {
  if (n == 0) return low;
  int half = (n + 1) / 2, k = 0;
  for (int i = 0; i < n; i++)
    if (a[i] < low + half) swap(a[i], a[k++]);
  if (k < half) return missing(a, k, low);
  return missing(a + k, n - k, low + half);
}
