"""The plugin's words in Chinese."""

CHINESE = {
    "Z-order curve": "Z 序曲线",
    "Number the cells from 0, finishing each quadrant before the next, in the shape of a Z.": (
        "从 0 起给方格编号：按 Z 字形依次走过四个象限，走完一个再走下一个。"
    ),
    "Each quadrant is numbered in the same way. Only its first number differs.": "每个象限的编号方法都与整体相同，只是起始编号不同。",
    "The table holds each number from 0 to n² − 1 once, and each quadrant a run of them.": "表中 0 至 n² − 1 各出现一次，且每个象限内的编号连续。",
    "One cell holds 0.": "只有一个方格时，编号为 0。",
    "Each call gives 0 to n²/4 − 1. The four shifts lay these runs end to end.": "每次调用给出 0 至 n²/4 − 1；分别加上偏移量后，四段恰好首尾相接。",
    "Four calls fill the quadrants, and a call does nothing else.": "四次递归调用各填写一个象限，此外只需常数时间。",
    "How does a cell's number come from its row and column in binary? (Their bits take turns.)": "方格的编号与行号、列号的二进制有什么关系？（二者的各位交错排列。）",
    "Adding the side of a quadrant, and not its number of cells.": "偏移量用了象限的边长，而不是它的方格数。",
    "Number the cells from 0 in Z-order. At every depth, take the quadrants in the order top left, top right, bottom left, bottom right.": "按 Z 序从 0 起给方格编号。每一层各象限的次序均为左上、右上、左下、右下。",
    "The side: a power of two.": "边长，须为 2 的幂。",
}
