"""What a question takes over from those before it without saying so: an aim, a threshold, a what-if on rows."""

import re
from dataclasses import replace

from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Question, Where, follows_the_model

AIMING = ("recourse", "tipping_point")
OF_RESULTS = ("count", "prediction", "confidence")
CONDITIONAL = re.compile(r"\b(would|then|still)\b", re.IGNORECASE)


def under_the_last(question: Question, state: Conversation, setting: Setting) -> Question:
    """ "How many are flagged?", straight after a what-if on rows or another threshold, is asked under that too.

    The answer gives the figure with it and without, so it serves one who meant the facts as well.
    """
    last = state.last
    if last is None or not setting.has_cases or not _builds_on(question, last):
        return question
    threshold = last.asks[0].threshold
    asks = tuple(
        replace(ask, threshold=ask.threshold or threshold) if setting.takes(ask, "threshold") else ask
        for ask in question.asks
    )
    if _names_a_case(question) or last.has_case or question.changes or not (last.changes or threshold):
        return replace(question, asks=asks)
    # Words that name only a result name no other rows.
    stays = bool(last.where) and not question.everyone and all(_operands(question.where))
    changes = last.changes if setting.any_takes(asks, "changes") else ()
    return replace(question, asks=asks, changes=changes, same_rows=question.same_rows or stays)


def with_the_aim(whole: Question, state: Conversation) -> tuple[Question, Conversation]:
    """The figure or the result that was wanted for a case holds until another is named."""
    asks = []
    for ask in whole.asks:
        if ask.kind in AIMING and (ask.goal or ask.outcome or ask.negated):
            state = replace(state, aim=Ask("recourse", goal=ask.goal, outcome=ask.outcome, negated=ask.negated))
        elif ask.kind in AIMING and state.aim:
            ask = replace(ask, goal=state.aim.goal, outcome=state.aim.outcome, negated=state.aim.negated)
        asks.append(ask)
    return replace(whole, asks=tuple(asks)), state


def _builds_on(question: Question, last: Question) -> bool:
    if question.supposing is not None or last.has_case or not (last.changes or last.asks[0].threshold):
        return question.supposing == "keep"
    if _names_a_case(question) or question.changes:
        return False
    counted = [*_operands(question.where), *(_operands(last.where) if question.same_rows else ())]
    is_of_results = all(ask.kind in OF_RESULTS and (ask.kind != "count" or any(counted)) for ask in question.asks)
    # Of a group, the answer would not have the figure that one who meant the whole table asked for.
    is_of_the_same = not last.where or (CONDITIONAL.search(question.text) is not None and not question.everyone)
    return is_of_results and (question.same_rows or (all(counted) and is_of_the_same))


def _names_a_case(question: Question) -> bool:
    return bool(question.has_case or question.first_person or question.listed)


def _operands(where: Where) -> list[bool]:
    """For each condition, whether a what-if can move it."""
    return [follows_the_model(one.column) for group in where for one in group]
