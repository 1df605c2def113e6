"""What was understood of a table, for whoever added it to check."""

from collections.abc import Iterator

import numpy as np

from howcome.core.card import Card
from howcome.kinds.tables.model.model import TableModel
from howcome.models.adding.summary import some, unreadable
from howcome.models.naming.stand_ins import likely_stand_in
from howcome.models.naming.values import is_code

MOST_CONCEPTS = 20
ROWS_TRIED = 2000


def summary_of(model: TableModel) -> dict[str, str]:
    card = model.card
    columns = card.columns.items()
    return {
        **dict(_about_table(model)),
        "Groups": some(f"{key} ({len(column.values)} columns)" for key, column in columns if column.kind == "one_hot"),
        "Concepts": some(
            (
                f"{name} ({some((card.columns[key].name for key in concept.columns), most=3)})"
                for name, concept in card.concepts.items()
            ),
            most=MOST_CONCEPTS,
            between="; ",
        ),
        "Locked": some(key for key, column in columns if column.change == "never"),
        "Only up": some(key for key, column in columns if column.change == "up"),
        "Only down": some(key for key, column in columns if column.change == "down"),
        "Tied": some(f"{key} (to {', '.join(column.follows)})" for key, column in columns if column.follows),
        "Quoted": unreadable(card),
        "Codes": _codes(card),
        **dict(_stand_ins(model)),
    }


def _about_table(model: TableModel) -> Iterator[tuple[str, str]]:
    card, (rows, width) = model.card, model.table.shape
    are_rows = model.case_ids[0] == "0" and model.case_ids[-1] == str(rows - 1)
    ids = "row numbers from 0" if are_rows else f"the rows' own labels, such as {model.case_ids[0]}"
    ids = f"the column {card.id_column}" if card.id_column else f"{ids} (choose a column with --id)"
    yield "Table", f"{rows:,} {card.subject.many}, {width} columns. Ids are {ids}"
    if timeline := model.timeline:
        first, last = (f"{timeline.time(row):%Y-%m-%d %H:%M}" for row in timeline.rows(None)[[0, -1]])
        places = f", for {some(map(str, timeline.place_names))}" if timeline.places is not None else ""
        yield "Times", f"{first} to {last}{places}, in {timeline.zone} (choose a zone with --timezone)"
    yield "Not used", some(str(name) for name in model.unused if not (card.time and name == card.time.column))
    if model.labels is None:
        yield "Check", "none, as no --target says what was true"
        return
    known = np.flatnonzero(model.labels.notna())
    tried = np.random.default_rng(0).permutation(known)[:ROWS_TRIED]
    if not len(tried):
        return
    outputs, truth = model.predict(model.table.iloc[tried]), model.labels.iloc[tried].to_numpy()
    if model.classes:
        right = np.array(model.classes)[model.decide(outputs)] == truth
        fit = f"agrees with {card.target_column} in {right.mean():.0%} of"
    else:
        error, usual = _typical(outputs[:, 0] - truth), _typical(truth)
        fit = f"is typically off by {error}, on values of about {usual}, in"
    yield "Check", f"the model {fit} {len(tried):,} rows"


def _typical(numbers: np.ndarray) -> str:
    return f"{float(f'{np.median(abs(numbers)):.3g}'):,.10g}"


def _codes(card: Card) -> str:
    """The values and classes that answers can only quote."""
    unread = {key: list(filter(is_code, column.values.values())) for key, column in card.columns.items()}
    unread = {key: codes for key, codes in unread.items() if 2 * len(codes) >= len(card.columns[key].values)}
    classes = [label for label, outcome in card.outcomes.items() if outcome.name == f"outcome {label}"]
    listed = [
        f"{key} ({', '.join(codes[:3])}{', …' * (len(codes) > 3)})"
        for key, codes in (("the outcomes", classes), *unread.items())
        if codes
    ]
    return f"{some(listed)}. Give them words in the card" if listed else ""


def _stand_ins(model: TableModel) -> Iterator[tuple[str, str]]:
    columns, table = model.card.columns, model.table

    def told(numbers: dict[str, float | None]) -> str:
        given = {key: number for key, number in numbers.items() if number is not None and key in table}
        return some(f"{number:g} in {key} ({(table[key] == number).sum():,} rows)" for key, number in given.items())

    if taken := told({key: column.missing for key, column in columns.items()}):
        yield "Missing", f"{taken}. Answers call these not given"
    numbers = (key for key, column in columns.items() if column.kind in ("number", "count") and column.missing is None)
    if doubted := told({key: likely_stand_in(table[key]) for key in numbers}):
        yield "Far out", f'{doubted}. If such a number stands for a missing value, give it as "missing" in the card'
