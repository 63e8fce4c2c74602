"""The plugin's words in Chinese, with the textbooks' terms."""

CHINESE = {
    "Chessboard covering": "棋盘覆盖",
    "Cover a board that has one hole with L-shaped tiles.": "用L型骨牌覆盖有一个特殊方格的棋盘。",
    "{size}, no hole: {n:,} {n:tile|tiles}": "{size}，无特殊方格：{n:,} 块L型骨牌",
    "{size}, hole at {hole}: {n:,} {n:tile|tiles}": "{size}，特殊方格 {hole}：{n:,} 块L型骨牌",
    "Cover the {size} board with L-shaped tiles.": "用L型骨牌覆盖 {size} 的棋盘。",
    "The {size} board has a hole at {hole}. Cover the rest with L-shaped tiles.": (
        "{size} 的棋盘在 {hole} 处有一个特殊方格。用L型骨牌覆盖其余所有方格。"
    ),
    "A tile covers three cells, and may be turned. No two tiles overlap.": (
        "每块骨牌覆盖三个方格，可以旋转，任意两块不得重叠。"
    ),
    "A board that no straight cut divides is small. A search covers it.": (
        "无法再沿直线切分的棋盘都很小，用搜索直接覆盖。"
    ),
    "A 1 × 1 board is all hole, so there is nothing to cover.": (
        "1 × 1 的棋盘只有特殊方格，无需覆盖，直接返回。"
    ),
    "One level up, a 2 × 2 board with a hole is exactly one tile.": (
        "再上一层，2 × 2 的棋盘去掉特殊方格，恰好是一块L型骨牌。"
    ),
    "Cut near the middle, so that both parts can still be covered.": (
        "在中线附近切开，使两部分仍然都能覆盖。"
    ),
    "Put one tile in the centre, on the three quadrants that have no hole.": (
        "在中心放一块L型骨牌，盖住三个没有特殊方格的子棋盘的会合处。"
    ),
    "Now each {size} quadrant has one hole: cover all four the same way.": (
        "四个 {size} 子棋盘各有一个特殊方格，用同样的方法递归覆盖。"
    ),
    "Tile {first} covers the three free cells of the {size} board at {at}.": (
        "{first} 号骨牌盖住 {at} 处 {size} 棋盘剩下的三个方格。"
    ),
    "Tile {first} goes in the centre of the {size} board at {at}, so each quadrant has a hole.": (
        "在 {at} 处 {size} 棋盘的中心放 {first} 号骨牌，四个子棋盘各得一个特殊方格。"
    ),
    "Recursion covers the {size} board at {at} with tiles {first} to {last}.": (
        "递归覆盖 {at} 处的 {size} 棋盘，用 {first} 至 {last} 号骨牌。"
    ),
    "A search covers the {size} board at {at} with tiles {first} to {last}.": (
        "搜索覆盖 {at} 处的 {size} 棋盘，用 {first} 至 {last} 号骨牌。"
    ),
    "tiles": "骨牌数",
    "shape": "形态",
    "board": "子棋盘",
    "tile number": "骨牌编号",
    "placed by": "来自",
    "2 × 2, even square": "偶数位的 2 × 2 棋盘",
    "2 × 2, odd square": "奇数位的 2 × 2 棋盘",
    "any larger board": "更大的棋盘",
    "the hole, at {at}": "特殊方格 {at}",
    "open at the {corner}": "缺{corner}角",
    "{n:,} {n:tile|tiles}": "{n:,} 块",
}
