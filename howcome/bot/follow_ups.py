"""Turns a message that leans on an earlier one into a whole question."""

import re
from dataclasses import replace

from howcome.bot.choices import option_picked, tries_to_pick
from howcome.core.card import Card, value_key
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Change, Doubt, Question
from howcome.language.parsing import Parser

LONGEST_SHORT_REPLY = 5
"""In words. A longer message is a new question, not the reply to ours."""

SOMEONE = re.compile(r"\b(her|him|hers|his|she|he)\b", re.IGNORECASE)
OWN_QUESTION = re.compile(r"(did|does|do|is|are|was|were|can|what|why|how|which|who|show)\b \S+ \S", re.IGNORECASE)
NOD = re.compile(r"(ok(ay)?|k|right|all ?right|sure|fine)", re.IGNORECASE)
"""It shows that the reader is there, and says nothing of whether the answer helped."""
SWITCHING = re.compile(
    r".*\b(?:(?:switch|change|go|back|move) to|talk about|use|open) (?:the )?([\w-]+)(?: model)?(?:,? please)?",
    re.IGNORECASE,
)
REPLIES = {
    "forget": {"yes": "forget_confirmed", "no": "forget_declined"},
    "feedback": {"yes": "helpful", "no": "unhelpful"},
}
UNCLEAR = ("out_of_scope", "again", "define", "show", "statistic", "importance", "prediction")
"""What a bare name or value may be taken for, where it is really the reply to a question of ours."""


def understand(
    text: str, state: Conversation, card: Card, parser: Parser, kind: str | None = None
) -> tuple[Question, Conversation]:
    question = parser.parse(text)
    if kind and kind != question.asks[0].kind:
        question = replace(question, asks=(replace(question.asks[0], kind=kind),), doubt=None)
    if state.pending:
        question = _as_reply(question, state, card, parser) or question
    state = replace(state, pending=None)
    if question.doubt is None and any(ask.kind == "again" for ask in question.asks):
        return _again(question, state, card)
    return question, state


def as_a_switch(text: str, models: list[str]) -> Question | None:
    """For "switch to alarm", which only the models' names can tell from talk of something else."""
    named = SWITCHING.fullmatch(text.strip(" .?!"))
    name = next((name for name in models if named and name.casefold() == named[1].casefold()), None)
    return Question((Ask("switch_model", model=name),), text=text) if name else None


def _as_reply(reply: Question, state: Conversation, card: Card, parser: Parser) -> Question | None:
    assert state.pending is not None
    kind, earlier, words = state.pending.kind, state.pending.question, reply.text.strip(" .?!")
    if earlier is None:
        meanings = {} if kind == "feedback" and NOD.fullmatch(words) else REPLIES.get(kind, {})
        return replace(reply, asks=tuple(replace(ask, kind=meanings.get(ask.kind, ask.kind)) for ask in reply.asks))
    if kind == "choice":
        return _chosen(earlier, reply, state.pending.options)
    if kind == "dispute" and reply.changes and not words.casefold().startswith(("what if", "suppose", "if ")):
        return replace(earlier, changes=reply.changes, text=reply.text)
    may_settle = (*UNCLEAR, "yes", "no") if kind == "doubt" else UNCLEAR
    if len(words.split()) > LONGEST_SHORT_REPLY or (reply.asks[0].kind not in may_settle and not reply.doubt):
        return None
    if OWN_QUESTION.match(words) and reply.asks[0].kind not in ("again", "out_of_scope"):
        return None
    columns = parser.find_columns(words)
    if kind == "case":
        loose = None if reply.loose_value is None else value_key(reply.loose_value)
        case = reply.case or loose or (words if len(words.split()) == 1 and not columns else None)
        return replace(earlier, case=case, where=(), same_rows=False, everyone=False) if case else None
    if kind == "doubt" and earlier.doubt:
        return _settled(earlier, earlier.doubt, words, columns, card, parser)
    return _with_column_or_value(earlier, words, columns, card, parser)


def _chosen(earlier: Question, reply: Question, options: tuple[str, ...]) -> Question | None:
    picked = option_picked(reply, options)
    if picked is None and not tries_to_pick(reply):
        return None
    return replace(earlier, asks=(replace(earlier.asks[0], option=picked),), text=reply.text)


def _with_column_or_value(
    earlier: Question, words: str, columns: tuple[str, ...], card: Card, parser: Parser
) -> Question | None:
    ask = earlier.asks[0]
    about = tuple(source for key in columns for source in card.sources[key]) or ask.about
    if not about:
        return None
    key = card.owner[about[0]]
    value = parser.find_value(key, words) if ask.kind == "contest" else None
    if value is None:
        return replace(earlier, asks=(replace(ask, about=about),), text=words) if columns else None
    change = Change(str(value), "set", 1) if card.columns[key].kind == "one_hot" else Change(key, "set", value)
    return replace(earlier, changes=(change,), text=words)


