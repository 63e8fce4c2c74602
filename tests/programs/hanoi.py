def move(disk, source, target):
    print(f"盘 {disk}: {source} -> {target}")


def hanoi(n, source, spare, target):
    if n == 1:
        move(1, source, target)
        return
    hanoi(n - 1, source, target, spare)
    move(n, source, target)
    hanoi(n - 1, spare, source, target)


print("start")
hanoi(3, "A", "B", "C")
print("done")
