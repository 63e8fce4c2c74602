"""Round-robin scheduling: each row is a player, and then their opponent on each day.

$ dnc run roundrobin --players 4 --format tsv
1  2  3  4
2  1  4  3
3  4  1  2
4  3  2  1
"""

from dnc_gallery import Algorithm, Page, hookimpl, on_first_use
from dnc_roundrobin.crosstable import CROSSTABLE
from dnc_roundrobin.drawing import TableDrawing
from dnc_roundrobin.problem import exercise, solve, stated_cost
from dnc_roundrobin.timetable import PLANNER, TIMETABLE
from dnc_roundrobin.views import MATCHES, ROUNDS
from dnc_roundrobin.words import WORDS

with on_first_use(globals()):
    from dnc_roundrobin.calls.check import check
    from dnc_roundrobin.checker import CHECKER
    from dnc_roundrobin.exam import EXAM
    from dnc_roundrobin.judges import DIALECTS
    from dnc_roundrobin.lab import TASK
    from dnc_roundrobin.lecture import lecture
    from dnc_roundrobin.program import program


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "roundrobin",
            solve,
            words=WORDS,
            drawing=TableDrawing,
            views=[ROUNDS, MATCHES, TIMETABLE, CROSSTABLE],
            exercise=exercise,
            recurrence=stated_cost,
            contrasts=[{"method": "quadrants"}, {"method": "doubling"}],
            examples=[
                "--players 8 --method doubling --view rule --lang zh",
                "--names Ash,Birch,Cedar --view matches",
                "--players 12 --method berger --legs 2 --view matches -o fixtures.csv",
                '--view matches --courts 2 --start "2027-03-06 09:00" --slot 20m -o day.xlsx',
            ],
            dialects=DIALECTS,
            checker=CHECKER,
            call_check=check,
            lecture=lecture,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Boards and schedules",
            place=42,
            pages=[Page(random={"shuffle": True}), PLANNER],
        )
    ]
