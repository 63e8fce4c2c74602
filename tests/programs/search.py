def search(items, target, low, high):
    if low > high:
        return None
    mid = (low + high) // 2
    if items[mid] == target:
        return mid
    if items[mid] < target:
        return search(items, target, mid + 1, high)
    return search(items, target, low, mid - 1)


print(search([2, 3, 5, 7, 11, 13, 17, 19, 23, 29], 13, 0, 9))
