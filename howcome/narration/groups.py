"""Phrases for groups of rows: "the 120 employees who work overtime and whose age is under 30"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from howcome.core import question as operand
from howcome.core.card import value_key
from howcome.core.claims.table import Group
from howcome.core.question import Change, Condition, Cut, Reference, Scope, Where
from howcome.language.english import agree, head, is_plural, subjunctive
from howcome.narration.details import BARE_WORDS, column_of, holds_years, in_a_sentence, name_of, value_words
from howcome.narration.figures import Amount, Share
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.operands import CLASSES, FLAGS, PERCENT, Called, Fare, Valued, of_several
from howcome.narration.phrases import Matter, Name, Topic, can_be_had
from howcome.narration.speaker import Speaker
from howcome.narration.times import During, calendar_part, time_apart
from howcome.narration.word_lists import words_of

SIGNS = {">=": "≥", "<=": "≤", "!=": "≠"}
MOST_IDS = 10
LONGEST_LABEL = 5
"""In words."""
Mood = Literal["is", "would"]


class Clause(NamedTuple):
    is_verb: bool
    """It can follow "who", as "work overtime" does."""
    words: Phrase | str
    is_own: bool = True
    """It can follow "whose". Any other follows "where"."""


@dataclass(frozen=True)
class RowsCalled(Phrase):
    """ "employees who work overtime"."""

    where: Where
    rows: int = 2
    those: bool = False
    """With "those" in place of the noun."""

    def words(self, speaker: Speaker) -> Phrase:
        if ids := _ids(self.where):
            return say("groups.with_ids", n=self.rows, ids=ids[:MOST_IDS], more=len(ids[MOST_IDS:]))
        during, where = time_apart(self.where, speaker)
        clauses = [_relative(group, speaker, self.rows) for group in _merged(where)]
        return say("groups.rows", those=self.those, n=self.rows, clauses=clauses, during=during)


@dataclass(frozen=True)
class GroupCalled(Phrase):
    """ "the 120 employees who …", "all 1,470 employees"."""

    where: Where
    count: int

    def words(self, speaker: Speaker) -> Phrase:
        rows = RowsCalled(self.where, self.count)
        return say("groups.group", rows=rows, n=self.count, all=not self.where, named=bool(_ids(self.where)))


def called(group: Group) -> GroupCalled:
    return GroupCalled(group.where, group.count)


def group_called(group: Group, speaker: Speaker) -> str:
    return render(called(group), speaker)


def predicate(where: Where, speaker: Speaker, rows: int, mood: Mood = "is") -> Clause:
    """What is said of some rows: "work overtime", or where that is no verb, "whose age is under 30"."""
    groups = _merged(where)
    if len(groups) == 1:
        clauses = list(_clauses(groups[0], speaker, rows, mood))
        is_of_results = all(one.column in CLASSES for one in groups[0])
        if all(clause.is_verb for clause in clauses) and (is_of_results or not speaker.technical):
            return Clause(True, say("groups.all_of", parts=[clause.words for clause in clauses]))
    return Clause(False, say("groups.alternatives", parts=[_relative(group, speaker, rows) for group in groups]))


@dataclass(frozen=True)
class PartCalled(Phrase):
    """For a line of a list, or a bar: "Sales", "age under 30"."""

    scope: Scope
    asked: str | None = None
    """A column that has just been put as a question, to which a long label's yes or no is answer enough."""

    def words(self, speaker: Speaker) -> Phrase:
        scope, column = self.scope, speaker.card.all_columns.get(self.asked or "")
        said = [*column.clauses.values(), *column.statements.values()] if column and column.yes else []
        is_long = any(len(words.split()) > LONGEST_LABEL or "did not " in words for words in said) and not (
            speaker.technical or speaker.clock
        )
        match scope.where:
            case [[(self.asked, "=", value)]] if column and is_long and value is not None and not scope.changes:
                return say("operands.flag", on=value_key(value) == column.yes)  # type: ignore[arg-type]
        during, where = time_apart(scope.where, speaker)
        groups = [
            [_label(same, speaker) for same in _by_column(group, speaker)] for group in where or [()] * bool(during)
        ]
        groups = [[during, *labels] for labels in groups] if during else groups
        names = [say("groups.side_by_side", parts=labels) for labels in groups]
        changes = IfChanged(scope.changes) if scope.changes else None
        return say("groups.part", names=names, rest=scope.rest, changes=changes)


