"""The last question, put to the case or the rows that a follow-up names."""

from dataclasses import replace

from howcome.bot import cues
from howcome.bot.narrowing import narrowed
from howcome.bot.setting import Setting
from howcome.bot.turning import VERDICTS
from howcome.core.question import Ask, Condition, Question, Scope, Where


def with_subject(again: Question, question: Question, last: Question, setting: Setting) -> Question:
    names_one = question.case is not None or question.listed is not None or bool(question.described)
    # "And if I...?" and "and his pay?" point at the one whom the last question was about.
    is_the_same = bool(last.case or last.described) and (question.same_case or last.first_person)
    points_to_one = (question.first_person or question.same_case) and not is_the_same
    if question.where or question.everyone or (question.same_rows and not (question.changes or question.same_case)):
        turned = _to_rows(again, question, last, setting)
    elif names_one or points_to_one:
        turned = _to_a_case(again, question, last, setting)
    else:
        return again
    if question.changes or question.supposing == "drop":
        return replace(turned, supposing="drop")
    return replace(turned, changes=last.changes, supposing="drop")


def _to_a_case(again: Question, question: Question, last: Question, setting: Setting) -> Question:
    compared = {scope.case for ask in again.asks for scope in ask.scopes} - {None}
    if compared and question.case not in (None, again.case, *compared):
        beside = Scope(case=question.case)
        return replace(again, asks=tuple(replace(ask, scopes=(*ask.scopes[:-1], beside)) for ask in again.asks))
    replaced = {setting.key_of(change.column) for change in question.described}
    kept = [change for change in last.described if question.described and setting.key_of(change.column) not in replaced]
    asks = again.with_each(lambda ask: _of_a_case(ask, setting)).asks
    whose = {name: getattr(question, name) for name in ("case", "listed", "same_case", "first_person")}
    return replace(again, asks=asks, described=(*kept, *question.described), where=(), everyone=False, **whose)


def _of_a_case(ask: Ask, setting: Setting) -> Ask:
    """What the last question took for granted about its own case may not hold for this one."""
    has_sides = ask.kind == "compare" and any(scope.case or scope.where for scope in ask.scopes)
    if ask.order or has_sides or not setting.takes(ask, "case"):
        return Ask("prediction")
    ask = replace(ask, outcome=None, negated=False) if ask.kind == "why" else ask
    return replace(ask, by=(), scopes=tuple(s for s in ask.scopes if not (s.where or s.rest)))


def _to_rows(again: Question, question: Question, last: Question, setting: Setting) -> Question:
    """A condition on a column replaces the last on it, and any other narrows the rows."""
    named = setting.keys_in(question.where)
    if again.asks[0].kind == "fairness" and not question.same_rows and _are_sensitive(named, setting):
        # "Is it fair to the old?", "and women?": they are the next to be looked at.
        sides = (Scope(where=question.where), Scope(rest=True))
        return replace(again, asks=(replace(again.asks[0], by=(), scopes=sides),))
    if named & VERDICTS and len(setting.keys_in(last.where) & VERDICTS) == 1:
        # "How many left?", "and by the model?"
        named |= VERDICTS
    groups = {key for key in setting.keys_in(last.where) if not key.startswith("@")}
    turns = cues.TURNING.search(question.text) and not cues.NARROWING.search(question.text)
    if turns and len(groups) == 1 and not any(key.startswith("@") for key in named):
        # "What about the over-50s?" is another group, where "and in sales?" is a part of this one.
        named |= groups
    is_afresh = (question.everyone and not question.same_rows) or question.supposing == "drop"
    kept = last.where
    if is_afresh:
        # "And overall?" leaves the group, and not what was counted in it.
        is_counted = again.asks[0].kind == "count" and groups
        kept = tuple(tuple(one for one in group if one.column in VERDICTS) for group in kept) if is_counted else ()
    if not question.same_rows:
        kept = tuple(dict.fromkeys(tuple(c for c in group if setting.key_of(c.column) not in named) for group in kept))
    where = narrowed(kept if all(kept) else (), question.where)
    if again.asks[0].kind == "count" and last.where and not question.same_rows:
        where = _counting_the_same(where, last.where[0][-1], setting)
    again = replace(again.with_each(lambda ask: _of_rows(ask, named, setting)), case=None, described=(), where=where)
    everyone, same_rows = not (where or question.same_rows), question.same_rows and not last.where
    return replace(again, first_person=False, everyone=everyone, same_rows=same_rows)


def _are_sensitive(keys: set[str], setting: Setting) -> bool:
    return bool(keys) and keys <= {key for key, column in setting.card.all_columns.items() if column.sensitive}


def _counting_the_same(where: Where, counted: Condition, setting: Setting) -> Where:
    """A count is of its last condition, so "and for men?" must not make it the share who are men."""

    def place(one: Condition) -> tuple[bool, bool]:
        is_the_same = setting.key_of(one.column) == setting.key_of(counted.column)
        return one.column.startswith("@") and counted.column.startswith("@"), is_the_same

    return tuple(tuple(sorted(group, key=place)) for group in where)


def _of_rows(ask: Ask, named: set[str], setting: Setting) -> Ask:
    """Rows that are picked by a column are no longer split by it."""
    replaces_sides = any(scope.case or named & setting.keys_in(scope.where) for scope in ask.scopes)
    if not setting.takes(ask, "where") or ask.kind == "normal" or (replaces_sides and ask.kind == "compare"):
        return Ask("prediction")
    by = tuple(column for column in ask.by if setting.key_of(column) not in named)
    ask = replace(ask, outcome=None, negated=False) if ask.kind == "why" else ask
    return replace(ask, by=by, scopes=() if replaces_sides else ask.scopes)
