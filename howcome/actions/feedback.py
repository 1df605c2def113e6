"""What readers say about an answer, and the other ways that they ask for it."""

from typing import Any

from howcome.actions.context import Context
from howcome.actions.questionnaires import occasional_offer
from howcome.actions.registry import talk
from howcome.actions.reply import Event, Noticed, Rated, Reply, Retell, saying
from howcome.actions.steering import another
from howcome.actions.styles import in_another_style
from howcome.actions.talk import is_alone
from howcome.core.audience import Length, Style
from howcome.core.question import Ask, Question
from howcome.narration import buttons
from howcome.narration.messages import say
from howcome.user_profiles.feedback import Reason, Signal
from howcome.user_profiles.profile import Basis

NOTHING_YET = Reply(saying(say("talk.nothing_yet")))
REASONS = Question((Ask("why"),), supposing="keep")
CHARTED = frozenset({"why", "importance", "dependence", "tipping_point", "compare"})


@talk("helpful")
def helpful(ask: Ask, context: Context[Any]) -> Reply:
    if not context.state.last_answer:
        return NOTHING_YET
    return Reply(saying(say("talk.glad")), follow_ups=occasional_offer(context), events=[Rated(helpful=True)])


@talk("unhelpful")
def unhelpful(ask: Ask, context: Context[Any]) -> Reply:
    """A reason teaches far more than a bare no, so the new answer comes with reasons to pick from."""
    if not context.state.last_answer:
        return NOTHING_YET
    reason = ask.fault if ask.fault in set(Reason) else None
    if reason == Reason.TOO_HARD:
        return simpler(ask, context)
    reasons = (*buttons.REASONS, *[buttons.SOMETHING_WRONG] * (context.state.about_case and bool(context.state.case)))
    retell = Retell(follow_ups=() if reason else reasons, otherwise="easier" if reason == Reason.TOO_LONG else "fuller")
    return Reply(saying(say("talk.trying_again")), events=[Rated(helpful=False, reason=reason)], retell=retell)


@talk("dislike_outcome")
def dislike_outcome(ask: Ask, context: Context[Any]) -> Reply:
    words = saying(say("talk.sympathy"), *[say("talk.what_i_can_do")] * is_alone(context))
    events = [Rated(helpful=False, reason=Reason.DISLIKE_OUTCOME)]
    return Reply(words, follow_ups=(buttons.RECOURSE, buttons.CONTEST, buttons.HUMAN), events=events)


@talk("simpler")
def simpler(ask: Ask, context: Context[Any]) -> Reply:
    events: list[Event] = [Noticed(Signal.SIMPLER)]
    if context.state.last is None:
        retell = Retell() if context.state.about_case or context.question.first_person else None
        return Reply(saying(say("talk.will_be_simpler")), events=events, retell=retell)
    events += [Rated(helpful=False, reason=Reason.TOO_HARD)] * (ask.fault == Reason.TOO_HARD)
    return Reply(events=events, retell=Retell(style=_style_asked_for(context), otherwise="easier"))


@talk("more_detail")
def more_detail(ask: Ask, context: Context[Any]) -> Reply:
    """More about a result is its reasons, and more of a list its next cases."""
    state = context.state
    if state.last and state.last_kinds == {"show"} and state.listed and not state.last.has_case:
        return another(ask, context)
    wants_reasons = state.last_kinds <= {"prediction", "confidence"}
    retell = Retell(
        style=_style_asked_for(context),
        length=Length.LONG,
        question=REASONS if wants_reasons else None,
        otherwise="fuller",
    )
    return Reply(events=[] if wants_reasons else [Noticed(Signal.MORE_DETAIL)], retell=retell)


@talk("analogy")
def analogy(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(
        events=[Noticed(Signal.ASKED_FOR_ANALOGY)], retell=in_another_style(context, Style.ANALOGY, ask.domain)
    )


@talk("restyle")
def restyle(ask: Ask, context: Context[Any]) -> Reply:
    """In the style named, or else in the next one."""
    styles, last = list(Style), context.last_answer
    following = styles[(styles.index(Style(last.style)) + 1) % len(styles)] if last else Style.PLAIN
    return Reply(retell=in_another_style(context, Style(ask.style) if ask.style in styles else following))


@talk("repeat")
def repeat(ask: Ask, context: Context[Any]) -> Reply:
    return Reply(retell=Retell())


@talk("chart")
def chart(ask: Ask, context: Context[Any]) -> Reply:
    state = context.state
    is_charted = state.last_kinds & CHARTED or (state.last and any(earlier.by for earlier in state.last.asks))
    instead = REASONS if state.about_case else Question((Ask("importance"),))
    return Reply(retell=Retell(question=None if is_charted else instead))


def _style_asked_for(context: Context[Any]) -> Style | None:
    """A style that was asked for once holds while that same answer is retold."""
    last = context.last_answer
    return Style(last.style) if last and last.basis.get("style") == Basis.ASKED else None
