// a + k is the array a without its first k items.
int median(const int a[], const int b[], int n) {
  if (n == 1) return min(a[0], b[0]);
  int mid = (n - 1) / 2, k = n / 2;
  if (a[mid] <= b[mid])
    return median(a + k, b, n - k);
  return median(a, b + k, n - k);
}
