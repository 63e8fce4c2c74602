"""The parts of the lesson that depend on the options."""

from functools import partial

from dnc_gallery import Lecture, Slide, Stage
from dnc_gallery.toolkit import item_text, redrawn
from dnc_gallery_quicksort.average import average
from dnc_gallery_quicksort.passes import passes_of, passes_picture

MOST_DRAWN = 64  # items, up to which a question can name its random pivots


def lecture(stage: Stage) -> Lecture:
    say, options = stage.say, stage.solved.options

    def working() -> list[str]:
        pivots = say(", ").join(item_text(one.items[one.pivot]) for one in passes_of(stage.solved))
        return [say("lesson.task.pivots", pivots=pivots)]

    task = [*say.each("lesson.task"), say(f"lesson.task.{options['partition']}")]
    if options["random_pivot"] and len(stage.solved.details) <= MOST_DRAWN:
        task += [*working(), say("lesson.task.random-pivots")]
    fields = {
        "chance": say(
            "average.random-pivots" if options["random_pivot"] else "average.random-order"
        ),
        "equal": say(
            "average.equal.even" if options["partition"] == "scans" else "average.equal.uneven"
        ),
    }
    return Lecture(
        slides=lambda: [Slide("cost", "average", partial(average, say), fields=fields, numbered=3)],
        smallest=[
            {**redrawn(0, 0, "random_pivot"), "size": None, "items": items}
            for items in ([27], [38, 13])
        ],
        task=task,
        answer=partial(passes_picture, stage),
        working=working,
    )
