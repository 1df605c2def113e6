"""Drafts a card from a table's names and values, and from its dictionary. What is in doubt is quoted."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import pandas as pd

from howcome.core.card import Card, Column
from howcome.kinds.tables.model.drafting.columns import FIRST_LOOK, draft_columns, draft_target
from howcome.kinds.tables.model.drafting.concepts import draft_concepts
from howcome.kinds.tables.model.drafting.one_hot import one_hot_groups
from howcome.kinds.tables.model.drafting.ties import with_ties
from howcome.models.naming.clauses import pronouns_of
from howcome.models.naming.dictionary import Dictionary, Entry, read_dictionary
from howcome.models.naming.names import NameReader
from howcome.models.naming.outcomes import draft_outcomes
from howcome.models.naming.setting import field_of, subject_of, words_of


def draft_card(
    name: str,
    table: pd.DataFrame,
    classes: Mapping[str, str],
    labels: pd.Series | None,
    *,
    header: Sequence[str],
    id: str | None,
    unused: pd.DataFrame | None = None,
    categories: Collection[str] = (),
    dictionary: Dictionary | None = None,
) -> Card:
    """`classes` gives each class as the table spells it. `header` also has the columns that the model doesn't use.

    `categories` are the columns that the model takes as categories, though they may hold numbers.
    """
    unused = table[[]] if unused is None else unused
    target_column = None if labels is None else str(labels.name)
    groups = one_hot_groups(table)
    known = dict.fromkeys([*map(str, (*header, *table)), *(prefix for prefix, _ in groups if prefix)])
    entries = {} if dictionary is None else read_dictionary(dictionary, known)
    described = [*header, *(text for entry in entries.values() if (text := entry.name or entry.description))]
    field = field_of([*described, name])
    notes = {key: entry.description for key, entry in entries.items() if entry.description}
    # An id that rows share, such as their store's, doesn't say what a row is.
    own = [text for text in described if text not in table or words_of(text)[-1:] != ["id"] or table[text].is_unique]
    flags = [str(key) for key, cells in table.items() if cells.iloc[:FIRST_LOOK].nunique() == 2]
    subject = subject_of(
        own, field_of([*header, name]), name=name, target=target_column, id=id, notes=notes, flags=flags
    )
    reader = NameReader(header, field, subject, entries)
    columns = draft_columns(table, unused, groups, reader, categories)
    subject = subject.changed(pronouns=pronouns_of(columns, subject))
    others = {key: columns.pop(key) for key in map(str, unused)}

    entry = entries.get(target_column or "", Entry())
    own_words = entry.words_for(classes) | {
        label: words for label, text in classes.items() for words in entry.words_for([text]).values()
    }
    predicted = reader.read(target_column or "outcome", numeric=False, is_yes_no=len(classes) == 2)
    if not predicted.readable:  # A question such as "Was it denied?" is no name, but leaves the column's own true.
        predicted = replace(reader.read_key(predicted.key, numeric=False), fact=predicted.fact)
    given = {label: reader.as_written(words) for label, words in own_words.items()}
    outcomes, decides = (
        draft_outcomes(classes, predicted, subject, given, entry.description or "") if classes else ({}, False)
    )
    words = {label: outcome.name for label, outcome in outcomes.items()}
    card = Card(
        name=name,
        field=field,
        subject=subject,
        id_column=id,
        target_column=target_column,
        target=None if labels is None else draft_target(labels, reader, words),
        outcomes=outcomes,
        decides=decides,
        columns=columns,
        unused=others,
        concepts=draft_concepts(columns, subject),
        joint=_coordinates(columns),
    )
    return with_ties(card, table)


def _coordinates(columns: Mapping[str, Column]) -> dict[str, tuple[str, ...]]:
    """Each latitude with the longitude that is named like it: "pickup latitude" and "pickup longitude"."""
    keys = {column.name: key for key, column in columns.items() if column.kind == "number"}
    return {
        name.replace("latitude", "spot on the map"): (key, keys[partner])
        for name, key in keys.items()
        if (partner := name.replace("latitude", "longitude")) != name and partner in keys
    }
