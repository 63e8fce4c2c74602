from cmath import exp, pi


def fft(a):
    n = len(a)
    if n == 1:
        return a
    even, odd = fft(a[::2]), fft(a[1::2])
    turned = [exp(-2j * pi * k / n) * odd[k] for k in range(n // 2)]
    return [e + sign * t for sign in (1, -1) for e, t in zip(even, turned, strict=True)]


print([abs(z) for z in fft([1, 2, 3, 4])])
