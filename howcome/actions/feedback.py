"""What readers say about an answer, and the other ways that they ask for it."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from howcome.actions.context import Context
from howcome.actions.ideas import topic_among
from howcome.actions.questionnaires import occasional_offer
from howcome.actions.registry import action_for, talk
from howcome.actions.reply import Noticed, Rated, Reply, Retell
from howcome.actions.talk import not_for_this_model
from howcome.core.audience import Length, Style
from howcome.core.conversation import Pending
from howcome.core.question import Ask
from howcome.narration import buttons
from howcome.narration.details import name_of
from howcome.narration.reasons import ways_wanted
from howcome.narration.wording import talk as wording
from howcome.user_profiles.feedback import Reason, Signal
from howcome.user_profiles.profile import Basis

POINTS_BACK = re.compile(r"\b(that|it|this|so|them|those)\b|^\S+( \S+){0,2}$", re.IGNORECASE)
"""Longer words with no "that" in them name something of their own, which need not be what was advised."""
TOO_HARD = re.compile(r"\btoo (hard|difficult|complicated|complex|technical|confusing)\b", re.IGNORECASE)


@talk("helpful")
def helpful(ask: Ask, context: Context[Any]) -> Reply:
    if not context.state.last_answer:
        return Reply(wording.nothing_yet, follow_ups=(buttons.WHY, buttons.HELP))
    return Reply(wording.glad, follow_ups=occasional_offer(context), events=[Rated(helpful=True)])


@talk("unhelpful")
def unhelpful(ask: Ask, context: Context[Any]) -> Reply:
    """A reason teaches far more than a bare no, so the new answer comes with reasons to pick from."""
    if not context.state.last_answer:
        return Reply(wording.nothing_yet, follow_ups=(buttons.WHY, buttons.HELP))
    reason = ask.fault if ask.fault in set(Reason) else None
    retell = Retell(follow_ups=() if reason else buttons.REASONS)
    return Reply(wording.trying_again, events=[Rated(helpful=False, reason=reason)], retell=retell)


@talk("dislike_outcome")
def dislike_outcome(ask: Ask, context: Context[Any]) -> Reply:
    events = [Rated(helpful=False, reason=Reason.DISLIKE_OUTCOME)]
    return Reply(wording.sympathy, follow_ups=(buttons.RECOURSE, buttons.CONTEST), events=events)


@talk("simpler")
def simpler(ask: Ask, context: Context[Any]) -> Reply:
    if context.state.last is None:
        return Reply(wording.will_be_simpler, events=[Noticed(Signal.SIMPLER)])
    verdict = [Rated(helpful=False, reason=Reason.TOO_HARD)] if TOO_HARD.search(context.question.text) else []
    return Reply(events=[Noticed(Signal.SIMPLER), *verdict], retell=Retell(style=_style_asked_for(context)))


@talk("more_detail")
def more_detail(ask: Ask, context: Context[Any]) -> Reply:
    last = context.state.last
    after_result = last is not None and all(earlier.kind in ("prediction", "confidence") for earlier in last.asks)
    asks = (Ask("why"),) if last is None or after_result else ()
    return Reply(
        events=[] if asks else [Noticed(Signal.MORE_DETAIL)],
        retell=Retell(style=_style_asked_for(context), length=Length.LONG, asks=asks),
    )


@talk("analogy")
def analogy(ask: Ask, context: Context[Any]) -> Reply:
    retell = Retell(style=Style.ANALOGY, domain=ask.domain, asks=_styled_asks(context))
    return Reply(events=[Noticed(Signal.ASKED_FOR_ANALOGY)], retell=retell)


@talk("restyle")
def restyle(ask: Ask, context: Context[Any]) -> Reply:
    """In the style named, or else in the next one."""
    styles, last = list(Style), context.last_answer
    following = styles[(styles.index(Style(last.style)) + 1) % len(styles)] if last else Style.PLAIN
    return Reply(retell=Retell(style=Style(ask.style or following), asks=_styled_asks(context)))


@talk("repeat")
def repeat(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(retell=Retell(asks=() if context.state.last else (Ask("why"),)))


@talk("chart")
def chart(ask: Ask, context: Context[Any]) -> Reply:
    last = context.state.last
    charted = last is not None and any(earlier.kind in ("why", "importance") for earlier in last.asks)
    return Reply(retell=Retell(asks=() if charted else (Ask("why" if context.state.case else "importance"),)))


@talk("another")
def another(ask: Ask, context: Context[Any]) -> Reply:
    """Another analogy after an analogy, and otherwise another way to change the result."""
    state = context.state
    if state.last and any(earlier.kind == "recourse" for earlier in state.last.asks):
        offered = state.ways_offered + ways_wanted(context.audience)
        return Reply(retell=Retell(), remember={"ways_offered": offered})
    if (last := context.last_answer) and last.analogy:
        return Reply(retell=Retell(style=Style.ANALOGY, domain=ask.domain, asks=_styled_asks(context)))
    return Reply(retell=Retell(asks=(Ask("recourse"),))) if _gives_advice(context) else Reply(wording.no_other_way)


@talk("cannot_change")
def cannot_change(ask: Ask, context: Context[Any]) -> Reply:
    state, named = context.state, context.keys_of(ask.about)
    if not _gives_advice(context):
        return not_for_this_model(ask, context)
    if not named and not (len(state.columns) == 1 and POINTS_BACK.search(context.question.text)):
        options = [buttons.choice(name_of(key, context.speaker)) for key in state.columns]
        pending = Pending("cannot_change", replace(context.question, asks=(ask,)))
        return Reply(wording.which_is_fixed, follow_ups=options, remember={"pending": pending})
    ruled_out = tuple(dict.fromkeys([*state.ruled_out, *(named or state.columns)]))
    earlier = tuple(earlier for earlier in (state.last.asks if state.last else ()) if earlier.kind == "recourse")
    if earlier and state.columns and set(ruled_out).isdisjoint(state.columns):
        stands = partial(wording.advice_stands, about=state.columns)
        return Reply(stands, follow_ups=(buttons.ANOTHER_WAY,), remember={"ruled_out": ruled_out})
    return Reply(
        retell=Retell(asks=earlier or (Ask("recourse"),)), remember={"ruled_out": ruled_out, "ways_offered": 0}
    )


def _gives_advice(context: Context[Any]) -> bool:
    return action_for("recourse", context.model).explains


def _style_asked_for(context: Context[Any]) -> Style | None:
    """A style that was asked for once holds while that same answer is retold."""
    last = context.last_answer
    return Style(last.style) if last and last.basis.get("style") == Basis.ASKED else None


def _styled(context: Context[Any]) -> tuple[Ask, ...]:
    """What the last question asked that can be answered in more styles than one."""
    asks = context.state.last.asks if context.state.last else ()
    tests_a_case = context.model.kind == "table" and not context.state.about_rows
    return tuple(
        # A contrast with one of several other classes has no relation to liken to anything.
        replace(ask, outcome=None) if ask.kind == "why" and len(context.card.outcomes) > 2 else ask
        for ask in asks
        if ask.kind in ("why", "about_model")
        or (ask.kind == "define" and not ask.about and topic_among([ask.term or ""]))
        or (ask.kind == "importance" and len(ask.features) == 1 and tests_a_case)
    )


def _styled_asks(context: Context[Any]) -> tuple[Ask, ...]:
    """After an answer that has no styles, one is asked of the reasons, or else of the model."""
    state = context.state
    has_reasons = (state.case and not state.about_rows) or (state.steps and not context.model.has_cases)
    return _styled(context) or (Ask("why" if has_reasons else "about_model"),)
