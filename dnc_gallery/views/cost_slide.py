"""The lesson's slide on the cost: the recurrence with its working, beside this run's counts."""

from dnc_gallery.kinds.stage import Stage
from dnc_gallery.notation import plain
from dnc_gallery.scene.formulas import formula, formula_paragraph
from dnc_gallery.scene.picture import column, fit, label, paragraph, row, table
from dnc_gallery.scene.view import Frame
from dnc_gallery.views.cost import Cost

LEFT, RIGHT, HEIGHT = 980, 720, 860
MOST_ROWS = 10


def cost_slide(stage: Stage) -> Frame:
    cost, say = Cost(stage), stage.say
    header, *rows = cost.table
    if len(rows) > MOST_ROWS:
        rows[MOST_ROWS - 4 : -3] = [["…", *[""] * (len(header) - 1)]]
    parts = [fit(label(cost.equation, 50), LEFT)] if cost.equation and not cost.cases else []
    # The first step only repeats the recurrence, and the last its solution.
    steps = [line.text for line in cost.steps[1:-1]]
    for number, case in enumerate(cost.cases):
        equation, conclusion = str(case.found.equation), case.found.conclusion
        parts += [formula(text, 30, "muted") for text in [cost.label(case)] if text]
        if number:
            parts.append(fit(formula(say(", ").join(case.formulas), 38), LEFT))
        else:
            parts.append(fit(formula(equation, 48), LEFT))
            parts += [formula_paragraph(text, LEFT, 32) for text in steps]
            parts.append(fit(formula(conclusion, 48, "depth1"), LEFT))
    counts = [fit(table(header, rows, 32), RIGHT), paragraph(cost.totals, RIGHT, 30)]
    if cost.cases:
        counts.append(paragraph(cost.note, RIGHT, 30, "muted"))
    else:
        parts.append(paragraph(cost.note, LEFT, 36))
    sides = [fit(column(parts, 14), LEFT, HEIGHT), fit(column(counts, 24), RIGHT, HEIGHT)]
    formulas = [f"{text}." for text in (cost.solution or cost.equation,) if text]
    caption = say.sentences([*formulas, *map(plain, steps), cost.note, cost.totals])
    return Frame(row(sides, 60), caption, say("The cost"))
