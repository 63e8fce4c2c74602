"""Chessboard covering with L-shaped tiles.

$ dnc run chessboard --size 4 --format tsv
0  2  3  3
2  2  1  3
4  1  1  5
4  4  5  5
"""

from dnc_chessboard.drawing import BoardDrawing
from dnc_chessboard.pieces import PIECES
from dnc_chessboard.problem import exercise, solve, stated_cost
from dnc_chessboard.words import WORDS
from dnc_gallery import Algorithm, hookimpl, on_first_use

with on_first_use(globals()):
    from dnc_chessboard.calls.check import check
    from dnc_chessboard.checker import CHECKER
    from dnc_chessboard.exam import EXAM
    from dnc_chessboard.judges import DIALECTS
    from dnc_chessboard.lab import TASK
    from dnc_chessboard.lecture import lecture
    from dnc_chessboard.program import program


@hookimpl
def dnc_algorithms() -> list[Algorithm]:
    return [
        Algorithm(
            "chessboard",
            solve,
            words=WORDS,
            drawing=BoardDrawing,
            views=[PIECES],
            exercise=exercise,
            examples=[
                "--size 16 --hole 5,10 --legend",
                "--size 8 --hole 2,2 --view steps -o steps.html",
                "--size 10x13 --hole random",
                '--size "2^60" --window 0,0,16,16',
            ],
            showcase={"size": 8, "hole": (2, 5)},
            recurrence=stated_cost,
            dialects=DIALECTS,
            checker=CHECKER,
            call_check=check,
            lecture=lecture,
            cpp=program,
            task=TASK,
            exam=EXAM,
            topic="Boards and schedules",
            place=41,
        )
    ]
