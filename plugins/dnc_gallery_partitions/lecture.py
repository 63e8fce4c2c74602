"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the sum of the two arguments of q"),
        same=say(
            "The count for n alone has no simple recursion. With a bound m on the parts, "
            "both cases are values of q again."
        ),
        claim=say(
            "q(n, m) counts the partitions of n with no part over m. The induction is on n + m."
        ),
        basis=say("If n or m is 1, only a sum of ones is possible."),
        step=say(
            "A partition has no part m, or loses one to become a partition of n − m. The "
            "cases do not overlap, and each has a smaller n + m."
        ),
        work=say(
            "There are at most two calls. One lowers the size by at least 1, and the other "
            "by at least 2, so this is only an upper bound."
        ),
        solution=[
            say(
                "This is Fibonacci's recurrence, so it grows as φ^{n}, where φ = 1.618… "
                "solves x² = x + 1."
            ),
            say(
                "The bound is loose. But with a table of answers, each pair of arguments is "
                "solved only once."
            ),
        ],
        has_tree=False,
        question=say(
            "The same call is made again and again. How could that be avoided? (Keep each "
            "answer in a table.)"
        ),
        mistake=say("Counting 1 + 2 and 2 + 1 as two partitions."),
        slip=say(
            "Writing q(n − m, m − 1) for the second case, which lets the part m be used only once."
        ),
        task=[
            say(
                "q(n, m) counts the partitions of n with no part over m, where the order of "
                "the parts does not matter. Find {name} by the recurrence, and show each "
                "value that you use.",
                name=stage.drawing.subject(),
            )
        ],
    )
