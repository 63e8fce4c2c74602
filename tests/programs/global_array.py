a = [8, 3, 5, 1, 9, 2]
tmp = [0] * 6


def msort(left, right):
    if right - left < 2:
        return
    mid = (left + right) // 2
    msort(left, mid)
    msort(mid, right)
    i, j = left, mid
    for k in range(left, right):
        if j >= right or (i < mid and a[i] <= a[j]):
            tmp[k] = a[i]
            i += 1
        else:
            tmp[k] = a[j]
            j += 1
    a[left:right] = tmp[left:right]


msort(0, len(a))
print(a)
