"""Changes one column of a case, to see what that alone does."""

import numpy as np

from howcome.core.card import value_key
from howcome.core.case import Case, Cell
from howcome.core.claims.decision import Caution, Trial, output_of
from howcome.kinds.tables.evidence.grids import cells_for, curve_values, round_values
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.model.model import TableModel

ROWS_PROBED = 50


def try_column(model: TableModel, case: Case, key: str) -> Trial | None:
    """With the usual value, unless only another one changes the result. None where the table has no other value."""
    own, summary = model.card.value_of(key, case.values), summaries(model)[key]
    others = [value for value in _values_to_try(model, key) if value_key(value) != value_key(own)]
    if not others:
        return None
    variants = [case.with_values(cells_for(model, key, value)) for value in others]
    outputs = model.predict(model.frame([case, *variants]))
    moved = np.abs(outputs[1:] - outputs[0]).max(axis=1)
    flips = model.decide(outputs[1:]) != model.decide(outputs[:1]) if model.classes else np.zeros(len(others), bool)
    if flips.any():
        chosen = int(flips.argmax())
    else:
        chosen = (
            0 if value_key(others[0]) == value_key(summary.rounded(summary.usual)) and moved[0] else int(moved.argmax())
        )
    return Trial(
        feature=key,
        original=own,
        tried=others[chosen],
        any_value_flips=bool(flips.any()),
        used=bool(moved.any()) or _moves_any_row(model, key),
        **output_of(model.result_from(outputs[1 + chosen])),
    )


def beyond_the_data(model: TableModel, case: Case) -> list[Caution]:
    found = []
    for key, column in model.card.columns.items():
        value = model.card.value_of(key, case.values)
        if column.range and isinstance(value, int | float) and not column.range[0] <= value <= column.range[1]:
            found.append(Caution(feature=key, value=value, lowest=column.range[0], highest=column.range[1]))
        elif column.kind in ("category", "yes_no") and not summaries(model)[key].has_seen(value):
            found.append(Caution(feature=key, value=value))
    return found


def _values_to_try(model: TableModel, key: str) -> list[Cell]:
    """The usual one first, then those nearest to it."""
    summary = summaries(model)[key]
    if summary.ordered is None or not isinstance(usual := summary.rounded(summary.usual), int | float):
        return curve_values(model, key, private=True)
    return sorted({usual, *round_values(model, key)}, key=lambda value: abs(value - usual))  # type: ignore[operator]


def _moves_any_row(model: TableModel, key: str) -> bool:
    rng = np.random.default_rng(0)
    rows, donors = (model.table.iloc[rng.integers(len(model.table), size=ROWS_PROBED * 10)] for _ in range(2))
    swapped = rows.assign(**{source: donors[source].array for source in model.card.sources[key]})
    return not np.allclose(model.predict(rows), model.predict(swapped), rtol=0, atol=1e-12)
