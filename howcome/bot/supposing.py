"""Which what-ifs a question is asked under. It starts from the facts, unless its words build on the last."""

from dataclasses import replace

from howcome.bot.setting import Setting
from howcome.core.conversation import Conversation, WhatIf
from howcome.core.question import Question

MOST_STEPS = 50
VARY_A_COLUMN = ("dependence", "tipping_point")


def supposed(state: Conversation, asked: Question, whole: Question, setting: Setting) -> tuple[WhatIf, Conversation]:
    """`asked` is the question as it was read, and `whole` the same with its subject, which `state` has in view."""
    new, how = asked.changes, asked.supposing
    if not setting.has_cases:
        state = _with_step(state, state.steps, new)
        return state.changes if setting.any_takes(whole.asks, "changes") else (), state
    is_of_the_table = not (whole.case or whole.described or state.about_rows)
    if not new and (is_of_the_table or not setting.any_takes(whole.asks, "changes")):
        # An aside, such as "how accurate is it?", leaves them there to be built on.
        return (), replace(state, news=())
    if how == "both" and not new:
        new = _together(state.tried, setting)
    if how == "more":
        kept = state.steps
    elif how == "keep" or (how is None and _is_about_the_what_if(asked, state)):
        varied = [column for ask in whole.asks if ask.kind in VARY_A_COLUMN for column in ask.features]
        sides = [change.column for ask in whole.asks for scope in ask.scopes for change in scope.changes]
        kept = _without(state.steps, [*(change.column for change in new), *varied, *sides], setting)
    else:
        kept = ()
    sides_tried = [scope.changes for ask in whole.asks for scope in ask.scopes if scope.changes]
    tried = state.tried if how == "both" else (*state.tried, *filter(None, [new]), *sides_tried)[-2:]
    state = replace(_with_step(state, kept, new), tried=tried)
    return state.changes, state


def _is_about_the_what_if(asked: Question, state: Conversation) -> bool:
    """A bare "why?" is about the answer before, and "why was I turned down?" about what happened.

    So is any question for the result, since its answer gives the result without the what-if too.
    """
    if (
        asked.changes
        or asked.case
        or asked.where
        or asked.listed
        or not (state.news or (state.last and state.last.changes))
    ):
        return False
    return all(
        ask.kind in ("prediction", "confidence") or (ask.kind == "why" and not (ask.outcome or asked.first_person))
        for ask in asked.asks
    )


def _with_step(state: Conversation, kept: tuple[WhatIf, ...], new: WhatIf) -> Conversation:
    steps = (*kept, new) if new else kept
    if len(steps) > MOST_STEPS:
        set_later = {change.column for change in steps[1] if change.operation == "set"}
        merged = tuple(c for c in steps[0] if c.column not in set_later) + steps[1]
        steps = (merged, *steps[2:])
    return replace(state, steps=steps, news=new)


def _together(what_ifs: tuple[WhatIf, ...], setting: Setting) -> WhatIf:
    together: tuple[WhatIf, ...] = ()
    for what_if in what_ifs:
        together = (*_without(together, [change.column for change in what_if], setting), what_if)
    return tuple(change for what_if in together for change in what_if)


def _without(steps: tuple[WhatIf, ...], columns: list[str], setting: Setting) -> tuple[WhatIf, ...]:
    """A change that is to no column of the card, such as deleting a word from a text, replaces nothing."""
    keys = {setting.key_of(column) for column in columns} & setting.card.columns.keys()
    kept = (tuple(change for change in step if setting.key_of(change.column) not in keys) for step in steps)
    return tuple(filter(None, kept))
