#include <iostream>
#include <vector>
using namespace std;

using Rows = vector<vector<int>>;

Rows add(Rows t, int h) {
  for (vector<int>& row : t)
    for (int& x : row) x += x ? h : 0;
  return t;
}

Rows quad(Rows tl, const Rows& tr, const Rows& bl, const Rows& br) {
  size_t h = tl.size();
  tl.insert(tl.end(), bl.begin(), bl.end());
  for (size_t i = 0; i < 2 * h; i++)
    for (int x : i < h ? tr[i] : br[i - h]) tl[i].push_back(x);
  return tl;
}

Rows withRests(Rows t);
Rows oddHalves(Rows t, Rows b);

//: show
Rows Table(int n) { //: call
  if (n == 1) return {{1}}; //: base
  if (n % 2) return withRests(Table(n+1)); //: rests
  int h = n / 2;
//: if method=doubling
  Rows a = Table(h), b = add(a, h);
  if (h % 2 && h > 1)
    return oddHalves(a, b); //: odd-halves
  return quad(a, b, b, a); //: copy
//: end
//: if method=quadrants
  Rows a = Table(h), b = add(Table(h), h);
  if (h % 2 && h > 1)
    return oddHalves(a, b); //: odd-halves
  Rows c = add(Table(h), h), d = Table(h);
  return quad(a, b, c, d);
//: end
}

Rows withRests(Rows t) {
  int extra = t.size();
  t.pop_back();
  for (vector<int>& row : t)
    for (int& x : row)
      if (x == extra) x = 0;
  return t;
}

Rows oddHalves(Rows t, Rows b) {
  int h = t.size();
  for (int i = 0; i < h; i++) {
    for (int& x : t[i]) if (!x) x = i+h+1;
    for (int& x : b[i]) if (!x) x = i+1;
    for (int s = 1; s < h; s++) {
      t[i].push_back(h + (i + s) % h + 1);
      b[i].push_back((i - s + h) % h + 1);
    }
  }
  t.insert(t.end(), b.begin(), b.end());
  return t;
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads the number of players. 0 is a rest.
int main() {
  int n;
  if (!(cin >> n) || n < 1) return badInput();
  for (const vector<int>& row : Table(n))
    for (size_t j = 0; j < row.size(); j++) cout << row[j] << (j + 1 < row.size() ? " " : "\n");
}
