"""Taking what-ifs back, ruling columns out of advice, and asking for more of the same."""

from dataclasses import replace
from typing import Any

from howcome.actions.context import Context
from howcome.actions.registry import action_for, talk
from howcome.actions.reply import Reply, Retell, saying
from howcome.actions.styles import in_another_style
from howcome.actions.talk import is_alone, not_for_this_model
from howcome.core.audience import Style
from howcome.core.conversation import Conversation, Pending
from howcome.core.question import Ask, Question
from howcome.narration import buttons
from howcome.narration.messages import render, say
from howcome.narration.phrases import Name, Their
from howcome.narration.planner import ways_wanted

RESULT_AS_IT_STANDS = Question((Ask("prediction"),), supposing="keep")


@talk("undo")
def undo(ask: Ask, context: Context[Any]) -> Reply:
    state = context.state
    if buttons.WITHDRAW in state.offered and is_alone(context):
        return Reply(saying(say("talk.undo_dispute")), follow_ups=(buttons.WITHDRAW, buttons.WHY))
    if state.fixed and ("recourse" in state.last_kinds or not state.steps):
        return can_change(ask, context)
    if not state.steps:
        return Reply(saying(say("talk.nothing_to_undo"))) if is_alone(context) else Reply()
    undone = tuple(context.keys_of(tuple(change.column for change in state.steps[-1])))
    remember = {"steps": state.steps[:-1], "news": (), "columns": undone}
    return Reply(saying(say("talk.undone")), remember=remember, retell=Retell(question=RESULT_AS_IT_STANDS))


@talk("reset")
def reset(ask: Ask, context: Context[Any]) -> Reply:
    """The case stays in view: "scrap that" is about the what-if."""
    state = context.state
    fresh = Conversation(
        state.model, state.version, state.newest_model, state.me, state.addressed, state.case or state.me
    )
    fresh = replace(fresh, last_answer=state.last_answer)
    if not is_alone(context):
        fresh = replace(fresh, case=state.case, described=state.described, described_is_me=state.described_is_me)
        kept = {"last": state.last, "where": state.where, "listed": state.listed, "columns": state.columns}
        return Reply(remember=vars(fresh) | kept)
    words = say("talk.reset", supposed=bool(state.steps), ruled_out=bool(state.ruled_out))
    retell = Retell(question=RESULT_AS_IT_STANDS) if state.steps and fresh.has_case else None
    return Reply(saying(words), remember=vars(fresh), retell=retell)


@talk("another")
def another(ask: Ask, context: Context[Any]) -> Reply:
    """More of a list, another analogy, or else another way to change the result."""
    state, last = context.state, context.state.last
    if any(other.kind == "cannot_change" for other in context.question.asks):
        return Reply()
    if "recourse" in state.last_kinds:
        return Reply(retell=_advice(state, skip=ways_wanted(context.audience)))
    if last and state.listed and state.last_kinds == {"show"} and not last.has_case:
        asks = tuple(replace(one, skip=one.skip + len(state.listed), top=ask.top or one.top) for one in last.asks)
        return Reply(retell=Retell(question=replace(last, asks=asks, everyone=not last.where)))
    if context.last_answer and context.last_answer.analogy:
        return Reply(retell=in_another_style(context, Style.ANALOGY, ask.domain))
    return Reply(retell=_advice(state)) if _gives_advice(context) else Reply(saying(say("talk.no_other_way")))


@talk("cannot_change")
def cannot_change(ask: Ask, context: Context[Any]) -> Reply:
    state = context.state
    if not _gives_advice(context):
        return not_for_this_model(ask, context)
    keys = context.keys_of(ask.about) or (list(state.columns) if len(state.columns) == 1 and not ask.term else [])
    if not keys:
        return _which_is_fixed(ask, context)
    ruled_out = state.ruling_out(source for key in keys for source in context.card.sources[key]).ruled_out
    agreed = say("talk.ruled_out", columns=list(map(Their, keys)))
    if "recourse" in state.last_kinds and state.columns and set(keys).isdisjoint(state.columns):
        if any(other.kind == "another" for other in context.question.asks):
            retell = _advice(state, skip=ways_wanted(context.audience))
            return Reply(saying(agreed), remember={"ruled_out": ruled_out}, retell=retell)
        if is_alone(context):
            stands = say("talk.advice_stands", columns=list(map(Their, state.columns)))
            return Reply(saying(stands), follow_ups=(buttons.ANOTHER_WAY,), remember={"ruled_out": ruled_out})
    return Reply(saying(agreed), remember={"ruled_out": ruled_out}, retell=_advice(state))


@talk("can_change")
def can_change(ask: Ask, context: Context[Any]) -> Reply:
    """With no column named, the one that was ruled out last."""
    state, owner = context.state, context.card.owner
    if not _gives_advice(context):
        return not_for_this_model(ask, context)
    fixed = [owner.get(column, column) for column in state.fixed]
    named = context.keys_of(ask.about)
    if not (freed := [key for key in named if key in fixed] if named else fixed[-1:]):
        through = Question((Ask("recourse", features=ask.about),))
        return Reply(retell=Retell(question=through)) if named else Reply(saying(say("talk.nothing_ruled_out")))
    ruled_out = tuple(
        one for one in state.ruled_out if one.case != state.case or owner.get(one.column, one.column) not in freed
    )
    words = saying(say("talk.ruled_in", columns=list(map(Their, freed))))
    return Reply(words, remember={"ruled_out": ruled_out}, retell=_advice(state))


def _which_is_fixed(ask: Ask, context: Context[Any]) -> Reply:
    options = [
        buttons.asking(render(Name(key), context.speaker), Ask("cannot_change", about=context.card.sources[key]))
        for key in context.state.columns
    ]
    pending = Pending("cannot_change", replace(context.question, asks=(replace(ask, term=None),)))
    return Reply(saying(say("talk.which_is_fixed")), follow_ups=options, remember={"pending": pending})


def _advice(state: Conversation, *, skip: int = 0) -> Retell:
    """With the aim of the last advice, from its first way or `skip` ways further on."""
    earlier = [ask for ask in (state.last.asks if state.last else ()) if ask.kind == "recourse"]
    if not (state.last and earlier):
        return Retell(question=Question((Ask("recourse"),)))
    asks = tuple(
        replace(ask, without=(), features=(), skip=ask.skip + skip if skip and not ask.features else 0)
        for ask in earlier
    )
    is_mine = state.last.first_person and state.case == state.me
    again = Question(asks, case=state.case, first_person=is_mine, supposing="keep" if state.last.changes else None)
    return Retell(question=again)


def _gives_advice(context: Context[Any]) -> bool:
    return action_for("recourse", context.model).explains
