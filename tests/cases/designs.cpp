// Runs the model solutions, which are in solutions.cpp as the key prints them.
// A line of input has a problem's name, a count, and that many numbers. A line of output has the
// answer, and how many tests, turns of a loop and moves of an item it took.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

long long steps;
#define if(...) if (++steps, (__VA_ARGS__))
#define while(...) while (++steps, (__VA_ARGS__))
#define for(...) for (__VA_ARGS__) if (true)
#define merge(a, b, c, d, to) (steps += (b) - (a) + ((d) - (c)), std::merge(a, b, c, d, to))
#define copy(a, b, to) (steps += (b) - (a), std::copy(a, b, to))
#include "solutions.cpp"
#undef if
#undef while
#undef for

long long answer(const string& name, const vector<long long>& given) {
  vector<int> items(given.begin(), given.end());
  int* a = items.data();
  int n = items.size();
  if (name == "peak") return peak(a, 0, n - 1);
  if (name == "rotation") return smallest(a, 0, n - 1);
  if (name == "fixedpoint") return fixedPoint(a, 0, n - 1);
  if (name == "median") return median(a, a + n / 2, n / 2);
  if (name == "majority") return majority(a, 0, n - 1);
  if (name == "bigpairs") return bigPairs(a, 0, n - 1);
  if (name == "missing") return missing(a, n, 0);
  if (name == "profit") return best(a, 0, n - 1).profit;
  if (name == "power") return power(given[0], given[1], given[2]);
  if (name == "fibonacci") return powerOfQ(given[0], given[1]).b;
  throw name;
}

int main() {
  string name;
  size_t count;
  while (cin >> name >> count) {
    vector<long long> given(count);
    for (long long& x : given) cin >> x;
    steps = 0;
    long long found = answer(name, given);
    cout << found << " " << steps << "\n";
  }
}
