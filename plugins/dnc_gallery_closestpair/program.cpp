#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

//: show
struct Point {
  double x, y;
};

double dist(Point p, Point q) {
  return hypot(p.x - q.x, p.y - q.y);
}

bool byY(Point p, Point q) {
  return p.y < q.y;
}
//: hide

bool byX(Point p, Point q) {
  return p.x < q.x || (p.x == q.x && p.y < q.y);
}

double scan(vector<Point>& s, double d);

//: show exam
// For two or three points: tries every pair, and sorts them by y.
double allPairs(Point p[], int lo, int hi);

//: show
// The least distance in p[lo..hi], which
// comes sorted by x, and is left by y.
double closest(Point p[], int lo, int hi) { //: call
  if (hi - lo + 1 <= 3) //? 4: hi - lo + 1 <= 3
    return allPairs(p, lo, hi); //: few-points
  int mid = (lo + hi) / 2; //? 4: (lo + hi) / 2
  double cut = (p[mid].x + p[mid+1].x) / 2;
  double d1 = closest(p, lo, mid); //? 1: closest(p, lo, mid)
  double d2 = closest(p, mid + 1, hi); //? 1: closest(p, mid + 1, hi)
  double d = min(d1, d2); //? 2: min(d1, d2)
  inplace_merge(p + lo, p + mid + 1,
                p + hi + 1, byY);
  vector<Point> strip;
  for (int i = lo; i <= hi; i++)
    if (fabs(p[i].x - cut) < d) //? 3: fabs(p[i].x - cut) < d
      strip.push_back(p[i]); //: strip
  return scan(strip, d); //: scan //? 2: scan(strip, d)
}

// Lowers d if s has a closer pair.
double scan(vector<Point>& s, double d) {
  int n = s.size();
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++) {
      if (s[j].y - s[i].y >= d) //? 3: s[j].y - s[i].y >= d
        break; // the rest are too high
      d = min(d, dist(s[i], s[j])); //: measure
    }
  return d;
}

//: show slides
// Two or three points: try every pair.
double allPairs(Point p[], int lo,
                int hi) {
  double d = INFINITY;
  for (int i = lo; i < hi; i++)
    for (int j = i + 1; j <= hi; j++)
      d = min(d, dist(p[i], p[j]));
  sort(p + lo, p + hi + 1, byY);
  return d;
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, and then x and y for each point. Prints the least distance.
int main() {
  int n;
  if (!(cin >> n) || n < 2)
    return badInput();
  vector<Point> p(n);
  for (Point& q : p)
    if (!(cin >> q.x >> q.y))
      return badInput();
  sort(p.begin(), p.end(), byX);
  cout.precision(15);
  cout << closest(p.data(), 0, n - 1) << "\n";
}
