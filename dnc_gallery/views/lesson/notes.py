"""What the speaker says and asks at each slide, and the mistake to watch for."""

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.kinds.step import Step
from dnc_gallery.views.lesson.deck import Notes


def problem(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("Give the class a minute to try this example unaided, before any method is named."),
        say("Would your way still work on a problem a thousand times as large?"),
        say("Solving this one example by eye, and taking that for an algorithm."),
    )


def smallest(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("When a problem is hard, shrink it until it is obvious. The recursion will stop here."),
        say(
            "How could a larger problem be turned into cases like these? (By dividing it "
            "again and again.)"
        ),
        say("Leaving out a smallest case, so that some input recurses for ever."),
    )


def idea(stage: Stage) -> Notes:
    say, lecture = stage.say, stage.lecture
    return Notes(
        say(
            "Show one division only. Pretend that someone else solves the smaller problems for us."
        ),
        lecture.question or say("Which work is done before the calls, and which after them?"),
        lecture.mistake or say("Following every call to the bottom, in place of trusting it."),
    )


def likeness(stage: Stage, parts: int) -> Notes:
    say = stage.say
    return Notes(
        say(
            "Read out the problem of the first slide, and check its conditions on each part below."
        ),
        say("How many sub-problems does one call solve here? ({n})", n=parts),
        say("Recursing on a part that is smaller, but no longer meets the problem's conditions."),
    )


def step(stage: Stage, step: Step, number: int, following: str) -> Notes:
    say, depth = stage.say, len(step.stack) - 1
    if not step.stack:
        told = say("The recursion has ended. This step works on its result.")
        mistake = say("Looking for this step in the rule's code.")
    elif step.kind == "solve":
        told = say("We do not open this call. It works like any other, so we take its result.")
        mistake = say("Thinking that the computer skips it too. It makes every call inside.")
    elif step.kind == "base":
        told = say("This is a smallest case, so no call is made, and we return to the caller.")
        mistake = say("Returning to the first call, and not to the one that is waiting just above.")
    elif step.kind == "call":
        told = say(
            "A call begins at depth {depth}. Point to it at the end of the stack.", depth=depth
        )
        mistake = say(
            "Forgetting that the caller waits, with its own variables, until this call returns."
        )
    else:
        told = say(
            "This is the own work of the call at depth {depth}. Point to what has changed.",
            depth=depth,
        )
        general = say("Mixing up the variables of this call with its caller's.")
        mistakes = list(filter(None, [general, stage.lecture.slip, stage.lecture.mistake]))
        mistake = mistakes[number % len(mistakes)]
    if following:
        return Notes(told, say("What happens next? ({answer})", answer=following), mistake)
    return Notes(told, say("Which calls are still waiting?"), mistake)


def result(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("Go back to the first slide, and check this result against what was asked."),
        say("How could we check it without running the algorithm again?"),
        say("Taking one example that works for a proof."),
    )


def order(stage: Stage) -> Notes:
    say, root = stage.say, stage.solved.root.call
    return Notes(
        say(
            "Trace the numbers with a finger: down first, and only then across. Any that "
            "are missing belong to calls that are not drawn."
        ),
        say("At most how many calls are unfinished at once? ({n})", n=root.height + 1),
        say("Reading the tree row by row. That is the order of the depths, and not of the run."),
    )


def code(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("Find the three parts: the smallest case, the calls, and the call's own work."),
        say(
            "What would happen if the test for the smallest case were taken out? (The calls "
            "would not stop, or would fail.)"
        ),
        stage.lecture.slip or say("Passing arguments that do not make the problem smaller."),
    )


def induction(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say(
            "The proof has the shape of the code: the basis is the smallest case, and the "
            "hypothesis is the calls."
        ),
        say(
            "Where does the proof use that a sub-problem is smaller? (Only then does the "
            "hypothesis cover it.)"
        ),
        say("Using the hypothesis on a part that does not meet the conditions of the claim."),
    )


def recurrence(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("Read the cost off the code: a term for each call, and one for all the other lines."),
        say("How do the counts in the table change from one depth to the next?"),
        say("Counting the calls, and forgetting the work of dividing and combining."),
    )


def tree(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say(
            "Each bar is the work of one whole depth. Let the class guess the growth from the bars."
        ),
        say(
            "How many depths are there before a problem is a smallest case? (The last row "
            "of the first column says.)"
        ),
        say("Multiplying the root's work by the number of depths, where the depths differ."),
    )


def solving(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say(
            "This makes the guess from the tree exact. Check the method's conditions before "
            "using it."
        ),
        say("If n doubles, about how many times as long does the run take?"),
        say("Using the master theorem on a recurrence that does not have its form."),
    )


def exercise(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("Allow five minutes on paper. Ask for the first division before anything else."),
        say("Which sub-problem is solved first?"),
        stage.lecture.mistake or say("Guessing the answer, in place of following the rule."),
    )


def answer(stage: Stage) -> Notes:
    say = stage.say
    return Notes(
        say("Have neighbours swap papers, and compare them with this from the first division on."),
        say("At which step does your answer first differ from this one?"),
        say("A sound answer that follows another order or convention than the one that was set."),
    )
