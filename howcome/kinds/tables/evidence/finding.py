"""Finding a table's rows by what they hold, and putting them in order, quickly enough to follow typing."""

import re
from collections.abc import Callable, Sequence
from threading import Lock

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from cachetools import LRUCache

from howcome.core.card import Column, value_key
from howcome.core.question import CASE, Condition
from howcome.kinds.tables.evidence.background import per_table
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

ORDERS_KEPT = 8
LONGEST_NUMBER = 24
AMOUNT = re.compile(r"[$€£¥]?(-?(?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+)?)%?")


def holding(model: TableModel, terms: Sequence[str]) -> np.ndarray:
    """For each row, whether every term is in one of its columns, whatever the case and the accents.

    A term may be any part of an id or a text, the start of a word of a category, or a whole number.
    """
    scored, found = Scored.of(model), np.ones(len(model.table), dtype=bool)
    numbers = [key for key, column in model.card.all_columns.items() if column.kind in ("number", "count")]
    for term in _folded(pa.array(terms, pa.string())).to_pylist():
        has_term = np.logical_or.reduce([finder(term) for finder in _finders(model)])
        if numbers and (amount := AMOUNT.fullmatch(term)):
            number = float(amount[1].replace(",", ""))
            has_term |= scored.meeting(tuple((Condition(key, "=", number),) for key in numbers))
        found &= has_term
    return found


def in_order(model: TableModel, name: str, *, descending: bool) -> np.ndarray:
    """The positions of all rows, by a column or an operand. Ties keep their order, and missing values come last."""
    lock, kept = _orders(model)
    with lock:
        if (name, descending) not in kept:
            keys = _sort_keys(Scored.of(model).values(name))
            order = pc.array_sort_indices(keys, order="descending" if descending else "ascending")
            kept[name, descending] = order.to_numpy().astype(np.int32)
        return kept[name, descending]


@per_table
def _orders(_model: TableModel) -> tuple[Lock, LRUCache[tuple[str, bool], np.ndarray]]:
    return Lock(), LRUCache(ORDERS_KEPT)


def _sort_keys(values: pd.Series) -> pa.Array:
    if isinstance(values.dtype, pd.CategoricalDtype):
        values = values.cat.codes.where(values.notna())
    if values.dtype.kind in "iufbMm":
        return pa.array(values, from_pandas=True)
    texts = _folded(_texts(values))
    return pc.if_else(pc.ascii_is_decimal(texts), pc.utf8_lpad(texts, LONGEST_NUMBER, "0"), texts)


@per_table
def _finders(model: TableModel) -> list[Callable[[str], np.ndarray]]:
    scored = Scored.of(model)
    worded = {key: each for key, each in model.card.all_columns.items() if each.kind not in ("number", "count")}
    return [_finder(scored.values(CASE), None), *(_finder(scored.values(key), each) for key, each in worded.items())]


def _finder(values: pd.Series, column: Column | None) -> Callable[[str], np.ndarray]:
    if column is None or column.kind in ("text", "date"):
        texts = _folded(_texts(values)).fill_null("")
        return lambda term: pc.match_substring(texts, term).to_numpy(zero_copy_only=False)
    codes, distinct = pd.factorize(values)
    keys = [value_key(as_cell(value)) for value in distinct]
    said = [f"{key} {column.values.get(key, '')}" for key in keys] + [column.otherwise or ""]
    words, codes = _folded(pa.array(said, pa.string())).to_pylist(), codes.astype(np.min_scalar_type(-len(said)))

    def find(term: str) -> np.ndarray:
        """From the start of a word, so that "male" doesn't find "female"."""
        start = re.compile(rf"(?<![^\W_]){re.escape(term)}")
        return np.array([start.search(one) is not None for one in words])[codes]

    return find


def _texts(values: pd.Series) -> pa.Array:
    texts = pa.array(values.astype("string"), pa.large_string())
    return texts.combine_chunks() if isinstance(texts, pa.ChunkedArray) else texts


def _folded(texts: pa.Array) -> pa.Array:
    if not pc.all(pc.string_is_ascii(texts), min_count=0).as_py():
        texts = pc.replace_substring_regex(pc.utf8_normalize(texts, "NFKD"), r"\p{Mn}", "")
    return pc.utf8_lower(texts)
