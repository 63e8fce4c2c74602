def karatsuba(x, y):
    if x < 10 or y < 10:
        return x * y
    base = 10 ** (len(str(max(x, y))) // 2)
    (a, b), (c, d) = divmod(x, base), divmod(y, base)
    high, low = karatsuba(a, c), karatsuba(b, d)
    return high * base**2 + (karatsuba(a + b, c + d) - high - low) * base + low


print(karatsuba(1234, 5678))