@dataclass(frozen=True)
class IfChanged(Phrase):
    """ "if their pay were 30% higher and they did not work overtime"."""

    changes: tuple[Change, ...]
    threshold: float | None = None

    def words(self, speaker: Speaker) -> Phrase:
        parts = [_supposed(change, speaker) for change in self.changes]
        if self.threshold:
            parts.append(say("groups.threshold", line=Valued(operand.SCORE, self.threshold), of=Called(operand.SCORE)))
        return say("groups.if", parts=parts)


def _supposed(change: Change, speaker: Speaker) -> Message:
    name, operation, value = change
    column = column_of(name, speaker)
    if operation != "set" and isinstance(value, int | float):
        step = Amount(abs(value), column) if operation == "add" else Amount(round(100 * abs(value - 1), 6), PERCENT)
        return say("groups.moved", name=Called(name), step=step, up=value > (operation == "scale"))
    is_unset = column.kind == "one_hot" and not value
    value = name if column.kind == "one_hot" else value
    if not (speaker.technical or is_unset) and (clause := column.clause_for(value)):
        return say(
            "groups.they", clause=Worded(subjunctive(of_several(_filled(clause, name, Valued(name, value), speaker))))
        )
    return say("groups.set", name=Called(name), value=_value(name, value, speaker), negated=is_unset)


def _ids(where: Where) -> list[str]:
    are_ids = all(len(group) == 1 and group[0][:2] == (operand.CASE, "=") for group in where)
    return [str(group[0].value) for group in where] if are_ids else []


def _merged(where: Where) -> list[Sequence[Condition]]:
    """Alternatives that differ only in one column's value become one, whose value is the several."""
    shared = [one for one in where[0] if all(one in group for group in where)] if where else []
    own = [[one for one in group if one not in shared] for group in where]
    if len(where) > 1 and all(len(left) == 1 and left[0][:2] == (own[0][0].column, "=") for left in own):
        return [[*shared, own[0][0]._replace(value=tuple(left[0].value for left in own))]]  # type: ignore[arg-type]
    return list(where)


def _relative(conditions: Sequence[Condition], speaker: Speaker, rows: int) -> Message:
    if speaker.technical:
        return say("groups.with", parts=[_formula(one, speaker) for one in conditions])
    clauses = list(_clauses(conditions, speaker, rows))
    verbs = [clause.words for clause in clauses if clause.is_verb]
    parts = [say("groups.who", parts=verbs)] * bool(verbs)
    parts += [say("groups.whose", words=one.words, own=one.is_own) for one in clauses if not one.is_verb]
    return say("groups.all_of", parts=parts)


def _by_column(conditions: Sequence[Condition], speaker: Speaker) -> list[list[Condition]]:
    """A lower and an upper bound on one column stay together, and so do the columns of a one-hot group."""

    def key(one: Condition) -> object:
        is_bound = one.comparison not in ("=", "!=") and not isinstance(one.value, Reference | Cut)
        is_unset = column_of(one.column, speaker).kind == "one_hot" and not _is_set(one)
        return speaker.card.owner.get(one.column, one.column) if is_bound or is_unset else one

    first = list(dict.fromkeys(map(key, conditions)))
    return [list(same) for _, same in groupby(sorted(conditions, key=lambda one: first.index(key(one))), key)]


def _is_set(condition: Condition) -> bool:
    return bool(condition.value) == (condition.comparison in ("=", ">=")) if condition.comparison != "<" else False


