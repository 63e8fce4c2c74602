#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

//: show
// A long integer's digits, lowest first.
// A negative number has them all negated.
using Big = vector<int>;

//: show exam
// These are given. A Big can be added, subtracted and negated.
Big operator+(Big x, Big y);
Big operator-(Big x, Big y);
Big operator-(Big x);
bool isNegative(Big x);
Big carry(Big x); // brings every entry down to one digit
Big digits(Big x, int from, int to); // |x| % 10^to / 10^from
Big shift(Big x, int k); // x * 10^k

//: show slides
// Digits from..to-1 of |x|.
Big digits(Big x, int from, int to) {
  x.resize(to);
  Big z;
  for (int i = from; i < to; i++)
    z.push_back(abs(x[i]));
  return z;
}

// x * 10^k
Big shift(Big x, int k) {
  x.insert(x.begin(), k, 0);
  return x;
}

//: show
// x * y, where each has at most n digits.
Big mul(Big x, Big y, int n) { //: call
  if (n == 1) //? 1: n == 1
    return carry({x[0] * y[0]}); //: base
  int h = n / 2; //? 1: n / 2
  // |x| = a * 10^h + b, |y| = c * 10^h + d
  Big a = digits(x, h, n);
  Big b = digits(x, 0, h);
  Big c = digits(y, h, n);
  Big d = digits(y, 0, h);
  Big m1 = mul(a, c, n - h); //? 2: a, c, n - h
  Big m2 = mul(a - b, d - c, n - h);
  Big m3 = mul(b, d, h); //? 2: b, d, h
  Big middle = m1 + m2 + m3; // ad + bc //? 3: m1 + m2 + m3
  Big z = shift(m1, 2 * h) //: combine //? 4: shift(m1, 2 * h)
        + shift(middle, h) + m3; //? 4: shift(middle, h)
  if (isNegative(x) != isNegative(y))
    return -z;
  return z;
}

//: show slides
Big operator+(Big x, Big y) {
  x.resize(max(x.size(), y.size()));
  for (size_t i = 0; i < y.size(); i++)
    x[i] += y[i];
  return carry(x);
}

Big operator-(Big x) {
  for (int& digit : x)
    digit = -digit;
  return x;
}

Big operator-(Big x, Big y) {
  return x + (-y);
}

bool isNegative(Big x) {
  while (x.size() > 1 && x.back() == 0)
    x.pop_back();
  return x.back() < 0;
}

// Carries and borrows, as on paper.
Big carry(Big x) {
  if (isNegative(x))
    return -carry(-x);
  int c = 0;
  for (int& digit : x) {
    int sum = digit + c;
    c = sum < 0 ? -1 : sum / 10;
    digit = sum - 10 * c;
  }
  if (c > 0)
    x.push_back(c);
  return x;
}
//: hide

Big trimmed(Big x) {
  while (x.size() > 1 && x.back() == 0)
    x.pop_back();
  return x;
}

Big parse(const string& text) {
  if (text[0] == '-')
    return -parse("0" + text.substr(1));
  Big x;
  for (int i = text.size() - 1; i >= 0; i--)
    x.push_back(text[i] - '0');
  return trimmed(x);
}

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads two integers of any length.
int main() {
  string left, right;
  if (!(cin >> left >> right))
    return badInput();
  Big x = parse(left);
  Big y = parse(right);
  Big z = trimmed(mul(x, y, max(x.size(), y.size())));
  if (isNegative(z))
    cout << "-";
  for (int i = z.size() - 1; i >= 0; i--)
    cout << abs(z[i]);
  cout << "\n";
}
