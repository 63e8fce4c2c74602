"""The plugin's words in Chinese."""

CHINESE = {
    "Merge sort": "合并排序",
    "Sorted {n:,} {n:item|items}": "{n:,} 个元素已排好序",
    "Put these items in rising order.": "把这些元素按从小到大的顺序排列。",
    "Equal items must stay in the order in which they came.": "相等的元素须保持原有的先后次序。",
    "A list of one item is sorted already.": "只有一个元素的序列本身就是有序的。",
    "Two items are merged with one comparison.": "两个元素只需比较一次，即可合并为有序序列。",
    "Split the list in the middle: {left} and {right}.": "从中间分成两半，分别有 {left} 个和 {right} 个元素。",
    "Sort each half in the same way.": "用同样的方法分别对两半排序。",
    "Merge: take the smaller of the two front items, again and again.": "合并：反复比较两半最前面的元素，取出较小的一个。",
    "The merge takes {amount}.": "这次合并共{amount}。",
    "Sort a list by sorting its halves and merging them.": "先分别对两半排序，再把它们合并为有序序列。",
}
