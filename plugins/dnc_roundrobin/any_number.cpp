#include <iostream>
#include <vector>
using namespace std;

//: show
// A row is a player, and then the
// opponent on each day. 0 is a rest.
using Row = vector<int>;
using Rows = vector<Row>;

//: show exam
// These are given.
Rows add(Rows t, int h); // adds h to every entry but 0
Rows join(Rows a, Rows b, Rows c, Rows d); // a and b over c and d
Rows oddHalves(Rows a, Rows b); // joins two halves that have rests
//: hide
Rows withRests(Rows t);

//: show
Rows Table(int n) { //: call
  if (n == 1) //? 1: n == 1
    return {{1}}; //: base
  if (n % 2 == 1)
    return withRests(Table(n + 1)); //: rests //? 2: Table(n + 1)
  int h = n / 2; //? 1: n / 2
  Rows a = Table(h);
//: if method=doubling
  Rows b = add(a, h); //? 3: add(a, h)
  if (h % 2 == 1 && h > 1)
    return oddHalves(a, b); //: odd-halves
  return join(a, b, b, a); //: copy //? 3: a, b, b, a
//: end
//: if method=quadrants
  Rows b = add(Table(h), h);
  if (h % 2 == 1 && h > 1)
    return oddHalves(a, b); //: odd-halves //? 3: oddHalves(a, b)
  Rows c = add(Table(h), h);
  Rows d = Table(h);
  return join(a, b, c, d); //? 3: join(a, b, c, d)
//: end
}

// Drops the last player, who is not real.
Rows withRests(Rows t) {
  int extra = t.size();
  t.pop_back();
  for (Row& row : t)
    for (int& x : row)
      if (x == extra) //? 4: x == extra
        x = 0; //? 4: x = 0
  return t;
}

//: show slides
Rows add(Rows t, int h) {
  for (Row& row : t)
    for (int& x : row)
      if (x != 0)
        x += h;
  return t;
}

Rows oddHalves(Rows a, Rows b) {
  int h = a.size();
  for (int i = 0; i < h; i++) {
    // The two who would rest meet.
    for (int day = 1; day <= h; day++)
      if (a[i][day] == 0) {
        a[i][day] = b[i][0];
        b[i][day] = a[i][0];
      }
    // Then the halves meet in rotation.
    for (int s = 1; s < h; s++) {
      a[i].push_back(h + (i + s) % h + 1);
      b[i].push_back((i - s + h) % h + 1);
    }
  }
  a.insert(a.end(), b.begin(), b.end());
  return a;
}

// a and b over c and d
Rows join(Rows a, Rows b, Rows c, Rows d) {
  int h = a.size();
  for (int i = 0; i < h; i++)
    for (int j = 0; j < h; j++) {
      a[i].push_back(b[i][j]);
      c[i].push_back(d[i][j]);
    }
  a.insert(a.end(), c.begin(), c.end());
  return a;
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads the number of players. 0 is a rest.
int main() {
  int n;
  if (!(cin >> n) || n < 1)
    return badInput();
  for (const vector<int>& row : Table(n))
    for (size_t j = 0; j < row.size(); j++)
      cout << row[j] << (j + 1 < row.size() ? " " : "\n");
}
