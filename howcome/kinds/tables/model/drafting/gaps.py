"""What a drafted card lacks most, as questions for whoever adds the model, and the card with their replies."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from howcome.core.card import Card, Column, spelling
from howcome.core.errors import HowcomeError, suggest
from howcome.kinds.tables.model.drafting.columns import draft_column, draft_target
from howcome.kinds.tables.model.model import TableModel
from howcome.models.card_files.edits import in_effect, merged
from howcome.models.card_files.yaml_cards import with_rule
from howcome.models.naming.dictionary import Entry, coded_values
from howcome.models.naming.given import plain
from howcome.models.naming.names import NameReader
from howcome.models.naming.outcomes import told
from howcome.models.naming.values import is_code

MOST_QUESTIONS = 5
COLUMNS_THAT_MATTER = 10
MOST_CODES = 6
SHOWN_VALUES = 3


@dataclass(frozen=True)
class Gap:
    question: Callable[[Card], str]
    filled: Callable[[Card, str], Card]
    """The card with a reply in it. Raises where the reply doesn't fit."""


def gaps(model: TableModel, ranked: Sequence[str]) -> list[Gap]:
    """`ranked` has the keys of the card's columns, with the one that matters most first."""
    card, found = model.card, list(_of_the_result(model))
    for key in ranked[:COLUMNS_THAT_MATTER]:
        column = card.columns[key]
        if column.kind != "one_hot" and not column.given and (asked := _lacking(column)):
            found.append(Gap(partial(_about_a_column, key, asked), partial(_with_column, model, key, asked)))
    return found[:MOST_QUESTIONS]


def _of_the_result(model: TableModel) -> Iterator[Gap]:
    card, target = model.card, model.card.target
    is_settled = card.decides or bool(target and target.given and all(each.verb for each in card.outcomes.values()))
    if len(card.outcomes) == 2 and not is_settled:
        yield Gap(_about_the_outcome, _with_outcome)
    elif len(card.outcomes) > 2 and all(each.name.endswith(f" {label}") for label, each in card.outcomes.items()):
        yield Gap(lambda card: _about_codes("the model's classes", list(card.outcomes)), _with_classes)
    elif not card.outcomes and target and not target.given and (asked := _lacking(target)) in ("name", "unit"):
        yield Gap(
            partial(_about_a_column, str(card.target_column), str(asked)), partial(_with_target, model, str(asked))
        )
    if len(card.outcomes) == 2 and card.favourable is None:
        yield Gap(_about_hopes, _with_hopes)


def _lacking(column: Column) -> str | None:
    if not column.readable:
        return "name"
    if column.kind == "category":
        are_codes = len(column.values) <= MOST_CODES and all(map(is_code, column.values.values()))
        return "values" if are_codes else None
    if column.kind != "number" or column.unit or not column.range:
        return None
    if column.whole and column.range[1] - column.range[0] < MOST_CODES:
        return "values"
    return "unit" if (column.quantity or "temperature" in column.name) and column.clause is None else None


def _about_a_column(key: str, asked: str, card: Card) -> str:
    column = card.columns.get(key) or card.target or Column(name=key)
    low, high = column.range or (0, 0)
    if asked == "values":
        return _about_codes(key, list(column.values) or [str(code) for code in range(int(low), int(high) + 1)])
    held = f"{low:,.10g} to {high:,.10g}" if column.range and column.whole else f"{low:,.4g} to {high:,.6g}"
    if asked == "unit":
        return f"In which unit is {key} ({held})? Such as $, kg or months."
    if column.range:
        return f'What would you call {key} ({held})? Such as "number of pets" or "rent (€)".'
    if column.kind == "yes_no":
        return f'What does a yes in {key} mean? Such as "works nights" or "has a garden".'
    return f"What would you call {key}{f' ({_some(list(column.values))})' if column.values else ''}?"


def _about_codes(name: str, codes: Sequence[str]) -> str:
    return (
        f"What do the values of {name} stand for? Write them as {'; '.join(f'{code}=…' for code in codes[:MOST_CODES])}"
    )


def _some(values: Sequence[str]) -> str:
    return ", ".join(values[:SHOWN_VALUES]) + ", …" * (len(values) > SHOWN_VALUES)


