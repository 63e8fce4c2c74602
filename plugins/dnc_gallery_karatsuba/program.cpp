#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Digits, the lowest first, each with the number's sign.
struct Big { vector<int> d; };

int sign(const Big& x) { return x.d.empty() ? 0 : x.d.back() > 0 ? 1 : -1; }

Big operator-(Big x) {
  for (int& digit : x.d) digit = -digit;
  return x;
}

Big carried(const Big& x) {
  Big z;
  int carry = 0;
  for (size_t i = 0; i < x.d.size() || carry > 0; i++) {
    int sum = carry + (i < x.d.size() ? x.d[i] : 0);
    z.d.push_back((sum % 10 + 10) % 10);
    carry = (sum - z.d.back()) / 10;
  }
  if (carry < 0) return -carried(-x);
  while (!z.d.empty() && z.d.back() == 0) z.d.pop_back();
  return z;
}

Big operator+(Big x, const Big& y) {
  x.d.resize(max(x.d.size(), y.d.size()));
  for (size_t i = 0; i < y.d.size(); i++) x.d[i] += y.d[i];
  return carried(x);
}

Big operator-(const Big& x, const Big& y) { return x + -y; }

Big digits(const Big& x, size_t from, size_t to) {
  Big z;
  for (size_t i = from; i < min(to, x.d.size()); i++) z.d.push_back(abs(x.d[i]));
  return carried(z);
}

Big high(const Big& x, int h) { return digits(x, h, x.d.size()); }
Big low(const Big& x, int h) { return digits(x, 0, h); }

Big shift(Big x, int places) {
  x.d.insert(x.d.begin(), places, 0);
  return carried(x);
}

Big digitProduct(const Big& x, const Big& y) {
  return carried(Big{vector<int>(1, sign(x) && sign(y) ? x.d[0] * y.d[0] : 0)});
}

//: show
Big mul(Big x, Big y, int n) { //: call
  if (n == 1) return digitProduct(x, y); //: base
  int h = n / 2;
  Big a = high(x, h), b = low(x, h);
  Big c = high(y, h), d = low(y, h);
  Big m1 = mul(a, c, n - h);
  Big m2 = mul(a - b, d - c, n - h);
  Big m3 = mul(b, d, h);
  Big z = shift(m1, 2 * h) //: combine
        + shift(m1 + m2 + m3, h) + m3;
  return sign(x) == sign(y) ? z : -z;
}
//: hide

Big parse(const string& text) {
  Big x;
  for (int i = text.size() - 1; i >= (text[0] == '-'); i--) x.d.push_back(text[i] - '0');
  return carried(text[0] == '-' ? -x : x);
}

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads two integers of any length.
int main() {
  string left, right;
  if (!(cin >> left >> right)) return badInput();
  Big x = parse(left), y = parse(right);
  Big z = mul(x, y, max<int>(1, max(x.d.size(), y.d.size())));
  cout << (sign(z) < 0 ? "-" : sign(z) ? "" : "0");
  for (int i = int(z.d.size()) - 1; i >= 0; i--) cout << abs(z.d[i]);
  cout << "\n";
}
