"""Times in a conversation: which one is in view, and asking back which is meant."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any

from ulid import ULID

from howcome.actions.context import Context
from howcome.actions.reply import Reply, saying
from howcome.core.answer import Button
from howcome.core.conversation import Conversation, Pending
from howcome.core.errors import HowcomeError
from howcome.core.periods import LATEST
from howcome.core.question import Ask, Condition, Question, Scope, both

if TYPE_CHECKING:
    from howcome.kinds.tables.actions.times.placing import Placed
    from howcome.kinds.tables.actions.times.unclear import Choice, UnclearTime

GOES_ON_FOR = timedelta(minutes=15)
"""After a longer silence, "why?" is about the latest reading again."""
SO = re.compile(r"\b(?:(?:do|doing|done) (?:so|that)\b|(?:it|that|this) happen)", re.IGNORECASE)
"""Words that stand for whatever was last spoken of."""


def in_time(question: Question, context: Context[Any]) -> "Placed":
    """For a model of times."""
    from howcome.kinds.tables.actions.times.placing import placed
    from howcome.kinds.tables.actions.times.view import View

    state = context.state
    if state.last_answer and datetime.now(UTC) - ULID.from_str(state.last_answer).datetime > GOES_ON_FOR:
        return placed(question, context, View(place=state.place))
    case = state.case if state.about_case else state.listed[0] if len(state.listed) == 1 else None
    if case is None and state.time is None and (question.same_case or question.changes):
        case = state.case
    # A what-if stays with its reading, though a newer one has come.
    is_held = case is not None and state.time == LATEST and (bool(state.steps) or question.same_case)
    time, has_rows = None if is_held else state.time, state.about_rows and case is None
    earlier = state.earlier_time, state.earlier_place
    return placed(question, context, View(time, case, state.place, has_rows, state.last, state.listing, *earlier))


def with_what_was_named(question: Question, context: Context[Any]) -> Conversation:
    """The room and the time of a question that got no answer are still what the next one is about."""
    from howcome.kinds.tables.actions.times.conditions import taken_apart

    state, place = context.state, taken_apart(question.where, context.model).place if context.sees_all else None
    if not (place or question.time) or not context.sees_all:
        return state
    named = Question((Ask("prediction"),), time=question.time, text=question.text)
    state = replace(state, place=place or state.place, case=None, listed=(), about_rows=False, steps=())
    with suppress(HowcomeError):
        view = in_time(named, replace(context, state=state)).view if question.time else None
        return replace(state, time=view.time) if view else state
    return state


def points_at_a_miss(question: Question, pending: Pending | None) -> bool:
    """The "that" of "is that normal?" may be a question that got no answer. The latest reading is not meant."""
    if pending is None or pending.kind not in ("doubt", "declined") or not question.text:
        return False
    if pending.kind == "doubt" and SO.search(question.text) and question.asks[0].kind in ("prediction", "normal"):
        return True
    if pending.kind == "doubt" and question.asks[0].scopes[:1] == (Scope(),) and question.asks[0].scopes[-1].time:
        return True
    if question.time and not SO.search(question.text):
        return False
    missed = pending.question.asks if pending.question else ()
    return question.asks[0].kind == "normal" and all(ask.kind != "normal" for ask in missed)


def with_time_in_view(state: Conversation, before: Conversation, placed: "Placed") -> Conversation:
    if placed.view:
        if (placed.view.time, placed.view.place) != (before.time, before.place):
            state = replace(state, earlier_time=before.time, earlier_place=before.place)
        return replace(state, time=placed.view.time, place=placed.view.place)
    has_turned = (state.case, state.about_rows, state.where) != (before.case, before.about_rows, before.where)
    return replace(state, time=None, place=placed.place) if has_turned else state


def about_the_time(unclear: "UnclearTime", question: Question, context: Context[Any]) -> Reply:
    offered = [Button(one.title, one.title, _chosen(one, unclear.words, question, context)) for one in unclear.choices]
    times = tuple(choice.time for choice in unclear.choices if choice.time and unclear.asks)
    cleared: dict[str, Any] = {"case": None, "listed": (), "about_rows": False, "steps": ()}
    asked = {**unclear.view, **cleared} if unclear.view else {}
    return Reply(
        saying(unclear.message), follow_ups=offered, remember={"pending": Pending("time", question, times), **asked}
    )


def _chosen(choice: "Choice", words: str, question: Question, context: Context[Any]) -> Question:
    if choice.place is not None:
        column = str(context.card.time and context.card.time.place)
        kept = tuple(tuple(one for one in group if one.column != column) for group in question.where)
        return replace(question, where=both(kept, ((Condition(column, "=", choice.place),),)))
    if not any(scope.time == words for ask in question.asks for scope in ask.scopes):
        return replace(question, time=choice.time)
    asks = (
        replace(ask, scopes=tuple(replace(one, time=choice.time) if one.time == words else one for one in ask.scopes))
        for ask in question.asks
    )
    return replace(question, asks=tuple(asks))
