def subsets(items, index, chosen, found):
    if index == len(items):
        found.append(chosen)
        return
    subsets(items, index + 1, chosen, found)
    subsets(items, index + 1, [*chosen, items[index]], found)


result = []
subsets(["a", "b", "c"], 0, [], result)
print(result)
