"""Which question to answer, when the reader asks for another style."""

from dataclasses import replace
from typing import Any

from howcome.actions.context import Context
from howcome.actions.ideas import topic_among
from howcome.actions.reply import Retell
from howcome.core.audience import Style
from howcome.core.question import Ask, Question


def in_another_style(context: Context[Any], style: Style, domain: str | None = None) -> Retell:
    """After an answer that has no styles, one is asked of the reasons, or else of the model."""
    state = context.state
    is_mine = context.question.first_person and state.last is None and context.model.has_cases
    has_reasons = is_mine or state.about_case or (state.steps and not context.model.has_cases)
    asks = _styled(context) or (Ask("why" if has_reasons else "about_model"),)
    return Retell(style=style, domain=domain, question=Question(asks, first_person=is_mine, supposing="keep"))


def _styled(context: Context[Any]) -> tuple[Ask, ...]:
    """What the last question asked that can be answered in more styles than one."""
    state = context.state
    asks = state.last.asks if state.last and (state.last.case or state.case) == state.case else ()
    tests_a_case = context.model.kind == "table" and state.about_case
    return tuple(
        # A contrast with one of several other classes has no relation to liken to anything.
        replace(ask, outcome=None) if ask.kind == "why" and len(context.card.outcomes) > 2 else ask
        for ask in asks
        if ask.kind in ("why", "about_model")
        or (ask.kind == "define" and not ask.about and topic_among([ask.term or ""]))
        or (ask.kind == "importance" and len(ask.features) == 1 and tests_a_case)
    )
