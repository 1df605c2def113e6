"""Drafting a card from a table's names and values."""

import re

import pandas as pd

from howcome.core.card import Card, Column, Outcome, value_key
from howcome.models.cells import as_cell


def draft_card(name, table, classes, labels, *, target, id) -> Card:
    def column(key, cells):
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", key).lower()
        if not pd.api.types.is_numeric_dtype(cells):
            return Column(
                name=words, kind="category", values={value_key(as_cell(v)): str(v) for v in cells.dropna().unique()}
            )
        return Column(
            name=words, range=(float(cells.min()), float(cells.max())), whole=bool((cells.dropna() % 1 == 0).all())
        )

    return Card(
        name=name,
        id_column=id,
        target_column=target,
        default_case=table.index[0],
        target=column(target, labels) if target else None,
        outcomes={label: Outcome(name=label) for label in classes},
        columns={key: column(key, cells) for key, cells in table.items()},
    )
