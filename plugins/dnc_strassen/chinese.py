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
    "{text}, once padded with zeros to {left} and {right}": "{text}（两个矩阵先分别补零至 {left} 和 {right}）",
    "Multiply these two matrices.": "求这两个矩阵的乘积。",
    "Row by column it takes n³ multiplications. Can it be done with fewer?": "按定义计算要做 n³ 次乘法，能否更少？",
    "Two 2 × 2 matrices then take 7 multiplications, and not 8.": "两个 2 阶矩阵相乘，只用 7 次乘法，而不是 8 次。",
    "Sums cost less than products, so trade one product for more sums.": "加减法的代价低于乘法，不妨多做加减法：只用 7 次 n/2 阶矩阵乘法。",
    "the order of the matrices": "矩阵的阶",
    "Each of the seven is a product of two matrices of half the order. No formula swaps two factors, so they hold for blocks as for numbers.": "七个乘积都是两个 n/2 阶矩阵相乘。各公式都没有用到乘法交换律，所以对子矩阵同样成立。",
    "For n a power of two, the rule multiplies any two n × n matrices.": "n 为 2 的幂时，算法能求出任意两个 n 阶矩阵的乘积。",
    "Two 1 × 1 matrices are numbers.": "n = 1 时，就是两个数相乘。",
    "The seven products are smaller, so they are right. Multiplied out, C₁₁ comes to A₁₁B₁₁ + A₁₂B₂₁, and the other three likewise.": "七个乘积的阶更小，由归纳假设均正确。展开可得 C₁₁ = A₁₁B₁₁ + A₁₂B₂₁，其余三块同理。",
    "Seven calls have half the order. The 18 sums and differences of blocks take Θ(n²).": "只用 7 次 n/2 阶矩阵乘法；另有 18 次矩阵加减法，耗时 Θ(n²)。",
    "What would eight half-size products cost? (Θ(n³), no better than row by column.)": "若做 8 次 n/2 阶矩阵乘法，复杂度是多少？（Θ(n³)，与按定义计算相同。）",
    "Thinking that one product in eight saves an eighth. It is saved again at every depth.": "以为少一次乘法只快八分之一。其实每一层都少一次，改变的是指数。",
    "Swapping the two factors of a product. Matrices do not commute.": "交换了乘积中两个因子的次序。矩阵乘法不满足交换律。",
    "Multiply these by Strassen's rule. Give M₁ to M₇, and then the product.": "用 Strassen 算法求图中两个矩阵的乘积。写出 M₁ 至 M₇，再写出乘积。",
    "Reads n, and then two n by n matrices, row by row.": "输入 n，再按行输入两个 n 阶矩阵。",
}
