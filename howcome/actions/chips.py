"""What a conversation has in view, as chips: its case or rows, what-ifs and time. Each can be set aside alone."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from howcome.actions.context import Context
from howcome.actions.registry import talk
from howcome.actions.reply import Reply, Retell, saying
from howcome.core.answer import Button
from howcome.core.conversation import Conversation
from howcome.core.question import TIME, Ask, Change, Question, Scope, Where
from howcome.language.parsing.contents import MAIN, WORDS
from howcome.narration import buttons
from howcome.narration.details import by_column, column_of
from howcome.narration.figures import Amount, Share
from howcome.narration.groups import PartCalled
from howcome.narration.messages import Phrase, capitalised, quoted, render, say
from howcome.narration.phrases import Entry, Name
from howcome.store.posted_cases import UPLOADED


@dataclass(frozen=True)
class Chip:
    kind: str
    """case, rows, what_if, fixed, time or version."""
    words: str
    remove: Button | None
    """None for the case of a member, who has nothing else to turn to."""


@dataclass(frozen=True)
class Held:
    kind: str
    key: str
    """Tells it from the others of its kind."""
    words: Phrase | str
    without: Mapping[str, Any] = field(default_factory=dict)
    """The conversation's fields once it is set aside."""
    again: Question | None = None
    """The last question without it, where that one was about it."""

    @property
    def id(self) -> str:
        return f"{self.kind} {self.key}"


def chips_of(context: Context[Any]) -> Iterator[Chip]:
    for held in _held(context):
        words = render(held.words, context.speaker)
        asked = render(say("chips.set_aside", words=words), context.speaker)
        remove = buttons.asking(asked, Ask("set_aside", option=held.id)) if held.without else None
        yield Chip(held.kind, capitalised(words), remove)


@talk("set_aside")
def set_aside(ask: Ask, context: Context[Any]) -> Reply:
    held = next((one for one in _held(context) if one.id == ask.option and one.without), None)
    if held is None:
        return Reply(saying(say("chips.gone")))
    if held.again:
        return Reply(remember=held.without, retell=Retell(question=replace(held.again, text="")))
    offered = (buttons.OVERALL, buttons.SCORE) if held.kind == "case" else ()
    return Reply(saying(say("chips.done", is_case=held.kind == "case")), follow_ups=offered, remember=held.without)


def _held(context: Context[Any]) -> Iterator[Held]:
    state = context.state
    yield from _rows(state, context) if state.about_rows else _cases(state, context)
    yield from _what_ifs(state, context)
    for key in context.keys_of(() if state.about_rows else state.fixed):
        kept = tuple(
            one for one in state.ruled_out if one.case != state.case or one.column not in context.card.sources[key]
        )
        advice = Question((Ask("recourse"),)) if "recourse" in state.last_kinds else None
        yield Held("fixed", key, say("chips.fixed", name=Name(key)), {"ruled_out": kept}, advice)
    if state.last and (given := state.last.version):
        last = replace(state.last, version=None)
        yield Held("version", "", say("chips.version", given=given), {"last": last}, _as_asked(last))


def _cases(state: Conversation, context: Context[Any]) -> Iterator[Held]:
    if "compare" in state.last_kinds and len(state.listed) == 2:
        for case, other in (state.listed, state.listed[::-1]):
            yield Held("case", case, _called(case, context), {"listed": ()}, Question((Ask("why"),), case=other))
    elif state.has_case:
        none = {"case": None, "described": (), "steps": (), "tried": (), "listed": (), "columns": (), "last": None}
        none |= {"time": None, "place": None}
        none |= {} if state.addressed else {"me": None}
        yield Held("case", "", _called(state.case, context), none if context.sees_all or state.described else {})


def _rows(state: Conversation, context: Context[Any]) -> Iterator[Held]:
    """A chip for each column, where all the conditions must hold."""
    is_last = state.last is not None and state.last.where == state.where
    parts: dict[str, tuple[Where, Where]] = {"": (state.where, ())} if state.where else {}
    if len(state.where) == 1:
        keys = [context.card.owner.get(one.column, one.column) for one in state.where[0]]

        def among(key: str, *, wanted: bool) -> Where:
            group = tuple(one for one, its in zip(state.where[0], keys, strict=True) if (its == key) == wanted)
            return (group,) if group else ()

        parts = {key: (among(key, wanted=True), among(key, wanted=False)) for key in keys}
    for key, (own, rest) in parts.items():
        again = _as_asked(replace(state.last, where=rest)) if state.last and is_last else None
        without = {"where": rest, "about_rows": bool(rest), "listed": (), "steps": ()}
        without |= {"time": None} if key == TIME else {}
        yield Held("time" if key == TIME else "rows", key, PartCalled(Scope(where=own)), without, again)


def _what_ifs(state: Conversation, context: Context[Any]) -> Iterator[Held]:
    def key_of(change: Change) -> str:
        """Each word deleted from a text is a what-if of its own."""
        card = context.card
        is_a_column = change.column in card.owner | card.columns
        return card.owner.get(change.column, change.column) if is_a_column else f"{change.column} {change.value}"

    for key in dict.fromkeys(map(key_of, state.changes)):
        if not (words := _supposed(key, [one for one in state.changes if key_of(one) == key], context)):
            continue
        steps = tuple(filter(None, (tuple(one for one in step if key_of(one) != key) for step in state.steps)))
        again = (
            replace(_as_asked(state.last), changes=(), supposing="keep") if state.last and state.last.changes else None
        )
        yield Held("what_if", key, words, {"steps": steps, "news": ()}, again)


def _called(case: str | None, context: Context[Any]) -> Phrase:
    if case is None:
        return say("chips.described")
    if (clock := context.speaker.clock) and (when := clock.when(case)):
        return replace(when, at=False)
    own = case in context.viewer.own_cases(context.card.name)
    return say("chips.brought") if case.startswith(UPLOADED) else say("chips.case", id=case, own=own)


def _supposed(key: str, changes: list[Change], context: Context[Any]) -> Phrase | None:
    """None for a network's finding that has been taken back."""
    last = changes[-1]
    if not context.model.has_cases:
        return None if last.value is None else Entry(key, last.value)
    if context.model.kind == "table":
        start = max((at for at, one in enumerate(changes) if one.operation == "set" and one.value), default=0)
        return say("chips.if", changes=[_change(one, context) for one in changes[start:]])
    if key in context.card.columns:
        return say("chips.without", what=Name(key))
    what = say("chips.main") if last.value == MAIN else quoted(last.value) if last.column == WORDS else str(last.value)
    return say("chips.without", what=what)


def _change(change: Change, context: Context[Any]) -> Phrase:
    name, operation, value = change
    if operation == "set" or not isinstance(value, int | float):
        return Entry(*by_column({name: value}, context.speaker).popitem())
    step = Amount(abs(value), column_of(name, context.speaker)) if operation == "add" else Share(abs(value - 1))
    return say("chips.moved", name=Name(name), step=step, up=value > (operation == "scale"))


def _as_asked(whole: Question) -> Question:
    """A whole question with no case and no rows is about everyone, whatever else is in view."""
    return replace(whole, everyone=not (whole.has_case or whole.where), supposing="drop")
