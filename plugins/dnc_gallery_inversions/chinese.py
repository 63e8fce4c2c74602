"""The plugin's words in Chinese."""

CHINESE = {
    "Counting inversions": "逆序对计数",
    "{n:,} {n:inversion|inversions}": "共 {n:,} 个逆序对",
    "An inversion is a pair of items of which the larger comes first.": "若前面的元素大于后面的元素，这两个元素就构成一个逆序对。",
    "How many inversions has this list?": "这个序列共有多少个逆序对？",
    "One item makes no pair, so its count is 0.": "一个元素构不成一对，逆序对数为 0。",
    "Two items are one inversion or none.": "两个元素至多构成一个逆序对。",
    "no pairs": "没有逆序对",
    "{n:,} {n:pair|pairs}: {pairs}": "{n:,} 对：{pairs}",
    "A pair lies within a half, or across the middle.": "逆序对或者在某一半之内，或者跨越两半。",
    "Sort each half, and count within it: {left} and {right}.": "分别对两半排序并计数，得 {left} 对和 {right} 对。",
    "Merge. Each crossing of two lines is a pair across: {across}.": "合并两半。连线每交叉一次，就是一个跨越两半的逆序对，共 {across} 对。",
    "In all, {left} + {right} + {across} = {total}.": "总数为 {left} + {right} + {across} = {total}。",
    "{right} overtakes {left}: {n:,} {n:inversion|inversions}.": "{right} 越过左半的 {left}：计 {n:,} 个逆序对。",
    "By recursion, it is sorted, and its count is {n:,}.": "递归排序并计数，得 {n:,} 对。",
    "The rest follows. Left, right and across: {total}.": "接上剩余元素。左半、右半与跨越两半的逆序对：{total}。",
    "Count the pairs of items that stand in the wrong order.": "统计序列中逆序对的个数。",
}
