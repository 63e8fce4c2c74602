"""The plugin's words in Chinese, with the textbooks' terms."""

CHINESE = {
    "Chessboard covering": "棋盘覆盖",
    "Cover a board that has one hole with L-shaped tiles.": "用 L 型骨牌覆盖有一个特殊方格的棋盘。",
    "{size}, no hole: {n:,} {n:tile|tiles}": "{size}，无特殊方格：{n:,} 块 L 型骨牌",
    "{size}, hole at {hole}: {n:,} {n:tile|tiles}": "{size}，特殊方格 {hole}：{n:,} 块 L 型骨牌",
    "Cover the {size} board with L-shaped tiles.": "用 L 型骨牌覆盖 {size} 的棋盘。",
    "The {size} board has a hole at {hole}. Cover the rest with L-shaped tiles.": (
        "{size} 的棋盘在 {hole} 处有一个特殊方格。用 L 型骨牌覆盖其余所有方格。"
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
        "2 × 2 的棋盘去掉特殊方格，恰好是一块 L 型骨牌。"
    ),
    "Cut near the middle, so that both parts can still be covered.": (
        "在中线附近切开，使两部分仍然都能覆盖。"
    ),
    "Now each {size} quadrant has one hole: cover all four the same way.": (
        "四个 {size} 子棋盘各有一个特殊方格，用同样的方法递归覆盖。"
    ),
    "Tile {first} covers the three free cells of the {size} board at {at}.": (
        "{first} 号骨牌盖住左上角为 {at} 的 {size} 棋盘中剩下的三个方格。"
    ),
    "Tile {first} goes in the centre of the {size} board at {at}, so each quadrant has a hole.": (
        "在左上角为 {at} 的 {size} 棋盘中心放 {first} 号骨牌，四个子棋盘各得一个特殊方格。"
    ),
    "Recursion covers the {size} board at {at} with tiles {first} to {last}.": (
        "递归覆盖左上角为 {at} 的 {size} 棋盘，用 {first} 至 {last} 号骨牌。"
    ),
    "A search covers the {size} board at {at} with tiles {first} to {last}.": (
        "搜索覆盖左上角为 {at} 的 {size} 棋盘，用 {first} 至 {last} 号骨牌。"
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
    "the one with the hole, then the others row by row": "先是含特殊方格的，其余按行",
    "the side of the board": "棋盘边长",
    "The side of the board is 2^{k}. A tile can lie in these four ways.": "棋盘边长为 2^{k}。L 型骨牌共有图示的四种形态。",
    "A cell that the centre tile covers needs no other tile, just like the hole. So each quadrant is a board of side 2^{k − 1} with exactly one hole.": "被中心骨牌覆盖的方格无需再覆盖，可视为特殊方格。于是每个子棋盘都是边长为 2^{k − 1}、恰有一个特殊方格的棋盘。",
    "A board of side 2^{k} with any one hole can be covered.": "边长为 2^{k} 的棋盘，无论特殊方格在何处，都能被覆盖。",
    "For k = 0, the board is only the hole.": "k = 0 时，棋盘只有特殊方格。",
    "After the centre tile, the four quadrants each have one hole and side 2^{k − 1}. So they can be covered, and they do not overlap.": "放好中心骨牌后，四个子棋盘的边长均为 2^{k − 1}，且各有一个特殊方格。由归纳假设，它们都能被覆盖，且互不重叠。",
    "Three quadrants have no hole. How can one tile give each of them one? (Lay it where they meet.)": "三个子棋盘没有特殊方格，怎样用一块骨牌使它们各得一个？（放在三者的会合处。）",
    "Laying the centre tile on the quadrant that has the hole already.": "把中心骨牌放到了已有特殊方格的子棋盘上。",
    "Reading the global tile counter after a call has raised it, so that one tile gets several numbers.": "递归调用之后才读取全局的骨牌编号，使同一块骨牌得到不同的编号。",
    "Follow the divide-and-conquer rule, and number the tiles from 1: the centre tile first, and then its quadrants. At every depth, take them in this order: {order}.": "按分治算法覆盖，骨牌从 1 起编号：先放中心骨牌，再处理子棋盘。每一层的处理次序均为：{order}。",
    "A tile can lie in these four ways.": "L 型骨牌共有图示的四种形态。",
    "Each part is a rectangle with one hole or none. The cut is chosen so that both can still be covered.": "每一部分都是至多有一个特殊方格的矩形；选取切口时，保证两部分仍然都能覆盖。",
    "If the rule gives an answer, that is a covering.": "算法给出的结果一定是合法的覆盖。",
    "The search on a small board lays only tiles that fit.": "在小棋盘上搜索时，只放置合法的骨牌。",
    "The two parts are smaller, so each is covered. They do not overlap, and together they are the board.": "两部分都更小，由归纳假设各自被覆盖；它们互不重叠，合起来恰是整个棋盘。",
    "What must hold of the number of free cells in each part? (3 divides it.)": "每一部分待覆盖的方格数须满足什么条件？（是 3 的倍数。）",
    "Thinking that a multiple of 3 is enough. A 3 × 3 board cannot be covered.": "以为方格数是 3 的倍数就够了。3 × 3 的棋盘就无法覆盖。",
    "Any covering is right.": "任何一种合法的覆盖均可。",
    "the centre": "中心骨牌",
    "the real hole": "原有的特殊方格",
    "Reads the side, and the row and the column of the hole, counted from 0.": "输入棋盘边长，以及特殊方格的行号和列号（从 0 起）。",
    "Counted from the rule: {calls:,} {calls:call|calls} and {work:,} {unit}.": "共调用 {calls:,} 次，使用 {work:,} 块骨牌。",
    "--color-by three has no meaning here: three colours are known to be enough only when the side is a power of two; try --color-by shape.": "--color-by three 在此没有意义：只有边长为 2 的幂时，才能保证三种颜色够用；请试 --color-by shape。",
    "{} is not an order; give {}, {}, or each quadrant once, such as tl,bl,tr,br.": "{} 不是有效的次序；请用 {}、{}，或把四个子棋盘各写一次，如 tl,bl,tr,br。",
    "{}; try {}.": "{}；请试 {}。",
    "{} with a hole leaves {} cells, which 3 does not divide": "{} 的棋盘去掉特殊方格后有 {} 格，不是 3 的倍数",
    "{} with no hole has {} cells, which 3 does not divide": "{} 的棋盘没有特殊方格时有 {} 格，不是 3 的倍数",
    "{} is one cell wide, so no L fits": "{} 的棋盘只有一格宽，放不下 L 型骨牌",
    "{} cannot be covered: a board 3 wide needs an even length": "{} 的棋盘无法覆盖：宽为 3 的棋盘，长度须为偶数",
    "{} cannot be covered with the hole at {}: the cells around it cannot all be reached by tiles": "{} 的棋盘在特殊方格位于 {} 时无法覆盖：骨牌无法盖住它周围的所有方格",
    "--order has no meaning on {}, which is cut in two and has no quadrants; leave it out, or use a side that is a power of two.": "--order 对 {} 的棋盘没有意义：它被一分为二，没有四个子棋盘；请去掉该选项，或使边长为 2 的幂。",
    "the hole {} is off the {} board; give one from {} to {}.": "特殊方格 {} 不在 {} 的棋盘上；应在 {} 至 {} 之间。",
    "--hole {} is off the {} board; give one on it.": "--hole {} 不在 {} 的棋盘上；请给出棋盘内的位置。",
    "the C++ is the textbook's rule, for a side that is a power of two; use --code python for this board.": "C++ 代码是教材中的算法，要求边长为 2 的幂；这个棋盘请用 --code python。",
    "the side": "边长",
    "the hole's row": "特殊方格的行号",
    "the hole's column": "特殊方格的列号",
    "the height": "高度",
    "the width": "宽度",
    "the side is {}, which is not a power of two; give one such as 8.": "边长是 {}，不是 2 的幂；请给出 8 这样的数。",
    'The side, such as 16 or "2^60"; or 10x13.': "棋盘边长，如 16 或 2^60；也可以是 10x13。",
    "The cell left uncovered.": "特殊方格的位置：行,列。",
    "The quadrants' order: reading, hole-first, or such as tl,bl,tr,br.": "子棋盘的处理次序：reading、hole-first，或 tl,bl,tr,br 等。",
    "What a tile's colour shows. Default: depth, or shape if the side is not 2^k.": "骨牌颜色的含义；默认按层次，边长不是 2 的幂时按形态。",
    "The four L shapes, and how many of each are used": "四种 L 型骨牌及各自的用量",
    "Cut the board into quadrants, one of which has the hole. Put one tile in the centre, on the other three.": "将棋盘分为 4 个子棋盘，特殊方格必位于其中之一。用一个 L 型骨牌覆盖其余三个子棋盘的会合处。",
    "Four calls cover the quadrants. Placing the centre tile takes constant time, and there are (n² − 1)/3 tiles in all.": "四次递归调用各覆盖一个子棋盘；放置中心骨牌只需常数时间，骨牌共 (n² − 1)/3 块。",
}
