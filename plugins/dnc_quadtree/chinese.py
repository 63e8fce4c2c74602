"""The plugin's words in Chinese."""

CHINESE = {
    "Quadtree": "四叉树",
    "Split a picture into quadrants until each region is even.": (
        "把图像不断四等分，直到每个区域的颜色都均匀。"
    ),
    "A region is even if its levels differ by at most {n}.": "区域内的色阶之差不超过 {n}，即为均匀。",
    "{size} pixels in {n:,} {n:region|regions}": "{size} 像素，分成 {n:,} 个区域",
    "An even region is not split: its mean stands for all its pixels.": (
        "均匀的区域不再划分，用平均值代表其中所有像素。"
    ),
    "This region is not even, so it is split.": "这个区域不均匀，所以继续划分。",
    "The {size} region at {at} is even: keep its mean.": "{at} 处的 {size} 区域是均匀的，取其平均值。",
    "pixels filled": "填充像素数",
    "regions": "区域数",
}
