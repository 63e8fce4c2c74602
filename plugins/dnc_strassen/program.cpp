#include <iostream>
#include <vector>
using namespace std;

//: show
using Row = vector<$item>;
using Mat = vector<Row>;

//: show exam
// These are given. A's quarters are A11 and A12 over A21 and A22.
Mat operator+(Mat A, Mat B);
Mat operator-(Mat A, Mat B);
Mat rowByColumn(Mat A, Mat B, int n); // the usual product
void split(Mat A, Mat& A11, Mat& A12, Mat& A21, Mat& A22);
Mat join(Mat C11, Mat C12, Mat C21, Mat C22);

//: show slides
Mat operator+(Mat A, Mat B) {
  for (size_t i = 0; i < A.size(); i++)
    for (size_t j = 0; j < A.size(); j++)
      A[i][j] += B[i][j];
  return A;
}

Mat operator-(Mat A, Mat B) {
  for (size_t i = 0; i < A.size(); i++)
    for (size_t j = 0; j < A.size(); j++)
      A[i][j] -= B[i][j];
  return A;
}

//: show
// A * B, where both are n by n.
Mat mul(Mat A, Mat B, int n) { //: call
  if (n == $leaf)
    return rowByColumn(A, B, n); //: base //? 1: rowByColumn(A, B, n)
  int h = n / 2; //? 1: n / 2
  Mat A11, A12, A21, A22;
  Mat B11, B12, B21, B22;
  split(A, A11, A12, A21, A22);
  split(B, B11, B12, B21, B22);
//: if products=wikipedia
  Mat M1 = mul(A11 + A22, B11 + B22, h);
  Mat M2 = mul(A21 + A22, B11, h);
  Mat M3 = mul(A11, B12 - B22, h);
  Mat M4 = mul(A22, B21 - B11, h);
  Mat M5 = mul(A11 + A12, B22, h);
  Mat M6 = mul(A21 - A11, B11 + B12, h); //? 2: A21 - A11, B11 + B12
  Mat M7 = mul(A12 - A22, B21 + B22, h); //? 2: A12 - A22, B21 + B22
  Mat C11 = M1 + M4 - M5 + M7;
  Mat C12 = M3 + M5; //? 3: M3 + M5
  Mat C21 = M2 + M4; //? 3: M2 + M4
  Mat C22 = M1 - M2 + M3 + M6;
//: end
//: if products=textbook
  Mat M1 = mul(A11, B12 - B22, h);
  Mat M2 = mul(A11 + A12, B22, h);
  Mat M3 = mul(A21 + A22, B11, h);
  Mat M4 = mul(A22, B21 - B11, h);
  Mat M5 = mul(A11 + A22, B11 + B22, h);
  Mat M6 = mul(A12 - A22, B21 + B22, h); //? 2: A12 - A22, B21 + B22
  Mat M7 = mul(A11 - A21, B11 + B12, h); //? 2: A11 - A21, B11 + B12
  Mat C11 = M5 + M4 - M2 + M6;
  Mat C12 = M1 + M2; //? 3: M1 + M2
  Mat C21 = M3 + M4; //? 3: M3 + M4
  Mat C22 = M5 + M1 - M3 - M7;
//: end
  return join(C11, C12, C21, C22); //: combine
}

//: show slides
Mat rowByColumn(Mat A, Mat B, int n) {
  Mat C(n, Row(n));
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      for (int k = 0; k < n; k++)
        C[i][j] += A[i][k] * B[k][j];
  return C;
}

void split(Mat A, Mat& A11, Mat& A12,
           Mat& A21, Mat& A22) {
  int h = A.size() / 2;
  A11 = A12 = A21 = A22 = Mat(h, Row(h));
  for (int i = 0; i < h; i++)
    for (int j = 0; j < h; j++) {
      A11[i][j] = A[i][j];
      A12[i][j] = A[i][j + h];
      A21[i][j] = A[i + h][j];
      A22[i][j] = A[i + h][j + h];
    }
}

Mat join(Mat C11, Mat C12,
         Mat C21, Mat C22) {
  int h = C11.size();
  Mat C(2 * h, Row(2 * h));
  for (int i = 0; i < h; i++)
    for (int j = 0; j < h; j++) {
      C[i][j] = C11[i][j];
      C[i][j + h] = C12[i][j];
      C[i + h][j] = C21[i][j];
      C[i + h][j + h] = C22[i][j];
    }
  return C;
}
//: hide

bool readMat(Mat& A, int n) {
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      cin >> A[i][j];
  return !cin.fail();
}

int badInput() {
  cerr << "The input is not as the comment over main says.\n";
  return 2;
}

// Reads n, and then two n by n matrices, row by row.
int main() {
  int n;
  if (!(cin >> n) || n < 1)
    return badInput();
  int padded = $leaf;
  while (padded < n)
    padded *= 2;
  Mat A(padded, Row(padded));
  Mat B(padded, Row(padded));
  if (!readMat(A, n) || !readMat(B, n))
    return badInput();
  Mat C = mul(A, B, padded);
  cout.precision(15);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < n; j++)
      cout << C[i][j] << (j + 1 < n ? " " : "\n");
}
