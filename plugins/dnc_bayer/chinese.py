"""The plugin's words in Chinese."""

CHINESE = {
    "Bayer dither matrix": "拜耳抖动矩阵",
    "Number the cells so that, for any threshold, those below it are spread evenly.": (
        "给方格编号，使小于任一阈值的方格都均匀分布。"
    ),
    "Every fourth number goes to one quadrant, where those must again be spread evenly.": "每隔四个编号取一个，放入同一象限；它们在象限内同样要均匀分布。",
    "Each number below n² comes once. Below any threshold, the quadrants' counts differ by at most 1.": "小于 n² 的编号各出现一次；对任一阈值，各象限中小于它的编号个数至多相差 1。",
    "One cell holds 0.": "只有一个方格时，编号为 0。",
    "M holds each number below n²/4 once. So 4M, 4M + 1, 4M + 2 and 4M + 3 hold each below n² once, and the quadrants take turns.": "M 中小于 n²/4 的编号各出现一次，故 4M、4M + 1、4M + 2、4M + 3 不重不漏，且四个象限轮流得到编号。",
    "Why is 1 placed diagonally from 0? (It is then as far from it as can be.)": "为什么 1 放在 0 的对角象限？（这样离得最远。）",
    "Adding before multiplying by 4.": "先加偏移量，后乘以 4。",
    "Write Bayer's matrix. That of side 1 is 0. Each doubling has 4M at the top left, 4M + 1 at the bottom right, 4M + 2 at the top right and 4M + 3 at the bottom left.": "写出拜耳矩阵。边长为 1 时是 0；边长每加倍一次，左上取 4M，右下取 4M + 1，右上取 4M + 2，左下取 4M + 3。",
    "The side: a power of two.": "边长，须为 2 的幂。",
}
