"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the number of disks"),
        same=say(
            "Moving the smaller disks is a tower again, between other pegs. A larger disk "
            "beneath them is no obstacle."
        ),
        claim=say(
            "The rule moves the n smallest disks from any peg to any other, and breaks no law."
        ),
        basis=say("The smallest disk may go anywhere."),
        step=say(
            "The first call clears n − 1 disks onto the spare peg. Disk n is then free, and "
            "its target holds no smaller one. The second call finishes."
        ),
        work=say("Two calls each move n − 1 disks, and between them one disk is moved."),
        solution=[
            say(
                "Count the moves, with T(1) = 1. The depths have 1, 2, 4 and so on, down to "
                "2^{n − 1}."
            ),
            say("So T(n) = 1 + 2 + … + 2^{n − 1} = 2^{n} − 1."),
            say(
                "The master theorem does not apply, since a call subtracts from n and does "
                "not divide it."
            ),
        ],
        has_tree=False,
        question=say(
            "Where must the other disks be when the largest moves? (All on the spare peg.)"
        ),
        mistake=say("Thinking that peg 2 is always the spare. The roles change in every call."),
        slip=say("Passing the three pegs in the wrong order in one of the calls."),
        task=[
            say(
                "Move {disks} from peg 1 to peg 3 in the fewest moves. Write each move as "
                "disk, from, to. Disk 1 is the smallest.",
                disks=stage.drawing.subject(),
            )
        ],
        variant=lambda chance: {"disks": 5, "window": (chance.randint(3, 20), 0, 8, 3)},
    )
