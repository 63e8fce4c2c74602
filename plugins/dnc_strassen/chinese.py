"""The plugin's words in Chinese."""

CHINESE = {
    "Strassen multiplication": "Strassen 矩阵乘法",
    "Multiply two matrices with seven half-size products in place of eight.": (
        "只用七次（而不是八次）规模减半的乘法，求两个矩阵的乘积。"
    ),
    "{left} times {right}: {n:,} {n:multiplication|multiplications}": "{left} 乘 {right}：{n:,} 次乘法",
    "The smallest matrices are multiplied in the usual way.": "矩阵足够小时，直接按定义相乘。",
    "a11, a12, a21 and a22 are the quarters of a, and likewise for b.": (
        "a11、a12、a21、a22 是 a 的四个分块，b 同理。"
    ),
    "entries computed": "计算的元素数",
    "row by column": "按定义",
    "method": "方法",
    "multiplications": "乘法次数",
}
