"""The plugin's words in Chinese."""

CHINESE = {
    "Hilbert curve": "希尔伯特曲线",
    "Visit every cell once, stepping only to a neighbour, from the top left to the top right.": (
        "从左上角走到右上角，每步只走到相邻方格，且每个方格恰好经过一次。"
    ),
    "Within a quadrant the path again visits every cell, from one corner to a neighbouring corner. It is the same curve, flipped to join the next.": "在每个象限内，路径同样从一角走遍所有方格，到达相邻的一角：仍是这条曲线，只是为了首尾相接而作了翻转。",
    "The path visits each cell once, by neighbours, from the top left to the top right.": "路径从左上角到右上角，每步走到相邻方格，且每格恰好经过一次。",
    "One cell is such a path.": "只有一个方格时显然成立。",
    "Each quadrant holds such a path. The two flips put the end of each beside the start of the next.": "由归纳假设，每个象限内都是这样的路径；两次翻转使每一段的终点与下一段的起点相邻。",
    "Why are the two top quadrants flipped? (The first must end at its bottom, and the last begin there.)": "为什么上面两个象限要翻转？（第一段须在底边结束，最后一段须从底边开始。）",
    "Number the cells from 0 along the Hilbert curve. It takes the quadrants in the order top left, bottom left, bottom right, top right.": "沿希尔伯特曲线，从 0 起给方格编号。各象限的次序为左上、左下、右下、右上。",
    "The side: a power of two.": "边长，须为 2 的幂。",
    "Copying all four quadrants unturned, so that their ends do not meet.": "四个象限都照原样复制，结果首尾接不上。",
    "The two bottom quadrants are the half-size curve. The top left is it transposed, and the top right is the top left turned 180°.": "约定：下面两块为半边长的曲线；左上为它的转置；右上为左上旋转 180°。",
}
