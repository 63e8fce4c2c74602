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
    "One level up, two players meet on a single day.": "再上一层，两名选手用一天赛一场即可。",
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
}
