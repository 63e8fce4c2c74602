"""What a lesson says that cannot be derived from the rule."""

from dnc_gallery import Lecture, Stage
from dnc_quadtree.pictures import GROUND, SKY, SUN


def _levels(stage: Stage) -> list[str]:
    """A student cannot read a level off a shade."""
    if stage.solved.options["image"]:
        return []
    levels = stage.say.listed([GROUND, SUN, SKY])
    return [stage.say("From dark to light, the levels are {levels}.", levels=levels)]


def lecture(stage: Stage) -> Lecture:
    say = stage.say
    return Lecture(
        size=say("the side of the picture"),
        same=say("Each quadrant is a picture too, and is judged by its own pixels alone."),
        claim=say("The regions cover the picture once, and each is even or too small to split."),
        basis=say("An even picture is one region, and a single pixel is always even."),
        step=say(
            "The quadrants are smaller, so each is covered so. Together they are the picture."
        ),
        work=say(
            "A call looks at each of its n² pixels. At worst it then makes four calls, and "
            "at best none."
        ),
        question=say("Where do the small regions gather? (Along the edges of shapes.)"),
        mistake=say("Joining even neighbours that belong to different quadrants."),
        task=[
            *stage.problem,
            *_levels(stage),
            say("Draw the cuts, and count the regions."),
            say("Of an odd side, the top or the left part gets the extra pixel."),
        ],
        variant=lambda chance: {"sample": chance.randint(5, 10)},
    )
