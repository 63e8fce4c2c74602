"""The plugin's words in Chinese."""

CHINESE = {
    "Permutations": "全排列",
    "swaps": "交换次数",
    "{n:,} {n:swap|swaps}": "交换 {n:,} 次",
    "{n:,} {n:permutation|permutations}": "{n:,} 个排列",
    "List every order in which these items can stand.": "列出这些元素的所有排列。",
    "When only one item is not fixed, there is one order: output it.": "只剩一个元素未固定时，排列唯一，直接输出。",
    "With two items free, each comes first once.": "剩两个元素时，各自轮流排在前面一次。",
    "fixed before": "先前已固定",
    "just fixed": "刚刚固定",
    "Swap each item to the front in turn, and fix it there.": "依次把每个元素交换到首位并固定。",
    "List the orders of the other {n} in the same way.": "用同样的方法列出其余 {n} 个元素的全排列。",
    "Swap it back, before the next item has its turn.": "换回原位，再轮到下一个元素。",
    "That gives {size} × {each} = {n} permutations.": "共得到 {size} × {each} = {n} 个排列。",
    "Swap {one} and {other} back.": "把 {one} 和 {other} 换回。",
    "Swap {one} and {other}, so that {item} has its turn.": "交换 {one} 和 {other}，轮到 {item}。",
    "Nothing is left to choose. Output {items}.": "已无可选，输出 {items}。",
    "By recursion, every order of the free items is output.": "递归输出未固定元素的全排列。",
    "Nothing is fixed yet.": "开始时没有固定的元素。",
    "Keep {fixed} fixed, and permute {free}.": "固定 {fixed}，排列 {free}。",
    "List every order of some items, by swapping each to the front in turn.": "依次把每个元素交换到首位，列出所有排列。",
}
