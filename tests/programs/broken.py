def mean(items):
    if len(items) <= 1:
        return sum(items) / len(items)
    third = len(items) // 3
    return (mean(items[third:][: len(items) - 1]) + mean(items[:third])) / 2


if __name__ == "__main__":
    print(mean([4, 8, 6, 2]))
