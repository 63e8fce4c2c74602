struct Matrix { long long a, b, c, d; }; // row by row

Matrix times(Matrix x, Matrix y, long long m) {
  return {(x.a * y.a + x.b * y.c) % m, (x.a * y.b + x.b * y.d) % m,
          (x.c * y.a + x.d * y.c) % m, (x.c * y.b + x.d * y.d) % m};
}

// The answer is powerOfQ(n, m).b.
Matrix powerOfQ(long long n, long long m) {
  if (n == 0) return {1, 0, 0, 1};
  Matrix half = powerOfQ(n / 2, m);
  Matrix square = times(half, half, m);
  if (n % 2 == 0) return square;
  return times(square, {1, 1, 1, 0}, m);
}
