struct Summary { int lowest, highest, profit; };

// The answer is best(a, 0, n - 1).profit.
Summary best(const int a[], int lo, int hi) {
  if (lo == hi) return {a[lo], a[lo], 0};
  int mid = (lo + hi) / 2;
  Summary left = best(a, lo, mid);
  Summary right = best(a, mid + 1, hi);
  int across = right.highest - left.lowest;
  return {min(left.lowest, right.lowest),
          max(left.highest, right.highest),
          max({left.profit, right.profit, across})};
}