def _about_the_outcome(card: Card) -> str:
    label, outcome = list(card.outcomes.items())[1]
    hint = f'The draft says "{outcome.verb}".' if outcome.verb else 'Such as "leave", "be late" or "have flu".'
    given = f'{card.target_column} is "{label}"' if card.target_column else f'the model gives "{label}"'
    return f"When {given}, what is the {card.subject.one} likely to do or be? {hint}"


def _with_outcome(card: Card, reply: str) -> Card:
    if "=" in reply:
        return _with_classes(card, reply)
    if spelling(reply) in ("y", "yes", "ok", "n", "no", "not", "to"):
        raise HowcomeError('Give the words that follow "is likely to", or press Enter to keep the draft.')
    outcomes = told({label: label for label in card.outcomes}, plain(reply), card.subject)
    names = {label: outcome.name for label, outcome in outcomes.items()}
    return card.changed(outcomes=outcomes, target=card.target and card.target.changed(values=names, given=True))


def _with_classes(card: Card, reply: str) -> Card:
    names = _coded(reply, list(card.outcomes))
    outcomes = {label: each.changed(name=names.get(label, each.name)) for label, each in card.outcomes.items()}
    if len({spelling(outcome.name) for outcome in outcomes.values()}) < len(outcomes):
        raise HowcomeError("Give each class a name of its own.")
    return in_effect(card.changed(outcomes=outcomes), card)


def _about_hopes(card: Card) -> str:
    first, second = (outcome.noun or outcome.name for outcome in card.outcomes.values())
    return f"Which is the good outcome, if one is: a) {first}, or b) {second}?"


def _with_hopes(card: Card, reply: str) -> Card:
    if spelling(reply) in ("neither", "none"):
        return card
    choices = dict(zip("ab", card.outcomes, strict=True)) | {each.noun: label for label, each in card.outcomes.items()}
    try:
        return with_rule(card, favourable=choices.get(spelling(reply).rstrip(")"), reply))
    except HowcomeError:
        raise HowcomeError("Give a or b, or press Enter if neither is better.") from None


def _coded(reply: str, codes: Sequence[str]) -> dict[str, str]:
    entry = Entry(values=coded_values(reply))
    if not entry.values:
        raise HowcomeError(f"Put each value before its words: {codes[0]}=…; {codes[-1]}=…")
    for code in entry.values:
        if not Entry(values={code: code}).words_for(codes):
            raise HowcomeError(f'There is no value "{code}". {suggest(code, codes)}')
    return entry.words_for(codes)


def _with_column(model: TableModel, key: str, asked: str, card: Card, reply: str) -> Card:
    cells, column = model.table[key], card.columns[key]
    if asked == "values" and "=" not in reply and column.range:  # A few whole numbers may be amounts after all.
        asked = "unit"
    if asked == "values" or "=" in reply:
        codes = list(draft_column(cells, _reader(card, {}), is_category=True).values)
        entry = Entry(values=_coded(reply, codes or ["1"]))
    else:
        entry = Entry(name=reply) if asked == "name" else Entry(unit=reply)
    drafts = (
        draft_column(cells, _reader(card, said), is_category=column.kind == "category") for said in ({}, {key: entry})
    )
    described = merged(column, *drafts)
    if column.change == "never":
        described = described.changed(change="never")
    if any(described.name == other.name for name, other in card.all_columns.items() if name != key):
        raise HowcomeError(f'Another column is called "{described.name}". Give a name that tells them apart.')
    joint = {name: keys for name, keys in card.joint.items() if key not in keys or described.kind == "number"}
    return card.changed(columns=card.columns | {key: described}, joint=joint)


def _with_target(model: TableModel, asked: str, card: Card, reply: str) -> Card:
    assert model.labels is not None
    entry = Entry(name=reply) if asked == "name" else Entry(unit=reply)
    return card.changed(target=draft_target(model.labels, _reader(card, {str(model.labels.name): entry}), {}))


def _reader(card: Card, entries: dict[str, Entry]) -> NameReader:
    return NameReader(list(card.all_columns), card.field, card.subject, entries)
