#include <iostream>
#include <vector>
using namespace std;

using Mat = vector<vector<$item>>;

Mat zeros(int n) { return Mat(n, Mat::value_type(n)); }

Mat add(Mat A, const Mat& B, int sign) {
  for (size_t i = 0; i < A.size(); i++)
    for (size_t j = 0; j < A.size(); j++) A[i][j] += sign * B[i][j];
  return A;
}

Mat operator+(const Mat& A, const Mat& B) { return add(A, B, 1); }
Mat operator-(const Mat& A, const Mat& B) { return add(A, B, -1); }

Mat rowByColumn(const Mat& A, const Mat& B) {
  int n = A.size();
  Mat C = zeros(n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++) C[i][j] += A[i][k] * B[k][j];
  return C;
}

void split(const Mat& A, Mat& A11, Mat& A12, Mat& A21, Mat& A22) {
  int h = A.size() / 2;
  A11 = A12 = A21 = A22 = zeros(h);
  Mat* part[2][2] = {{&A11, &A12}, {&A21, &A22}};
  for (int i = 0; i < 2 * h; i++)
    for (int j = 0; j < 2 * h; j++) (*part[i / h][j / h])[i % h][j % h] = A[i][j];
}

Mat join(const Mat& C11, const Mat& C12, const Mat& C21, const Mat& C22) {
  int h = C11.size();
  const Mat* part[2][2] = {{&C11, &C12}, {&C21, &C22}};
  Mat C = zeros(2 * h);
  for (int i = 0; i < 2 * h; i++)
    for (int j = 0; j < 2 * h; j++) C[i][j] = (*part[i / h][j / h])[i % h][j % h];
  return C;
}

//: show
Mat mul(Mat A, Mat B, int n) { //: call
  if (n == $leaf) return rowByColumn(A, B); //: base
  Mat A11,A12,A21,A22, B11,B12,B21,B22;
  split(A, A11, A12, A21, A22);
  split(B, B11, B12, B21, B22);
//: if products=wikipedia
  Mat M1 = mul(A11 + A22, B11 + B22, n/2);
  Mat M2 = mul(A21 + A22, B11, n/2);
  Mat M3 = mul(A11, B12 - B22, n/2);
  Mat M4 = mul(A22, B21 - B11, n/2);
  Mat M5 = mul(A11 + A12, B22, n/2);
  Mat M6 = mul(A21 - A11, B11 + B12, n/2);
  Mat M7 = mul(A12 - A22, B21 + B22, n/2);
  return join(M1 + M4 - M5 + M7, M3 + M5, //: combine
              M2 + M4, M1 - M2 + M3 + M6);
//: end
//: if products=textbook
  Mat M1 = mul(A11, B12 - B22, n/2);
  Mat M2 = mul(A11 + A12, B22, n/2);
  Mat M3 = mul(A21 + A22, B11, n/2);
  Mat M4 = mul(A22, B21 - B11, n/2);
  Mat M5 = mul(A11 + A22, B11 + B22, n/2);
  Mat M6 = mul(A12 - A22, B21 + B22, n/2);
  Mat M7 = mul(A11 - A21, B11 + B12, n/2);
  return join(M5 + M4 - M2 + M6, M1 + M2, //: combine
              M3 + M4, M5 + M1 - M3 - M7);
//: end
}
//: hide

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, and then two n by n matrices, row by row.
int main() {
  int n, padded = $leaf;
  if (!(cin >> n) || n < 1) return badInput();
  while (padded < n) padded *= 2;
  Mat A = zeros(padded), B = A;
  for (Mat* M : {&A, &B})
    for (int i = 0; i < n * n; i++)
      if (!(cin >> (*M)[i / n][i % n])) return badInput();
  Mat C = mul(A, B, padded);
  cout.precision(15);
  for (int i = 0; i < n * n; i++) cout << C[i / n][i % n] << ((i + 1) % n ? " " : "\n");
}