def _clauses(conditions: Sequence[Condition], speaker: Speaker, rows: int, mood: Mood = "is") -> Iterator[Clause]:
    for same in _by_column(conditions, speaker):
        name, comparison, value = same[0]
        column, is_one = (
            column_of(name, speaker),
            comparison in ("=", "!=") and not isinstance(value, Reference | tuple),
        )
        if name == operand.TIME:
            yield Clause(True, say("groups.read", n=rows, during=During(str(value))))
        elif name in operand.CALENDAR and comparison == "=" and not isinstance(value, Reference | tuple):
            yield Clause(True, say("groups.read", n=rows, during=calendar_part(name, value)))
        elif name in CLASSES and speaker.card.outcomes and is_one and value is not None:
            yield Clause(
                True, Fare(str(value), "really" if name == operand.TRUE_LABEL else mood, rows, comparison == "!=")
            )
        elif name in FLAGS and is_one and value is not None:
            on = bool(value) == (comparison == "=")
            yield Clause(
                True,
                say("groups.wrong" if name == operand.WRONG else "groups.close", on=on, n=rows, would=mood == "would"),
            )
        elif not name.startswith("@") and (clause := _card_clause(same, speaker)):
            yield Clause(True, Worded(clause if rows == 1 else of_several(agree(clause))))
        elif comparison == "=" and is_one and (stated := column.statements.get(value_key(value))):  # type: ignore[arg-type]
            yield Clause(False, stated, is_own=False)
        else:
            is_own = name.startswith("@") or (column.readable and column.owned)
            called = Called(name) if is_own else Topic(name)
            several = (
                not name.startswith("@")
                and column.kind != "count"
                and is_plural(head(name_of(name, speaker)))
                and column.readable
            )
            yield Clause(False, say("groups.is", name=called, several=several, bound=_bound(same, speaker)), is_own)


def _card_clause(same: Sequence[Condition], speaker: Speaker) -> str | None:
    name, comparison, value = same[0]
    column = column_of(name, speaker)
    if column.kind == "one_hot":
        clause = column.clause_for(name) if _is_set(same[0]) else None
        return clause and _filled(clause, name, Valued(name, name), speaker)
    if isinstance(value, Reference | Cut | tuple) or column.is_missing(value):
        return None
    if column.kind == "count" and can_be_had(name, speaker) and not column.clause_for(value) and comparison != "!=":
        some = (comparison, value) in ((">", 0), (">=", 1)) and len(same) == 1
        bound = None if (comparison, value) in (("=", 0), ("<=", 0), ("<", 1)) else _bound(same, speaker, before=True)
        return render(say("groups.has", bound=bound, some=some, name=Name(name), single=same[-1].value == 1), speaker)
    if comparison == "=":
        clause = column.clause_for(value)
        return clause and _filled(clause, name, Valued(name, value), speaker)
    can_be_bounded = column.clause and column.quantity and column.kind in ("number", "count") and comparison != "!="
    return _filled(str(column.clause), name, _bound(same, speaker, before=True), speaker) if can_be_bounded else None


def _filled(clause: str, name: str, value: Phrase, speaker: Speaker) -> str:
    column, words = column_of(name, speaker), render(value, speaker)
    words = re.sub(rf" {re.escape(column.unit)}\b", "", words) if column.kind == "count" and column.unit else words
    return clause.replace("{value}", words)


def _value(name: str, value: object, speaker: Speaker) -> Phrase:
    """A word that doesn't read as a name is quoted."""
    if isinstance(value, tuple):
        return say("groups.any_of", parts=[_value(name, one, speaker) for one in value])
    if isinstance(value, Reference):
        return say("groups.their", name=Called(str(value.column)))
    if isinstance(value, Cut):
        quantile = None if value.quantile is None else Share(value.quantile)
        return say(
            "groups.cut", value=Valued(name, value, exact=False), quantile=quantile, middle=value.quantile == 0.5
        )
    said = Valued(name, value)  # type: ignore[arg-type]
    column = column_of(name, speaker)
    is_quoted = column.kind == "yes_no" or (column.kind == "category" and not (column.readable or speaker.technical))
    return say("groups.quoted", value=said) if is_quoted and value is not None else said


