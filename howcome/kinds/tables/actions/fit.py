"""Holds a Question to a table's card: each column must exist, and each value suit its column."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC

import pandas as pd

from howcome.core import question as operand
from howcome.core.card import spelling, value_key
from howcome.core.case import Cell
from howcome.core.errors import suggest
from howcome.core.periods import Period
from howcome.core.question import Ask, Change, Condition, Question, Reference, Scope, Where
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.evidence.operands import Scored, operands_of
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

MOST_SPLITS = 2
LARGEST = 1e30
"""Models that work in single precision fail not far beyond."""
YES_OR_NO = (operand.WRONG, operand.CLOSE)
CLASSES = (operand.TRUE_LABEL, operand.PREDICTED_LABEL)
CALENDAR_VALUES = {
    operand.DATE: "a date such as 2025-03-31",
    operand.WEEK: "a Monday's date, such as 2025-03-31",
    operand.MONTH: "the date of a month's first day, such as 2025-03-01",
    operand.HOUR: "a whole number from 0 to 23",
    operand.WEEKDAY: "a whole number from 1 for Monday to 7",
    operand.WEEKEND: "1 or 0",
}


class Fit:
    """Its methods give a part of a Question back in the table's own spelling, or raise BadQuestion."""

    def __init__(self, model: TableModel, *, sees_all: bool) -> None:
        self._model, self._card, self._sees_all = model, model.card, sees_all
        self._scored = Scored.of(model)

    def question(self, question: Question) -> Question:
        return replace(
            question,
            where=self._where(question.where, "where"),
            changes=self._changes(question.changes, "changes"),
            described=self._changes(question.described, "described"),
        )

    def ask(self, ask: Ask, field: str) -> Ask:
        if len(set(ask.by)) > MOST_SPLITS:
            raise BadQuestion(f"{field}.by", "I can split by one or two columns at a time. Leave the others out.")
        if ask.threshold is not None and (len(self._model.classes) != 2 or not self._model.gives_probabilities):
            raise BadQuestion(
                f"{field}.threshold", "Only a model that gives the chance of two results has a threshold."
            )
        outcome = self._class(ask.outcome, f"{field}.outcome") if ask.outcome and self._model.classes else None
        names = {
            name: tuple(dict.fromkeys(self._name(one, f"{field}.{name}", outcome) for one in getattr(ask, name)))
            for name in ("features", "about", "without", "by")
        }
        return replace(
            ask,
            **names,  # type: ignore[arg-type]
            outcome=outcome,
            order=ask.order and self._name(ask.order, f"{field}.order", outcome),
            scopes=tuple(self._scope(scope, f"{field}.scopes[{place}]") for place, scope in enumerate(ask.scopes)),
        )

    def outcome(self, value: object, field: str) -> str:
        """A class, by the model's own label or by its name on the card."""
        if not self._model.classes:
            raise BadQuestion(field, "This model estimates a number, so it has no outcomes. Leave that out.")
        return self._class(as_cell(value), field)

    def _scope(self, scope: Scope, field: str) -> Scope:
        where, changes = self._where(scope.where, f"{field}.where"), self._changes(scope.changes, f"{field}.changes")
        return replace(scope, where=where, changes=changes)

    def _name(self, name: str, field: str, outcome: str | None = None) -> str:
        card = self._card
        names = [*(card.all_columns if self._sees_all else card.columns), *card.owner, *operands_of(self._model)]
        if name in names or name in card.unused:
            return name
        if name == card.target_column:
            return operand.TRUE_LABEL
        if name == card.id_column:
            return operand.CASE
        if name == operand.SCORE and (label := outcome or card.favourable):
            return operand.score_of(label)
        if name == operand.SCORE:
            choices = ", ".join(map(operand.score_of, self._model.classes))
            raise BadQuestion(field, f"This model has a chance for each result, so say which: {choices}.")
        if name in (*YES_OR_NO, operand.MARGIN, operand.CONFIDENCE):
            problem = "This model estimates a number, so no result is right, wrong or close. Ask how far off it is."
            raise BadQuestion(field, problem)
        if name in (operand.TIME, *operand.CALENDAR):
            raise BadQuestion(field, "I can't tell when things happened. Name a column of dates instead.")
        alike = [other for other in dict.fromkeys(names) if other.startswith("@") == name.startswith("@")]
        raise BadQuestion(field, f'There is no column "{name}". {suggest(name, alike)}')

    def _class(self, value: Cell, field: str) -> str:
        words = {label: outcome.name for label, outcome in self._card.outcomes.items()}
        return str(self._one_of(value, words, words, field, "outcome"))

    def _where(self, where: Where, field: str) -> Where:
        if where and not all(where):
            raise BadQuestion(field, "One list of conditions is empty. Give it one, or leave it out.")
        return tuple(
            tuple(self._condition(one, f"{field}[{first}][{second}]") for second, one in enumerate(group))
            for first, group in enumerate(where)
        )

    def _condition(self, condition: Condition, field: str) -> Condition:
        name, (_, comparison, value) = self._name(condition.column, field), condition
        if name == operand.TIME:
            return self._during(condition, field)
        if name in operand.CALENDAR and not _is_on_the_calendar(name, value):
            raise BadQuestion(field, f'"{name}" is {CALENDAR_VALUES[name]}.')
        holds = self._holds(name)
        if isinstance(value, Reference):
            return Condition(name, comparison, self._reference(value, name, field))
        if comparison not in ("=", "!=") and (value is None or holds == "words"):
            raise BadQuestion(field, f'That is not a number, so compare "{name}" with = or !=.')
        if value is not None and name in self._card.columns and self._card.columns[name].kind == "one_hot":
            return Condition(self._member(name, value, field), comparison, 1)
        return Condition(name, comparison, self._value(name, value, field))

    def _during(self, condition: Condition, field: str) -> Condition:
        zone = self._model.timeline.zone if self._model.timeline else UTC
        if condition.comparison != "=" or not (period := Period.read(str(condition.value), zone)):
            raise BadQuestion(field, 'Give the time in "time", as in "since Monday" or "2025-03-01/2025-04-01".')
        return condition._replace(value=str(period))

    def _reference(self, reference: Reference, name: str, field: str) -> Reference:
        if (reference.column is not None) + (reference.quantile is not None) + reference.mean != 1:
            raise BadQuestion(field, "Give one of column, quantile and mean to compare with.")
        if reference.column is None:
            if self._holds(name) != "numbers":
                raise BadQuestion(field, f'"{name}" holds no numbers, so it has no mean or quantile.')
            return reference
        other = self._name(reference.column, field)
        if self._holds(other) != self._holds(name):
            raise BadQuestion(field, f'"{name}" holds {self._holds(name)} and "{other}" {self._holds(other)}.')
        return Reference(column=other)

    def _changes(self, changes: Iterable[Change], field: str) -> tuple[Change, ...]:
        return tuple(self._change(change, f"{field}[{place}]") for place, change in enumerate(changes))

    def _change(self, change: Change, field: str) -> Change:
        (name, operation, value), card, is_told = change, self._card, field.startswith("described")
        if is_told and operation != "set":
            raise BadQuestion(field, f'A new case has no value of "{name}" to start from. Say what it is.')
        if name in card.unused:
            return change
        if name not in card.owner and name not in card.columns:
            raise BadQuestion(field, f'The model takes no column "{name}". {suggest(name, card.columns)}')
        kind = card.columns[card.owner.get(name, name)].kind
        if operation != "set" and (kind == "one_hot" or self._holds(name) != "numbers" or value is None):
            raise BadQuestion(field, f'"{name}" can\'t go up or down by that. Say what it should be.')
        if name not in card.owner:
            return Change(self._member(name, value, field), "set", 1)
        return Change(name, operation, self._value(name, value, field))

    def _holds(self, name: str) -> str:
        if name in CLASSES and self._model.classes:
            return "words"
        if name in (operand.DATE, operand.WEEK, operand.MONTH):
            return "dates"
        values = self._scored.values(name)
        if pd.api.types.is_datetime64_any_dtype(values):
            return "dates"
        kinds = values.dtype.categories if isinstance(values.dtype, pd.CategoricalDtype) else values
        column = self._card.all_columns.get(name)
        is_date = column is not None and column.kind == "date"
        return "numbers" if pd.api.types.is_numeric_dtype(kinds) else "dates" if is_date else "words"

    def _member(self, key: str, value: Cell, field: str) -> str:
        words = self._card.columns[key].values
        return str(self._one_of(value, words, words, field, f"value of {key}"))

    def _value(self, name: str, value: Cell, field: str) -> Cell:
        column, holds = self._card.all_columns.get(name), self._holds(name)
        value = _finite(value, field)
        if value is None or name == operand.CASE or (column and column.kind == "text"):
            return value
        if name in CLASSES and self._model.classes:
            return self._class(value, field)
        if name in YES_OR_NO:
            return self._one_of(value, (True, False), {}, field, f"value of {name}")
        if holds == "dates":
            if not isinstance(value, str) or pd.isna(pd.to_datetime(value, errors="coerce", format="ISO8601")):
                raise BadQuestion(field, f'"{name}" holds dates. Give one such as 2025-03-31.')
            return value
        if holds == "numbers" and not isinstance(value, str):
            return value
        if column and column.kind in ("category", "yes_no"):
            return self._one_of(value, self._seen(name), column.values, field, f"value of {name}")
        if pd.isna(number := pd.to_numeric(value, errors="coerce")):
            raise BadQuestion(field, f'"{name}" holds numbers, and "{value}" is none.')
        return _finite(float(number), field)

    def _seen(self, name: str) -> Iterable[Cell]:
        """A member isn't told, even by a refusal, whether a rare value is in the table."""
        return self._scored.coded(name)[1] if self._sees_all else summaries(self._model)[name].commonest

    def _one_of(self, value: Cell, choices: Iterable[Cell], words: dict[str, str], field: str, called: str) -> Cell:
        choices = list(choices)
        by_key = {value_key(choice): choice for choice in choices}
        spelt = {spelling(words[key]): choice for key, choice in by_key.items() if key in words}
        spelt |= {spelling(choice): choice for choice in choices}
        if (found := by_key.get(value_key(value), spelt.get(spelling(value)))) is not None:
            return found
        if not self._sees_all and field.startswith(("changes", "described")):
            return value
        raise BadQuestion(field, f'"{value}" is no {called}. {suggest(str(value), by_key)}')


def _is_on_the_calendar(name: str, value: object) -> bool:
    if numbers := {operand.HOUR: range(24), operand.WEEKDAY: range(1, 8), operand.WEEKEND: range(2)}.get(name):
        return value in numbers
    day = pd.to_datetime(str(value), errors="coerce", format="%Y-%m-%d")
    is_a_date = not pd.isna(day) and day.date().isoformat() == value
    return is_a_date and {operand.WEEK: day.weekday() == 0, operand.MONTH: day.day == 1}.get(name, True)


def _finite(value: Cell, field: str) -> Cell:
    if isinstance(value, int | float) and not abs(value) < LARGEST:
        raise BadQuestion(field, "That is no number that I can work with. Give a smaller one.")
    return value
