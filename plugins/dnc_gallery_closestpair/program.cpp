#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

struct Point { double x, y; };

bool byX(Point p, Point q) { return p.x < q.x || (p.x == q.x && p.y < q.y); }
bool byY(Point p, Point q) { return p.y < q.y; }
double dist(Point p, Point q) { return hypot(p.x - q.x, p.y - q.y); }
double scan(vector<Point>& s, double d);

double fewPoints(Point p[], int lo, int hi) {
  sort(p + lo, p + hi, byY);
  vector<Point> all(p + lo, p + hi);
  return scan(all, INFINITY);
}

// p[lo] to p[hi - 1] come in the order of x, and are left in the order of y.
//: show
double closest(Point p[], int lo, int hi) { //: call
  if (hi - lo <= 3)
    return fewPoints(p, lo, hi); //: few-points
  int m = (lo + hi + 1) / 2;
  double cut = (p[m - 1].x + p[m].x) / 2;
  double d = closest(p, lo, m);
  d = min(d, closest(p, m, hi));
  inplace_merge(p+lo, p+m, p+hi, byY);
  vector<Point> strip;
  for (int i = lo; i < hi; i++)
    if (fabs(p[i].x - cut) < d)
      strip.push_back(p[i]); //: strip
  return scan(strip, d); //: scan
}

double scan(vector<Point>& s, double d) {
  int n = s.size();
  for (int i = 0; i < n; i++)
    for (int j = i + 1; j < n; j++) {
      if (s[j].y - s[i].y >= d) break;
      d = min(d, dist(s[i], s[j])); //: measure
    }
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
  if (!(cin >> n) || n < 2) return badInput();
  vector<Point> p(n);
  for (Point& q : p) if (!(cin >> q.x >> q.y)) return badInput();
  sort(p.begin(), p.end(), byX);
  cout.precision(15);
  cout << closest(p.data(), 0, n) << "\n";
}
