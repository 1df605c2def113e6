"""A reader's dispute of a case: one record, which they can add to, ask about and withdraw."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from howcome.actions.context import Context, NoCaseInView
from howcome.actions.executor import execute
from howcome.actions.registry import action, talk
from howcome.actions.reply import Disputed, Reply, Withdrawn, saying
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Dispute
from howcome.core.conversation import Pending
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Change, Question
from howcome.narration import buttons
from howcome.narration.messages import Message, say
from howcome.narration.speaker import Speaker
from howcome.narration.wording import disputes as wording
from howcome.narration.wording.talk import whom_to_ask
from howcome.store import disputes as store
from howcome.store.disputes import Correction, Disputes

AS_ON_RECORD: dict[str, Any] = {"steps": (), "news": ()}
"""A dispute changes no case, so the next question is about the record."""
RESULT = Ask("prediction")
OPENINGS = (buttons.CONTEST.payload, buttons.SOMETHING_WRONG.payload)


@action("contest", on=None, explains=False, uses="case changes features term")
def contest(ask: Ask, context: Context[Any]) -> Reply:
    """Only what this message states is a correction. A what-if that was in force is not."""
    if context.question.case is None:
        raise NoCaseInView
    earlier = [one for one in _own(context, open=True) if one.case == context.case.id]
    if context.model.kind != "table":
        words = partial(wording.disputed, is_new=not earlier, asks=None)
        return Reply(words, [Dispute(case=context.case.id)], (buttons.WHY, buttons.WITHDRAW), events=[Disputed()])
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


@talk("dispute_status")
def dispute_status(ask: Ask, context: Context[Any]) -> Reply:
    if Disputes(context.services.database).news_for(context.viewer.name):  # Every turn starts with that.
        return Reply(follow_ups=(buttons.WHY, buttons.HUMAN))
    if not (found := _own(context)):
        return Reply(saying(say("disputes.none")), follow_ups=(buttons.CONTEST,))
    offered = (buttons.WITHDRAW, buttons.HUMAN) if found[0].open else (buttons.WHY, buttons.HUMAN)
    return replace(standing_of(found[0], context), follow_ups=offered)


def standing_of(dispute: store.Dispute, context: Context[Any]) -> Reply:
    """What has come of it, with the result of a case that was corrected. Another case or model may be in view."""
    if dispute.model != context.card.name:
        return Reply(partial(wording.news_elsewhere, dispute=dispute))
    state, own = context.state, context.viewer.own_cases(dispute.model)
    is_theirs = dispute.case in own or (dispute.case == state.me and state.addressed)
    turned = replace(context, question=Question((RESULT,), case=dispute.case), addressed=is_theirs)
    claims: Sequence[Claim] = ()
    with suppress(HowcomeError):  # The case may be gone, or no longer theirs to see.
        claims = execute(RESULT, turned).claims if dispute.corrected else ()

    def words(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
        return wording.standing(claims, replace(turned.speaker, aloud=speaker.aloud), dispute=dispute)

    return Reply(words, claims)


@talk("withdraw_dispute")
def withdraw_dispute(ask: Ask, context: Context[Any]) -> Reply:
    if not (found := _own(context, open=True)):
        return Reply(saying(say("disputes.none_open")))
    withdrawn = Withdrawn(tuple(one.id for one in found if one.case == found[0].case))
    words = saying(say("disputes.withdrawn", case=found[0].case))
    return Reply(words, events=[withdrawn])


@talk("how_to_appeal")
def how_to_appeal(ask: Ask, context: Context[Any]) -> Reply:
    is_open = any(one.case == context.state.case for one in _own(context, open=True))
    words = saying(say("disputes.how", is_open=is_open), say("disputes.formally"), whom_to_ask(context.card))
    return Reply(words, follow_ups=(buttons.DISPUTE_STATUS if is_open else buttons.CONTEST, buttons.WHY))


def _corrected(context: Context[Any], earlier: list[store.Dispute]) -> Reply:
    """The result with all of the dispute's corrections together."""
    from howcome.kinds.tables.actions.results import before_and_after
    from howcome.kinds.tables.actions.scope import supposed_case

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


def _own(context: Context[Any], *, open: bool | None = None) -> list[store.Dispute]:
    """Those of the case in view first, and then the newest."""
    found = Disputes(context.services.database).recent(user=context.viewer.name, model=context.card.name, open=open)
    return sorted(found, key=lambda one: (one.case != context.state.case, not one.open))
