#include <cmath>
#include <complex>
#include <iostream>
#include <vector>
using namespace std;

//: show exam
// Coefficients come lowest first. polar(1.0, t) is cos t + i sin t.
// fft gives y[k] = A(w^k), where w = e^(sign * 2 * PI * i / n).

//: show
using Complex = complex<double>;
using Poly = vector<Complex>;
const double PI = acos(-1.0);
//: hide

Poly fft(Poly a, int sign);

//: show
Poly multiply(Poly a, Poly b) { //: call.product | solve.product
  int terms = a.size() + b.size() - 1;
  int n = 1;
  while (n < terms)
    n *= 2;
  a.resize(n); // pad with zeros
  b.resize(n);
  a = fft(a, 1);
  b = fft(b, 1);
  Poly c(n);
  for (int k = 0; k < n; k++)
    c[k] = a[k] * b[k]; //? 1: a[k] * b[k]
  c = fft(c, -1); //? 1: fft(c, -1)
  for (int k = 0; k < n; k++)
    c[k] /= n; //: combine.product
  c.resize(terms);
  return c;
}

// Values at the n-th roots of unity.
Poly fft(Poly a, int sign) { //: call
  int n = a.size(); // a power of two
  if (n == 1)
    return a; //: base
  Poly even, odd;
  for (int k = 0; k < n / 2; k++) {
    even.push_back(a[2 * k]); //? 2: a[2 * k]
    odd.push_back(a[2 * k + 1]); //? 2: a[2 * k + 1]
  }
  even = fft(even, sign); //? 3: fft(even, sign)
  odd = fft(odd, sign); //? 3: fft(odd, sign)
  Poly y(n);
  for (int k = 0; k < n / 2; k++) {
    double angle = sign * 2 * PI * k / n;
    Complex t = polar(1.0, angle) * odd[k];
    y[k] = even[k] + t; //? 4: even[k] + t
    y[k + n / 2] = even[k] - t; //: butterfly //? 4: even[k] - t
  }
  return y; //: combine
}
//: hide

Poly readPoly() {
  int n = 0;
  cin >> n;
  Poly a;
  double x;
  while (int(a.size()) < n && cin >> x)
    a.push_back(x);
  return a;
}

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads each polynomial as a count and its coefficients, the lowest first.
// Doubles are exact only while the product's coefficients have up to about 12 digits.
int main() {
  Poly a = readPoly();
  Poly b = readPoly();
  if (!cin || a.empty() || b.empty())
    return badInput();
  Poly c = multiply(a, b);
  int terms = c.size();
//: if whole=True
  for (int k = 0; k < terms; k++)
    cout << (k > 0 ? " " : "") << llround(c[k].real());
//: end
//: if whole=False
  cout.precision(12);
  for (int k = 0; k < terms; k++)
    cout << (k > 0 ? " " : "") << c[k].real();
//: end
  cout << "\n";
}
