"""The plugin's words in Chinese, with the textbooks' terms."""

CHINESE = {
    "Round-robin schedule": "循环赛日程表",
    "Schedule a tournament in which everyone meets everyone, at most once a day.": (
        "安排循环赛：每名选手与其他选手各赛一次，每天至多赛一场。"
    ),
    "{n} {n:player|players}": "{n} 名选手",
    "{n:,} {n:day|days}": "{n:,} 天",
    "{n:,} {n:match|matches}": "{n:,} 场比赛",
    "{n:,} {n:break|breaks}": "{n:,} 次连续主场或客场",
    "the {n}-player table": "{n} 名选手的日程",
    "once": "一次",
    "{n} times": " {n} 次",
    "Schedule {players} in {days}, so that each meets every other {often}.": (
        "为 {players}安排 {days}的赛程，使每名选手与其他选手各赛{often}。"
    ),
    "Nobody plays twice in a day. A row gives one player's opponent on each day.": (
        "每名选手一天至多赛一场。表的每一行列出一名选手每天的对手。"
    ),
    "One player has nobody to meet, so the table is just that player.": (
        "只有一名选手时无需比赛，表中只有这名选手。"
    ),
    "One level up, two players meet on a single day.": "返回上一层，两名选手用一天赛一场即可。",
    "The count is odd, so add player {n}: meeting them is a rest.": (
        "人数为奇数，增设虚拟选手 {n}：与其相遇即为轮空。"
    ),
    "The two who would rest meet. Then the halves meet in rotation.": (
        "同一天轮空的两名选手对阵，此后两半轮转交手。"
    ),
    "On the left each half plays within itself; on the right the halves meet.": (
        "左半是两组选手各自的组内比赛，右半是两组之间的比赛。"
    ),
    "On the days that remain, the halves meet in rotation.": "在其余各天，两半选手轮转交手。",
    "Put the players in the seats that they drew.": "按抽签结果把选手排入各个位置。",
    "Drop the extra player: whoever would meet them rests.": "去掉虚拟选手：与其相遇者轮空。",
    "On each day, the two who would rest meet each other.": "每一天，原本轮空的两名选手互相对阵。",
    "rest": "轮空",
    "{name} rests": "{name} 轮空",
    "Day {n}": "第 {n} 天",
    "Player": "选手",
    "Day": "天",
    "Match": "场次",
    "Home": "主场",
    "Away": "客场",
    "opponent": "对手",
    "opponent's seat": "对手的签位",
    "{first} to {last}": "{first} 至 {last}",
    "One player has no matches.": "只有一名选手，没有比赛。",
    "Four calls fill the quadrants, and a call does nothing else.": "四次递归调用各填写一个子表，此外只需常数时间。",
    "One call fills the top left. Copying it to the other three quadrants writes 3n²/4 cells.": "一次递归调用填写左上角；再把它复制到其余三块，共填表 3n²/4 次。",
    "Each half first plays within itself, on the same days. In the copied blocks, each row and each column holds the whole other half once.": "两组先同时进行组内比赛。在复制得到的子表中，每行、每列都恰好含另一组的每名选手一次。",
    "For 2h seats, the top left is the table for h, and the bottom left is that plus h. Each is copied diagonally.": "约定：2h 个签位时，左上角是 h 个签位的日程表，左下角为其各数加 h，再分别复制到对角。",
    "One player has no matches, and two meet once.": "一名选手无需比赛；两名选手赛一场。",
    "An odd count borrows a player, whose opponents rest. An even count solves both halves, and then pairs each player with all of the other half.": "人数为奇数时增设虚拟选手，与其相遇者轮空；为偶数时先安排两组的组内比赛，再让每名选手与另一组逐一交手。",
    "An odd count borrows a last seat, and meeting it is a rest. Of two odd halves of h, those who would rest meet; on further day s, seat i meets the one s places after i + h, round that half.": "约定：人数为奇数时增设末位虚拟选手，与其相遇即轮空；两组人数 h 为奇数时，同日轮空者对阵，此后第 s 天，签位 i 的对手是另一组中从 i + h 起循环后移 s 位者。",
    "the number of players": "选手人数",
    "The number of players is 2^{k}.": "选手人数为 2^{k}。",
    "Half of the players, among themselves, are a round robin again. The other half needs the same table, with other numbers.": "一半选手之间的比赛，仍是一个循环赛。另一半的日程与之相同，只是编号不同。",
    "In the table, each player meets every other once, and nobody plays twice in a day.": "表中每名选手与其他选手各赛一次，且每天至多赛一场。",
    "Why can no schedule be shorter than n − 1 days? (Each player has n − 1 matches, at most one a day.)": "为什么赛程不可能少于 n − 1 天？（每名选手要赛 n − 1 场，每天至多一场。）",
    "Reading the first column as day 1. It lists the players.": "把第一列当成第 1 天。它是选手本人。",
    "Copying a block before it has been filled, or adding n and not n/2.": "子表尚未填好就复制；或者加了 n，而不是 n/2。",
    "The players have drawn the seats shown in the first column, from seat 1 down. Schedule the seats by the rule, and write each opponent as a player.": "选手已抽签，第一列自上而下依次为各签位上的选手。先按分治算法排出各签位的日程，再在表中填写对手的编号。",
    "Reads the number of players, a power of two.": "输入选手人数，须为 2 的幂。",
    "Reads the number of players. 0 is a rest.": "输入选手人数。0 表示轮空。",
    "By seats, with 0 for any rest, the rows are: {rows}.": "按签位排出的各行为（0 表示轮空）：{rows}。",
    "Put each seat's player in its place. From seat 1, they are {players}.": "再把签位换成选手。各签位上的选手依次为 {players}。",
}
