"""Keeps the case, the rows and the what-ifs in view from one question to the next."""

import re
from dataclasses import replace

from howcome.core.conversation import Conversation
from howcome.core.errors import HowcomeError
from howcome.core.question import PREDICTED_LABEL, Ask, Change, Question, Where

MOST_STEPS = 50
MOST_GROUPS = 32
ABOUT_THE_TABLE = frozenset({"count", "statistic", "labels", "score", "errors", "error_patterns", "about_data"})
FOLLOW_A_WHAT_IF = ("why", "prediction", "confidence", "recourse")
STILL_SUPPOSING = re.compile(r"\b(would (i|it|he|she|they) (be|get)|then|now|else|still|instead)\b", re.IGNORECASE)


def on_case(state: Conversation, case: str, *, own: bool) -> Conversation:
    """What was supposed of one case, or ruled out for it, doesn't carry over to another."""
    if case != state.case:
        state = replace(state, steps=(), ruled_out=(), columns=(), ways_offered=0)
    return replace(state, case=case, addressed=own, about_rows=False, steps=() if state.about_rows else state.steps)


def focused(state: Conversation, question: Question, own_cases: tuple[str, ...]) -> Conversation:
    """The state with whatever the question names brought into view."""
    kinds = {ask.kind for ask in question.asks}
    if question.same_rows and not (question.case or question.where or state.case or state.about_rows or state.where):
        return _built_on(state, question.changes)
    if question.case is not None:
        state = on_case(
            state,
            question.case,
            own=question.case in own_cases or (question.first_person and question.case == state.own_case),
        )
    elif question.where or question.everyone or (question.same_rows and state.where):
        where = _both(state.where, question.where) if question.same_rows else question.where
        same = state.about_rows and where == state.where
        state = replace(state, where=where, about_rows=True, steps=state.steps if same else ())
    elif (
        question.first_person
        and (case := state.own_case or state.case)
        and not kinds <= ABOUT_THE_TABLE - {"statistic", "labels"}
    ):
        state = on_case(state, case, own=case == state.own_case or state.addressed)
    elif (kinds <= ABOUT_THE_TABLE and not question.same_rows) or (
        kinds <= {"prediction", "confidence"} and not (question.same_rows or question.changes) and _is_done_with(state)
    ):
        state = replace(state, where=(), about_rows=False)
    elif all(map(_ranks, question.asks)) and state.about_rows and not question.same_rows:
        state = replace(state, where=())
    if "recourse" in kinds:
        state = replace(state, ways_offered=0)
    if question.changes and "contest" not in kinds:
        return replace(state, steps=(*state.steps, question.changes)[-MOST_STEPS:])
    return replace(state, steps=()) if _is_about_the_facts(question) else state


def _is_done_with(state: Conversation) -> bool:
    """Rows that were picked by their result leave no question of what it is."""
    return state.about_rows and any(condition.column == PREDICTED_LABEL for group in state.where for condition in group)


def _ranks(ask: Ask) -> bool:
    """Such a question is of the whole table, unless it names rows or points back to some."""
    return ask.kind in ("importance", "interactions") or (ask.kind == "show" and ask.statistic is not None)


def _built_on(state: Conversation, changes: tuple[Change, ...]) -> Conversation:
    """With no case or rows to point back to, a question builds on all that was said: a network's findings last."""
    steps = (*state.steps, changes) if changes else state.steps
    if len(steps) > MOST_STEPS:
        steps = (tuple({change.column: change for change in steps[0] + steps[1]}.values()), *steps[2:])
    return replace(state, steps=steps)


def _is_about_the_facts(question: Question) -> bool:
    """ "Why was I turned down?" is about what happened, however many what-ifs came before. A bare "why?" is not."""
    anchored = question.case or question.first_person or question.where or any(ask.outcome for ask in question.asks)
    follows_on = any(ask.kind in FOLLOW_A_WHAT_IF for ask in question.asks)
    return bool(anchored or not follows_on) and not STILL_SUPPOSING.search(question.text)


def _both(one: Where, other: Where) -> Where:
    combined = tuple(tuple(dict.fromkeys(a + b)) for a in one or ((),) for b in other or ((),))
    if len(combined) > MOST_GROUPS:
        raise HowcomeError("That is too many conditions at once. Name the group afresh.")
    return tuple(group for group in combined if group)
