"""The plugin's words in Chinese."""

CHINESE = {
    "Karatsuba multiplication": "大整数乘法",
    "multiplications": "一位数乘法次数",
    "{n:,} one-digit {n:multiplication|multiplications}": "一位数乘法 {n:,} 次",
    "{n:,} {n:digit|digits}": "{n:,} 位整数",
    "Multiply these two integers.": "求这两个整数的乘积。",
    "The school method takes n² one-digit multiplications. Can it be done with fewer?": "竖式乘法要做 n² 次一位数乘法，能否更少？",
    "Two digits are multiplied directly.": "两个一位数直接相乘。",
    "Two-digit numbers then take three such multiplications.": "两个两位数相乘，只需 3 次一位数乘法。",
    "Only the sum ad + bc is needed, and one product gives it.": "真正需要的只是 ad + bc 这个和，一次乘法就能得到它。",
    "sum": "相加",
    "Multiply two long integers with three half-length products in place of four.": "只用 3 次（而不是 4 次）n/2 位整数的乘法，求两个大整数的乘积。",
}