def _settled(
    earlier: Question, doubt: Doubt, words: str, columns: tuple[str, ...], card: Card, parser: Parser
) -> Question | None:
    """The earlier message, read again with the reply in the place of its unclear part."""
    if doubt.kind == "which_case":
        case = next((option for option in doubt.options if option in words.split()), None)
        return replace(earlier, case=case, doubt=None) if case else None
    if doubt.kind in ("no_value", "unknown_value"):
        if doubt.column is None or parser.find_value(doubt.column, words) is None:
            return None
        if doubt.kind == "no_value":
            return _valued(earlier, doubt.column, words, card, parser)
        return parser.parse(earlier.text.replace(doubt.words, words, 1))
    offered = [key for key in doubt.options if words.casefold() in card.columns[key].name.casefold()]
    chosen = offered if len(offered) == 1 else columns
    if len(chosen) != 1:
        return None
    name = card.columns[chosen[0]].name
    return parser.parse(
        earlier.text.replace(doubt.words, f"{name} {doubt.words}" if doubt.kind == "no_column" else name, 1)
    )


def _valued(earlier: Question, key: str, words: str, card: Card, parser: Parser) -> Question | None:
    stated = parser.parse(f"what if {card.columns[key].name} were {words}")
    if not stated.changes:
        return None
    return replace(earlier, changes=earlier.changes + stated.changes, doubt=None)


def _again(question: Question, state: Conversation, card: Card) -> tuple[Question, Conversation]:
    last = state.last
    asks = last.asks if last else (Ask("why"),)
    about = tuple(name for ask in question.asks for name in (*ask.about, *ask.features))
    if question.loose_value is not None and not (question.case or question.changes or question.where):
        return _with_new_value(question, state, asks, card)
    if last and last.changes and not state.about_rows and (changes := _as_changes(question, card)):
        question = replace(question, where=(), changes=changes)
    if question.changes and not all(ask.kind in ("prediction", "confidence") for ask in asks):
        asks = (Ask("prediction"),)
    elif about and not (question.changes or question.where):
        kind = asks[0].kind if asks[0].kind in ("statistic", "define", "show") else "importance"
        asks = (replace(asks[0], kind=kind, features=about, about=about, term=None, side=None),)
        return replace(question, asks=asks, same_rows=state.about_rows, case=question.case), state
    elif question.case or question.where:
        # What the last question took for granted about its own case may not hold for this one.
        asks = tuple(replace(ask, outcome=None) if ask.kind == "why" else ask for ask in asks)
        question = replace(question, changes=question.changes or (last.changes if last else ()))
    elif not question.changes and not question.everyone:
        if not (question.first_person or SOMEONE.search(question.text)):
            return replace(question, asks=(Ask("repeat"),)), state
        turned_to = state.own_case if question.first_person else state.case if state.about_rows else None
        return replace(question, asks=asks, case=turned_to), replace(state, case=turned_to, about_rows=False)
    return replace(question, asks=asks), state


def _as_changes(question: Question, card: Card) -> tuple[Change, ...]:
    """After a what-if about one case, "and 10 years of experience?" is one more, and names no group."""
    names_rows = re.search(rf"\b(for|people|those|{re.escape(card.subject.many)})\b", question.text, re.IGNORECASE)
    conditions = question.where[0] if len(question.where) == 1 and not (names_rows or question.changes) else ()
    are_values = all(comparison == "=" and column in card.owner for column, comparison, _ in conditions)
    return tuple(Change(column, "set", value) for column, _, value in conditions if are_values)


def _with_new_value(
    question: Question, state: Conversation, asks: tuple[Ask, ...], card: Card
) -> tuple[Question, Conversation]:
    """ "What about 40?" puts 40 where the last number stood."""
    value, last = question.loose_value, state.last
    if state.steps and last and not (last.where and not last.changes):
        *kept, changed = state.steps[-1]
        lowers = changed.operation == "add" and isinstance(changed.value, int | float) and changed.value < 0
        new = changed._replace(value=-abs(value) if lowers and isinstance(value, int | float) else value)
        new = new._replace(operation="set") if changed.operation == "scale" else new
        asks = asks if last.changes else (Ask("prediction"),)
        asked = replace(question, asks=asks, changes=(*kept, new), same_rows=state.about_rows)
        return asked, replace(state, steps=state.steps[:-1])
    numeric = [c for group in state.where for c in group if isinstance(c.value, int | float) and c.comparison != "="]
    if state.about_rows and (numeric or state.where):
        old = (numeric or state.where[-1])[-1]
        where = tuple(tuple(c._replace(value=value) if c == old else c for c in group) for group in state.where)
        return replace(question, asks=asks, where=where), state
    if last and last.case and not any(ask.kind in ("recourse", "importance") for ask in asks):
        return replace(question, asks=tuple(replace(ask, outcome=None) for ask in asks), case=value_key(value)), state
    if len(state.columns) == 1 and card.columns[state.columns[0]].kind in ("number", "count"):
        return replace(question, asks=(Ask("prediction"),), changes=(Change(state.columns[0], "set", value),)), state
    return replace(question, asks=(Ask("prediction"),), doubt=Doubt("no_column", value_key(value))), state
