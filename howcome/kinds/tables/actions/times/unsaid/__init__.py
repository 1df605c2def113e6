"""What a household's question leaves unsaid is what the conversation has in view: its subject, its time and its room.

Each fill gives the question with one thing filled in, or None where that doesn't apply.
"""

from dataclasses import replace

from howcome.core.question import Question
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.unsaid import runs, scope, sides, subject
from howcome.kinds.tables.actions.times.unsaid.follow_up import FollowUp
from howcome.kinds.tables.actions.times.view import View

OF_READINGS = (
    "prediction",
    "show",
    "count",
    "statistic",
    "labels",
    "compare",
    "normal",
    "why",
    "overlap",
    "score",
    "errors",
)
FILLS = (
    *(scope.other_room, subject.other_end, subject.as_before, sides.added_up, sides.on_its_own, sides.difference),
    *(
        subject.in_view,
        subject.among,
        subject.usual_event,
        runs.output,
        sides.like_for_like,
        scope.room,
        runs.change,
        runs.at_a_change,
        scope.repeated,
        scope.time,
    ),
)


def filled_in(question: Question, context: TableContext, view: View) -> tuple[Question, bool]:
    """And whether it is then whole. Only words leave things unsaid: a program's Question stands as it is."""
    question = subject.supposed(FollowUp(question, context, view)) or question
    question = scope.moved(FollowUp(question, context, view)) or question
    is_plain = question.asks[0].kind in OF_READINGS and not (question.asks[1:] or question.changes or question.listed)
    if not (question.text and is_plain) or question.has_case or question.version:
        return question, False
    for fill in FILLS:
        question = fill(FollowUp(question, context, view)) or question
        if question.has_case or question.doubt or question.asks[0].kind not in OF_READINGS:
            return question, False
    return replace(question, same_case=False, same_rows=False, first_person=False, everyone=not question.where), True
