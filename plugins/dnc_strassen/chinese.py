"""The plugin's words in Chinese."""

CHINESE = {
    "Strassen multiplication": "Strassen 矩阵乘法",
    "Multiply two matrices with seven half-size products in place of eight.": (
        "只用 7 次 n/2 阶矩阵乘法，求两个 n 阶矩阵的乘积。"
    ),
    "The smallest matrices are multiplied in the usual way.": "矩阵足够小时，直接按定义相乘。",
    "row by column": "按定义",
    "method": "方法",
    "multiplications": "乘法次数",
    "{n:,} {n:multiplication|multiplications}": "乘法 {n:,} 次",
    "{n} × {n} times {n} × {n}: {amount}": "两个 {n} 阶矩阵相乘：{amount}",
    "{left} times {right}: {amount}": "{left} 矩阵乘 {right} 矩阵：{amount}",
    "{text}, once padded with zeros to {left} and {right}": "{text}（先补零至 {left} 和 {right}）",
    "Multiply these two matrices.": "求这两个矩阵的乘积。",
    "Row by column it takes n³ multiplications. Can it be done with fewer?": "按定义计算要做 n³ 次乘法，能否更少？",
    "Two 2 × 2 matrices then take 7 multiplications, and not 8.": "两个 2 阶矩阵相乘，只用 7 次乘法，而不是 8 次。",
    "Sums cost less than products, so trade one product for more sums.": "加减法比乘法便宜，不妨多做加减法：只用 7 次 n/2 阶矩阵乘法。",
}