def _bound(same: Sequence[Condition], speaker: Speaker, *, before: bool = False) -> Phrase:
    """ "under 30", "20 to 25", "45 or more". With `before`, all its words come before the value: "at least 45"."""
    name, column = same[0].column, column_of(same[0].column, speaker)
    if column.kind == "one_hot":
        if _is_set(same[0]):
            return Valued(name, name)
        if len(same) == len(column.values) and column.otherwise:
            return Valued(name, None)
        return say("groups.none_of", parts=[Valued(one.column, one.column) for one in same])
    if same[0].comparison in ("=", "!=") and column.is_missing(same[0].value):  # type: ignore[arg-type]
        return say("groups.given", given=same[0].comparison == "!=")
    ends = {one.comparison: one.value for one in same}
    if len(same) == 2 and ends.keys() in ({">=", "<="}, {">=", "<"}) and not (before and "<" in ends):
        low, high = (_value(name, end, speaker) for end in (ends[">="], ends.get("<=", ends.get("<"))))
        return say("groups.range", low=low, high=high, open="<" in ends)
    scale = "time" if column.kind == "date" or holds_years(column) else column.kind
    bounds = [
        say(
            "groups.bound",
            comparison=one.comparison,
            scale=scale,
            before=before,
            value=_value(name, one.value, speaker),
        )
        for one in same
    ]
    return say("groups.all_of", parts=bounds)


def _formula(condition: Condition, speaker: Speaker) -> Message:
    name, comparison, value = condition
    if column_of(name, speaker).kind == "one_hot":
        comparison, value = "=" if _is_set(condition) else "!=", name
    said = Valued(name, value) if column_of(name, speaker).kind == "yes_no" else _value(name, value, speaker)  # type: ignore[arg-type]
    return say("groups.formula", name=Called(name), sign=SIGNS.get(comparison, comparison), value=said)


def _label(same: Sequence[Condition], speaker: Speaker) -> Phrase | str:
    name, comparison, value = same[0]
    column = column_of(name, speaker)
    if name in operand.CALENDAR and comparison == "=" and not isinstance(value, Reference):
        return calendar_part(name, value)
    if name in CLASSES + FLAGS and speaker.card.outcomes and value is not None:
        is_bare = name in CLASSES and comparison == "=" and not any(one.verb for one in speaker.card.outcomes.values())
        named = say("groups.class", real=name == operand.TRUE_LABEL, outcome=Valued(name, value))  # type: ignore[arg-type]
        return named if is_bare else next(_clauses(same, speaker, 2)).words
    is_plain = comparison == "=" and not isinstance(value, Reference) and not column.is_missing(value)
    if is_plain and not name.startswith("@") and (column.kind != "one_hot" or value):
        words = value_words(name, name if column.kind == "one_hot" else value, speaker)  # type: ignore[arg-type]
        says_enough = (
            words.casefold() not in BARE_WORDS
            and len(words) > 3 - 2 * (column.readable or column.in_words)
            and not words.replace(".", "").isdigit()
        )
        if column.kind in ("category", "one_hot", "text", "yes_no") and says_enough:
            if column.kind == "yes_no":
                words = re.sub(r"^(not )?(?:being|having been) |^having (?=no |\w+ed\b|had )", r"\1", words)
                words = re.sub(r"^having ", "with ", words)
            return words
        if column.kind == "category" and not speaker.technical:
            return say("groups.is", name=Called(name), several=False, bound=in_a_sentence(words, column))
        if stated := column.statements.get(value_key(value)):  # type: ignore[arg-type]
            return stated
        if column.kind == "yes_no" and not speaker.technical:
            return say("groups.marked", value=Valued(name, value), name=Name(name))  # type: ignore[arg-type]
    if column.kind == "yes_no" and comparison == "=" and value is None and not speaker.technical:
        return say("groups.unknown", matter=Matter(name), whether=bool(column.clauses or column.statements))
    if column.kind == "one_hot" and column.clause and not speaker.technical:
        return _bound(same, speaker)
    is_counted = column.kind == "count" and can_be_had(name, speaker) and not (column.unit or speaker.technical)
    if is_counted and not name.startswith("@") and not column.is_missing(value):  # type: ignore[arg-type]
        return say(
            "groups.counted", bound=_bound(same, speaker), name=Name(name), single=(comparison, value) == ("=", 1)
        )
    is_operand = name.startswith("@")
    needs_one = is_plain and column.name not in words_of("unowned") | words_of("labels")
    has_verb = (needs_one or not column.readable) and not (is_operand or speaker.technical)
    return say(
        "groups.named",
        name=Called(name),
        bound=_bound(same, speaker),
        has_verb=has_verb,
    )
