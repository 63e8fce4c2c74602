"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the number of items that are not yet fixed"),
        same=say(
            "With one more item fixed, what is left is to list every order of the others: "
            "the same task, with one item fewer."
        ),
        claim=say(
            "With n items free, the rule outputs each of their orders once, and leaves the "
            "list as it was."
        ),
        basis=say("One free item has one order, and nothing is moved."),
        step=say(
            "Each call restores the list, so the swaps bring each item to the front once. "
            "For each, the call lists all orders of the rest."
        ),
        work=say("Each of the n items has its turn: two swaps, and a call on the other n − 1."),
        solution=[
            say("The last depth has n! calls, one for each permutation."),
            say(
                "The depths above it have n!/2!, n!/3! and so on, which add up to less than "
                "n!. Each call costs its caller two swaps."
            ),
            say("This leaves out the time to write each permutation."),
        ],
        has_tree=False,
        question=say(
            "Does this rule give the orders as a dictionary would? (No: from 1 2 3, it "
            "gives 3 2 1 before 3 1 2.)"
        ),
        mistake=say("Writing the orders as a dictionary would, and not as the swaps make them."),
        slip=say(
            "Not swapping back after the call, so that some orders come twice and others never."
        ),
        task=[
            say(
                "List the permutations of these items, in the order in which the swapping "
                "rule outputs them."
            ),
            say(
                "At place k, swap a[k] with a[k], a[k + 1] and so on in turn, and swap back "
                "after each call."
            ),
        ],
    )
