"""The plugin's words in Chinese."""

CHINESE = {
    "Hadamard matrix": "阿达马矩阵",
    "Fill a square with 1 and -1, so that any two rows agree in exactly half their places.": (
        "用 1 和 -1 填满方阵，使任意两行恰有一半位置相同。"
    ),
    "the order of the matrix": "矩阵的阶",
    "Each block is a Hadamard matrix of half the order. Changing every sign keeps it one.": "每个子块都是 n/2 阶阿达马矩阵；全部变号之后仍然是。",
    "Any two rows agree in exactly half their places.": "任意两行恰有一半位置相同。",
    "One row makes no pair.": "只有一行时，命题自然成立。",
    "Rows from different rows of H agree in half of each side. Two from the same row agree on all the left, and none of the right.": "来自 H 中不同行的两行，左右两侧各有一半相同；来自同一行的两行，左侧全同，右侧全异。",
    "What goes wrong with four equal blocks? (Two rows agree everywhere.)": "四个子块完全相同会怎样？（会有两行处处相同。）",
    "Changing the signs at the top level only, and not at every depth.": "只在最外层变号，忘了每一层都要变号。",
    "Write Sylvester's Hadamard matrix. That of order 1 is 1. Each doubling has H in three quadrants, and −H at the bottom right.": "写出西尔维斯特构造的阿达马矩阵。1 阶时为 1；阶数每加倍一次，右下角取 −H，其余三块取 H。",
    "The side: a power of two.": "边长，须为 2 的幂。",
}
