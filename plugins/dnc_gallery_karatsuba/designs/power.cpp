long long power(long long x, long long n, long long m) {
  if (n == 0) return 1 % m;
  long long half = power(x, n / 2, m);
  long long square = half * half % m;
  if (n % 2 == 0) return square;
  return square * x % m;
}
