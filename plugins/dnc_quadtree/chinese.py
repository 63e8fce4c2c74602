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
    "the side of the picture": "图像的边长",
    "Each quadrant is a picture too, and is judged by its own pixels alone.": "每个象限也是一幅图像，是否均匀只取决于它自己的像素。",
    "The regions cover the picture once, and each is even or too small to split.": "各区域不重不漏地覆盖图像，且每个区域或是均匀的，或已小到不再划分。",
    "An even picture is one region, and a single pixel is always even.": "均匀的图像就是一个区域；单个像素总是均匀的。",
    "The quadrants are smaller, so each is covered so. Together they are the picture.": "各象限都更小，由归纳假设各自满足要求；它们合起来恰是整幅图像。",
    "A call looks at each of its n² pixels. At worst it then makes four calls, and at best none.": "每次调用要检查全部 n² 个像素；最坏情况下再做四次递归调用，最好情况下不再调用。",
    "Where do the small regions gather? (Along the edges of shapes.)": "小区域集中在哪里？（图形的边缘附近。）",
    "Joining even neighbours that belong to different quadrants.": "把分属不同象限的相邻均匀区域合并起来。",
    "Split this picture into quadrants until each region has one shade. Draw the cuts, and count the regions.": "把这幅图像不断四等分，直到每个区域只有一种灰度。画出分割线，并统计区域个数。",
    "Of an odd side, the top or the left part gets the extra pixel.": "约定：边长为奇数时，多出的一行或一列归上半或左半。",
    "{} is over the limit of {} pixels; scale it down.": "{} 超过 {} 像素的上限；请缩小图片。",
    "{} has no pixel that is a number; check the file.": "{} 中没有数值有效的像素；请检查文件。",
    "{} is not a picture that can be read; save it as PNG or JPEG.": "{} 不是可读的图片；请另存为 PNG 或 JPEG。",
    "A picture of any size. Default: a generated one.": "任意大小的图片；默认使用示例图。",
    "How far levels, from 0 to 255, may differ in a region.": "同一区域内色阶（0 至 255）允许的差值。",
    "A region no longer than this is not split.": "边长不超过此值的区域不再划分。",
    "The side of the generated picture.": "示例图的边长。",
    "a grey picture of {height} × {width} pixels": "{height} × {width} 像素的灰度图",
    "a colour picture of {height} × {width} pixels": "{height} × {width} 像素的彩色图",
    "its values are read as {bits}-bit levels": "数值按 {bits} 位色阶读入",
    "its values from {low:g} to {high:g} are read as black to white": "数值 {low:g} 至 {high:g} 对应由黑到白",
    "its values from {low:g} to {high:g} are read as black to white, and missing ones as black": "数值 {low:g} 至 {high:g} 对应由黑到白，缺失的值按黑色读入",
    "what is transparent is read as white": "透明部分按白色读入",
    "what is transparent is read as black": "透明部分按黑色读入",
    "only its first frame is used": "只使用第一帧",
    "this picture needs over {} regions, so none is split below {} pixels, and some are not even; a higher --tolerance needs fewer.": "这幅图像需要的区域超过 {} 个，因此划分到 {} 像素为止，有些区域并不均匀；增大 --tolerance 可减少区域。",
}
