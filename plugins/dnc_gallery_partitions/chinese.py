"""The plugin's words in Chinese."""

CHINESE = {
    "Integer partitions": "整数划分",
    "the rule as written makes {n:,} {n:call|calls}": "按递归式直接计算，共调用 {n:,} 次",
    "In how many ways is {n} a sum of positive integers, if their order does not matter?": "把 {n} 写成若干个正整数之和，不计次序，共有多少种写法？",
    "Let q(n, m) count those with no part over m. Find q({n}, {m}).": "记最大加数不超过 m 的划分个数为 q(n, m)，求 q({n}, {m})。",
    "If n or m is 1, every part is 1: there is one way.": "n 或 m 为 1 时，加数只能是 1，划分只有一种。",
    "No part can be larger than n, so q(n, m) = q(n, n) when m > n.": "加数不会大于 n，所以 m > n 时 q(n, m) = q(n, n)。",
    "additions": "加法次数",
    "largest: {m}": "最大加数 {m}",
    "No part is {m}": "不含加数 {m}",
    "Some part is {m}": "含有加数 {m}",
    "Take {name}. A partition either has a part {m} or has none.": "以 {name} 为例：一个划分要么含有加数 {m}，要么不含。",
    "With none, its parts are at most {less}.": "若不含，则最大加数不超过 {less}。",
    "With one, take that part away: a partition of {rest} is left.": "若含有，去掉这个加数，剩下的是 {rest} 的一个划分。",
    "{name} = 1, since there is only one way.": "{name} = 1，只有一种划分。",
    "{name}: no part can be larger than {n}.": "{name}：加数不会大于 {n}。",
    "{name}: one way is {n} itself, and the others have smaller parts.": "{name}：{n} 本身是一种，其余划分的加数都更小。",
    "{name}: either no part is {m}, or one is.": "{name}：或者不含加数 {m}，或者含有。",
    "Count the ways to write a number as a sum of positive integers, in any order.": "求把一个正整数写成若干正整数之和（不计次序）的方法数。",
}
