#include <cmath>
#include <complex>
#include <iostream>
#include <vector>
using namespace std;

using Complex = complex<double>;
using Poly = vector<Complex>;
const double PI = acos(-1.0);

//: show
Poly fft(Poly a, int sign) { //: call
  int n = a.size(), h = n / 2;
  if (n == 1) return a; //: base
  Poly e(h), o(h), y(n);
  for (int k = 0; k < h; k++)
    e[k] = a[2 * k], o[k] = a[2 * k + 1];
  e = fft(e, sign), o = fft(o, sign);
  for (int k = 0; k < h; k++) {
    Complex w = polar(1.0, sign*PI*k / h);
    y[k] = e[k] + w * o[k];
    y[k + h] = e[k] - w * o[k]; //: butterfly
  }
  return y; //: combine
}

Poly multiply(Poly a, Poly b) { //: call.product | solve.product
  int terms = a.size() + b.size() - 1;
  int n = 1;
  while (n < terms) n *= 2;
  a.resize(n), b.resize(n);
  a = fft(a, 1), b = fft(b, 1);
  for (int k = 0; k < n; k++) a[k] *= b[k];
  a = fft(a, -1);
  for (int k = 0; k < n; k++) a[k] /= n; //: combine.product
  a.resize(terms);
  return a;
}
//: hide

Poly readPoly() {
  int n = 0;
  cin >> n;
  Poly a;
  for (double x; int(a.size()) < n && cin >> x;) a.push_back(x);
  return a;
}

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads each polynomial as a count and its coefficients, the lowest first.
// Doubles are exact only while the product's coefficients have up to about 12 digits.
int main() {
  Poly a = readPoly(), b = readPoly();
  if (!cin || a.empty() || b.empty()) return badInput();
  Poly c = multiply(a, b);
  int terms = c.size();
//: if whole=True
  for (int k = 0; k < terms; k++) cout << (k ? " " : "") << llround(c[k].real());
//: end
//: if whole=False
  cout.precision(12);
  for (int k = 0; k < terms; k++) cout << (k ? " " : "") << c[k].real();
//: end
  cout << "\n";
}
