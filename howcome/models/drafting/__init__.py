"""Drafts a card from a table's names and values. It never invents a unit or a meaning."""

from collections.abc import Collection, Mapping, Sequence

import pandas as pd

from howcome.core.card import Card, Column
from howcome.models.drafting.columns import draft_columns, draft_target
from howcome.models.drafting.concepts import draft_concepts
from howcome.models.drafting.names import NameReader
from howcome.models.drafting.outcomes import draft_outcomes
from howcome.models.drafting.setting import field_of, subject_of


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
) -> Card:
    """`classes` gives each class as the table spells it. `header` also has the columns that the model doesn't use.

    `categories` are the columns of numbers that the model takes as categories.
    """
    target_column = None if labels is None else str(labels.name)
    field = field_of([*header, name])
    subject = subject_of(header, field, name=name, target=target_column, id=id)
    reader = NameReader(header, field, subject.one)
    columns, names = draft_columns(table, reader, subject, unused=unused, categories=categories)
    others = {key: columns.pop(key) for key in map(str, () if unused is None else unused)}
    predicted = reader.read(target_column or "outcome", numeric=False)
    outcomes, decides = draft_outcomes(classes, predicted) if classes else ({}, False)
    words = {label: outcome.name for label, outcome in outcomes.items()}
    return Card(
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
        concepts=draft_concepts(table, columns, names, field, subject),
        joint=_coordinates(columns),
    )


def _coordinates(columns: Mapping[str, Column]) -> dict[str, tuple[str, ...]]:
    """Each latitude with the longitude that is named like it: "pickup latitude" and "pickup longitude"."""
    keys = {column.name: key for key, column in columns.items() if column.kind == "number"}
    return {
        name.replace("latitude", "spot on the map"): (key, keys[partner])
        for name, key in keys.items()
        if (partner := name.replace("latitude", "longitude")) != name and partner in keys
    }
