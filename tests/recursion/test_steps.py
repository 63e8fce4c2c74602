import numpy as np
import pytest

from dnc_gallery import run
from toys import TOYS, run_toy

PROBLEMS = [
    ("chessboard", {"size": 8, "hole": (2, 2)}),
    ("chessboard", {"size": (10, 13)}),
    ("roundrobin", {"players": 8}),
    ("roundrobin", {"players": 6, "method": "doubling"}),
    ("roundrobin", {"players": 5, "legs": 2, "shuffle": True, "seed": 1}),
    ("hilbert", {}),
    ("bayer", {}),
    ("quadtree", {"sample": 12}),
]


@pytest.mark.filterwarnings("ignore:chose")
@pytest.mark.parametrize(("name", "options"), PROBLEMS)
@pytest.mark.parametrize("depth", [0, 1, 99])
def test_the_steps_end_at_the_answer(name, options, depth):
    result = run(name, **options)
    steps = [step for step in result.solved.steps(depth) if step.table]
    assert np.array_equal(steps[-1].table(), result)
    assert len(steps) <= result.solved.count_steps(depth)


def test_each_step_of_the_chessboard_adds_the_next_tile():
    result = run("chessboard", size=8, hole=(2, 2))
    answer = np.asarray(result)
    tables = [np.asarray(step.table()) for step in result.solved.steps(99) if step.table]
    assert len(tables) == result.solved.count_steps(99) == 21
    for number, table in enumerate(tables, 1):
        assert np.array_equal(table, np.where(answer <= number, answer, 0))


def test_a_block_is_shown_before_and_after_it_is_multiplied():
    steps = [s for s in run("bayer", size=4).solved.steps(1) if s.table]
    assert [step.kind for step in steps] == ["solve", "scale", "copy", "copy", "copy"]
    assert steps[0].table().window(0, 0, 2, 2).tolist() == [[0, 2], [3, 1]]
    assert steps[1].table().window(0, 0, 2, 2).tolist() == [[0, 8], [12, 4]]


def test_a_rule_without_a_grid_has_a_step_for_each_call():
    steps = [s for s in run_toy(TOYS["list"]).solved.steps(99) if s.kind != "call"]
    assert [step.stack[-1].call.result for step in steps[:5]] == [[5], [2], [7], [2, 7], [2, 5, 7]]
