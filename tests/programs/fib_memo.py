def fib(n, memo):
    if n not in memo:
        memo[n] = fib(n - 1, memo) + fib(n - 2, memo)
    return memo[n]


print(fib(6, {0: 0, 1: 1}))
