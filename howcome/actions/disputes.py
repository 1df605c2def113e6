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
from howcome.core.errors import HowcomeError
from howcome.core.question import Ask, Question
from howcome.narration import buttons
from howcome.narration.messages import Message, say
from howcome.narration.speaker import Speaker
from howcome.narration.wording import disputes as wording
from howcome.narration.wording.talk import whom_to_ask
from howcome.store import disputes as store
from howcome.store.disputes import Disputes

RESULT = Ask("prediction")


@action("contest", on=None, explains=False, uses="case changes features term")
def contest(ask: Ask, context: Context[Any]) -> Reply:
    """For a case that has no details to correct."""
    words = partial(wording.disputed, is_new=not open_disputes(context), asks=None)
    return Reply(words, [Dispute(case=context.case.id)], (buttons.WHY, buttons.WITHDRAW), events=[Disputed()])


def open_disputes(context: Context[Any]) -> list[store.Dispute]:
    """The reader's own, of the question's case."""
    if context.question.case is None:
        raise NoCaseInView
    return [one for one in _own(context, open=True) if one.case == context.case.id]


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


def _own(context: Context[Any], *, open: bool | None = None) -> list[store.Dispute]:
    """Those of the case in view first, and then the newest."""
    found = Disputes(context.services.database).recent(user=context.viewer.name, model=context.card.name, open=open)
    return sorted(found, key=lambda one: (one.case != context.state.case, not one.open))
