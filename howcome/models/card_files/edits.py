"""Makes people's edits to a card take effect, and carries them over to a new draft."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from math import isfinite
from typing import Any, TypeVar

from howcome.core.card import Card, Column, Outcome, Part, Subject, spelling, value_key
from howcome.core.errors import HowcomeError, suggest

MOST_CODES = 30
BY_VALUE = ("values", "clauses", "statements", "value_synonyms")
MEASURED = ("range", "whole", "follows")
TRUE_OF_ANY_TARGET = ("concepts", "subject", "field", "contact")

Edited = TypeVar("Edited", bound=Part)


def among(typed: object, known: Iterable[str]) -> str:
    """The known spelling of what was typed, so that `true` finds "True"."""
    names = list(known)
    if typed in names:
        return str(typed)
    return next((name for name in names if spelling(name) == spelling(typed)), str(typed))


def in_effect(card: Card, drafted: Card) -> Card:
    """With the words that were left as drafted brought in line with those that were edited."""
    columns, unused = (
        {
            key: column if (like := drafted.all_columns.get(key, column)) == column else _column(column, like, card)
            for key, column in part.items()
        }
        for part in (card.columns, card.unused)
    )
    target = card.target
    if target and drafted.target:
        target = target.changed(readable=target.readable or _was_named(target, drafted.target))
        if target.values == drafted.target.values and target.values.keys() == card.outcomes.keys():
            new_names = {key: each.name for key, each in card.outcomes.items() if _is_renamed(key, each, drafted)}
            target = target.changed(values=target.values | new_names)
    return card.changed(columns=columns, unused=unused, target=target, outcomes=_outcomes(card, target, drafted))


def misfits(card: Card, drafted: Card) -> Iterator[str]:
    """The edits that would have no effect, or a wrong one. Each fits "The card …"."""
    names = [spelling(outcome.name) for outcome in card.outcomes.values()]
    for label, outcome in card.outcomes.items():
        if _is_renamed(label, outcome, drafted) and names.count(spelling(outcome.name)) > 1:
            yield f'calls two outcomes "{outcome.name}". Give each a name of its own.'
    for key, column in card.all_columns.items():
        if (like := drafted.all_columns.get(key, column)) == column or column.kind == "one_hot":
            continue
        for value in (*column.values, *column.clauses, *column.value_synonyms, *filter(None, [column.yes])):
            if not _could_hold(like, value, anywhere=value not in column.values):
                held = (
                    suggest(value, like.values)
                    if like.values
                    else "It runs from {:g} to {:g}.".format(*like.range or ())
                )
                yield f'gives words to "{value}", which is no value of "{key}". {held}'
        if column.values and like.range and column.kind in ("number", "count"):
            yield f'gives "values" to "{key}", which holds amounts. Use "clauses", or give it "kind: category".'
        if column.clause and "{value}" not in column.clause:
            yield f'gives "{key}" a clause that is the same for every value. Put {{value}} in it.'


def _could_hold(drafted: Column, value: str, *, anywhere: bool = True) -> bool:
    """A what-if may take a number `anywhere`, so it can have a clause outside the table's range."""
    if drafted.values or not drafted.range:
        return value in drafted.values or not drafted.values
    try:
        return drafted.range[0] <= (number := float(value)) <= drafted.range[1] or (anywhere and isfinite(number))
    except ValueError:
        return False


def _was_named(column: Column, drafted: Column) -> bool:
    """Whoever gives a code a name has made it readable."""
    return not drafted.readable and column.name != drafted.name


def _as_key(typed: str, drafted: Column) -> str:
    return value_key(float(typed)) if drafted.range and _could_hold(drafted, typed) else among(typed, drafted.values)


def _column(column: Column, drafted: Column, card: Card) -> Column:
    respelled = {
        part: {_as_key(key, drafted): words for key, words in getattr(column, part).items()} for part in BY_VALUE
    }
    column = column.changed(
        **respelled,
        yes=column.yes and among(column.yes, drafted.values),
        readable=column.readable or _was_named(column, drafted),
    )
    low, high = drafted.range or (0, 0)
    are_codes = drafted.whole and (high - low < MOST_CODES or {value_key(low), value_key(high)} <= column.values.keys())
    if column.values and drafted.range and (column.kind == "category" or (column.kind != "yes_no" and are_codes)):
        ends = {key: key for key in (value_key(low), value_key(high)) if key not in column.values}
        column = column.changed(kind="category", values=column.values | ends, range=None, whole=False, phrase=None)
    is_reworded = (column.name, column.kind, column.values) != (drafted.name, drafted.kind, drafted.values)
    if is_reworded or (column.unit != drafted.unit and not drafted.clause):
        return _with_new_clauses(column, drafted, card.subject)
    return column


def _with_new_clauses(column: Column, drafted: Column, subject: Subject) -> Column:
    from howcome.models.naming.clauses import clauses_of
    from howcome.models.naming.yes_no import renamed_yes_no

    is_bare = set(drafted.values.values()) == {"yes", "no"}
    if column.kind == "yes_no" and column.values == drafted.values and (drafted.clauses or is_bare):
        return renamed_yes_no(column, subject) if column.clauses == drafted.clauses else column
    new, is_renamed = clauses_of(column, subject), (column.name, column.kind) != (drafted.name, drafted.kind)
    clauses = dict(column.clauses)
    for key in {**clauses, **new["clauses"]}:
        is_stale = (is_renamed and column.kind != "yes_no") or column.values.get(key) != drafted.values.get(key)
        if is_stale and clauses.get(key) == drafted.clauses.get(key):
            clauses[key] = new["clauses"].get(key, "")
    is_stale = column.clause == drafted.clause and (is_renamed or not column.clause)
    clause = new["clause"] if is_stale else column.clause
    return column.changed(clause=clause, clauses={key: said for key, said in clauses.items() if said})


