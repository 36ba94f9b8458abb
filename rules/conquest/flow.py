"""Running the waiting steps until somebody must decide."""

from rules.conquest import battles, desert, market, movement, opening, plans, rounds, showdown, supplies
from rules.conquest.table import Question, StepRunner, Table

STEPS: dict[str, StepRunner] = (
    opening.STEPS
    | rounds.STEPS
    | desert.STEPS
    | supplies.STEPS
    | movement.STEPS
    | battles.STEPS
    | plans.STEPS
    | showdown.STEPS
)
QUESTIONS: dict[str, Question] = (
    opening.QUESTIONS
    | desert.QUESTIONS
    | supplies.QUESTIONS
    | market.QUESTIONS
    | movement.QUESTIONS
    | battles.QUESTIONS
    | plans.QUESTIONS
    | showdown.QUESTIONS
)


def run(table: Table) -> None:
    steps = table.state.steps
    while steps and not any(side.ask for side in table.sides):
        step = steps.pop(0)
        STEPS[step.name](table, step)
