"""Disputing a row, whose details can be corrected."""

from dataclasses import replace
from functools import partial
from typing import Any

from howcome.actions.disputes import open_disputes
from howcome.actions.registry import action
from howcome.actions.reply import Disputed, Reply
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Dispute
from howcome.core.conversation import Pending
from howcome.core.question import Ask, Change
from howcome.kinds.tables.actions.results import before_and_after
from howcome.kinds.tables.actions.scope import TableContext, supposed_case
from howcome.narration import buttons
from howcome.narration.wording import disputes as wording
from howcome.store import disputes as store
from howcome.store.disputes import Correction

AS_ON_RECORD: dict[str, Any] = {"steps": (), "news": ()}
"""A dispute changes no case, so the next question is about the record."""
OPENINGS = (buttons.CONTEST.payload, buttons.SOMETHING_WRONG.payload)


@action("contest", explains=False, uses="case changes features term")
def contest(ask: Ask, context: TableContext) -> Reply:
    """Only what this message states is a correction. A what-if that was in force is not."""
    earlier = open_disputes(context)
    if context.state.news:
        return _corrected(context, earlier)
    keys, values = context.keys_of((*ask.about, *ask.features)), context.case.values
    named = tuple(Correction(key, None, context.card.value_of(key, values)) for key in keys)
    claims = [Dispute(case=context.case.id, feature=one.column, recorded=one.recorded) for one in named]
    gave_grounds = bool(earlier) and not keys and context.question.text not in OPENINGS
    asked = replace(context.question, asks=(Ask("contest", about=(*ask.about, *ask.features)),), changes=())
    return Reply(
        partial(wording.disputed, is_new=not earlier, asks="value" if keys else None if gave_grounds else "detail"),
        claims or [Dispute(case=context.case.id)],
        (buttons.WHY, buttons.WITHDRAW) if gave_grounds else (),
        events=[Disputed(named)],
        remember={"pending": None if gave_grounds else Pending("dispute", asked)},
    )


def _corrected(context: TableContext, earlier: list[store.Dispute]) -> Reply:
    """The result with all of the dispute's corrections together."""

    case, stated = context.case, context.state.news
    values = supposed_case(context, stated)[0].values
    new = {name: Correction(name, values[name], case.values[name]) for name, _, _ in stated}
    held = {one.column: one for dispute in earlier[::-1] for one in dispute.corrections if one.value is not None}
    held = {name: one for name, one in held.items() if name in case.values}
    new = {name: one for name, one in new.items() if one.value != one.recorded or name in held}
    if not new:
        recorded = {key: context.card.value_of(key, case.values) for key in context.keys_of(_columns(stated))}
        return Reply(partial(wording.as_on_record, values=recorded), follow_ups=(buttons.WHY,), remember=AS_ON_RECORD)
    standing = [one for one in (held | new).values() if one.value != case.values[one.column]]
    changes = tuple(Change(one.column, "set", one.value) for one in standing)
    claims: list[Claim] = [*(before_and_after(context, changes) if changes else ())]
    claims += [
        Dispute(case=case.id, feature=c.column, recorded=case.values[c.column], stated=c.value) for c in standing
    ]
    asked = replace(context.question, asks=(Ask("contest"),), changes=changes)
    return Reply(
        partial(wording.disputed, is_new=not earlier, asks=None),
        claims,
        (buttons.RECOURSE, buttons.WITHDRAW),
        events=[Disputed(tuple(new.values()))],
        remember=AS_ON_RECORD | {"pending": Pending("dispute", asked)},
    )


def _columns(changes: tuple[Change, ...]) -> tuple[str, ...]:
    return tuple(change.column for change in changes)
