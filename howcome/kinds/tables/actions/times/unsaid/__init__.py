"""What a household's follow-up leaves unsaid.

Each fill gives the question with one thing filled in, or None where that doesn't apply.
"""

from dataclasses import replace

from howcome.core.question import Question
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.unsaid import columns, runs, scope, sides
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp
from howcome.kinds.tables.actions.times.view import View

FILLS = (
    *(columns.first_question, scope.which_room, sides.added_up, sides.on_its_own, sides.any_better, sides.difference),
    *(columns.other_end, columns.supposed, columns.metered, columns.column, sides.of_two_rooms, columns.latest),
    *(runs.running, runs.output, runs.event, runs.change, runs.which_run, scope.span, scope.room),
)


def filled_in(question: Question, context: TableContext, view: View) -> Question:
    """Only words leave things unsaid. A program's Question is taken as it stands."""
    for fill in (scope.other_room, columns.habit):
        question = fill(FollowUp(question, context, view)) or question
    if not question.text or question.asks[1:] or question.changes or question.has_case or question.listed:
        return question
    if question.same_rows and question.everyone:
        # "There" is the room in view.
        question = replace(question, same_rows=False, everyone=False)
    for fill in FILLS:
        question = fill(FollowUp(question, context, view)) or question
    return question
