def count(items):
    if len(items) < 2:
        return items, 0
    left, a = count(items[: len(items) // 2])
    right, b = count(items[len(items) // 2 :])
    return sorted(left + right), a + b + sum(x > y for x in left for y in right)


print(count([3, 1, 4, 2, 0]))