def _is_renamed(label: str, outcome: Outcome, drafted: Card) -> bool:
    return label in drafted.outcomes and outcome.name != drafted.outcomes[label].name


def _outcomes(card: Card, target: Column | None, drafted: Card) -> dict[str, Outcome]:
    stale = [
        label
        for label, outcome in card.outcomes.items()
        if _is_renamed(label, outcome, drafted) and outcome.verb == drafted.outcomes[label].verb
    ]
    outcomes = dict(card.outcomes)
    if stale:
        from howcome.models.naming.outcomes import renamed

        outcomes |= {label: new for label, new in renamed(outcomes, target, card.subject).items() if label in stale}
    for label, outcome in card.outcomes.items():
        like = drafted.outcomes.get(label, outcome)
        if outcome.verb != like.verb and outcome.noun == like.noun:
            from howcome.models.naming.outcomes import noun_for

            outcomes[label] = outcome.changed(noun=outcome.verb and noun_for(outcome.verb))
    return outcomes


def with_edits(card: Card, *, drafted: Card, edited: Card, check: Callable[[Card], object]) -> Card:
    """A new draft, with each change from `drafted` to `edited` that still fits. `check` raises where one doesn't."""
    columns, unused = (
        {
            key: _carried(column, drafted.all_columns.get(key), edited.all_columns.get(key))
            for key, column in part.items()
        }
        for part in (card.columns, card.unused)
    )
    regrouped = {key: column for key, column in edited.columns.items() if key not in drafted.columns}
    sources = {source for key in regrouped for source in edited.sources[key]}
    kept = {key: column for key, column in columns.items() if not sources.issuperset(card.sources[key])}
    attempts: list[dict[str, Any]] = [
        {"columns": _following_their_own(columns), "unused": unused},
        {"columns": _following_their_own(kept | regrouped), "concepts": _concepts_of(card, kept)},
    ]
    edits = _edits(drafted, edited)
    if "concepts" in edits:
        edits["concepts"] = _concepts_of(edited, kept | regrouped)
    edits["subject"] = merged(card.subject, drafted.subject, edited.subject)
    if (card.target_column, list(card.outcomes)) != (drafted.target_column, list(drafted.outcomes)):
        edits = {name: value for name, value in edits.items() if name in TRUE_OF_ANY_TARGET}
    else:
        is_lost = _loses_words(card.target, drafted.target)
        edits["target"] = card.target and _carried(card.target, drafted.target, edited.target)
        edits["outcomes"] = {
            label: edited.outcomes[label]
            if is_lost
            else merged(outcome, drafted.outcomes[label], edited.outcomes[label])
            for label, outcome in card.outcomes.items()
        }
    new_draft = card
    for attempt in attempts + [{name: value} for name, value in edits.items() if name not in ("columns", "unused")]:
        with suppress(HowcomeError, ValueError):
            check(changed := card.changed(**attempt))
            card = card if any(misfits(changed, new_draft)) else changed
    return in_effect(card, new_draft)


def merged(part: Edited, drafted: Edited, edited: Edited) -> Edited:
    return part.changed(**_edits(drafted, edited))


def _edits(drafted: Part, edited: Part) -> dict[str, Any]:
    fields = type(edited).model_fields
    return {name: getattr(edited, name) for name in fields if getattr(edited, name) != getattr(drafted, name)}


def _loses_words(column: Column | None, drafted: Column | None) -> bool:
    """Whether a dictionary was given last time, but not now."""
    return bool(column and drafted and drafted.given and not column.given)


def _carried(column: Column, drafted: Column | None, edited: Column | None) -> Column:
    if drafted is None or edited is None:
        return column
    if _loses_words(column, drafted) and (column.range or not drafted.range):
        edits = {name: value for name, value in _edits(column, edited).items() if name not in MEASURED}
    elif drafted.kind == column.kind or column.given:
        edits = _edits(drafted, edited)
    else:
        return column
    for part in BY_VALUE:
        if part in edits:
            before = {} if _loses_words(column, drafted) else getattr(drafted, part)
            left_out = before.keys() - edits[part].keys() if part != "values" else ()
            own = {key: words for key, words in edits[part].items() if words != before.get(key)}
            fitting = {key: words for key, words in own.items() if _could_hold(column, key, anywhere=part != "values")}
            edits[part] = {key: words for key, words in getattr(column, part).items() if key not in left_out} | fitting
    carried = column.changed(**edits)
    if carried.kind in ("number", "count"):
        return carried.changed(values={})
    return carried.changed(range=None, whole=False) if carried.kind == "category" else carried


def _following_their_own(columns: Mapping[str, Column]) -> dict[str, Column]:
    return {
        key: column if set(column.follows) <= columns.keys() else column.changed(follows=())
        for key, column in columns.items()
    }


def _concepts_of(card: Card, columns: Collection[str]) -> dict[str, Any]:
    left = {name: [key for key in concept.columns if key in columns] for name, concept in card.concepts.items()}
    return {name: card.concepts[name].changed(columns=keys) for name, keys in left.items() if keys}
