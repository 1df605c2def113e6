"""Finds the columns that are functions of others in every row, where chance doesn't explain that."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import pandas as pd

from howcome.core.card import Card
from howcome.kinds.tables.model.inputs import looks_like_id
from howcome.kinds.tables.model.ties import fitted_formula, values_of
from howcome.models.naming.lists import found_in, listed

MOST_COLUMNS = 600
ROWS_SEARCHED = 5000
ROWS_SCREENED = 200
MOST_SOURCES = 6
# A number with no more values than this may be a code, such as an hour or a week.
MOST_CODES = 60
MOST_TURNS = 3
# In nats: how unlikely it is that unrelated columns would agree as well.
LEAST_EVIDENCE = 40
# The share of a column's variance that a formula may leave, before its rows are checked one by one.
MOST_UNEXPLAINED = 0.002


def with_ties(card: Card, table: pd.DataFrame) -> Card:
    keys = [key for key, column in card.columns.items() if column.kind not in ("date", "text")]
    keys = [key for key in keys if key not in table or not looks_like_id(table[key])]
    if not 1 < len(keys) <= MOST_COLUMNS:
        return card
    rows = table.iloc[np.random.default_rng(0).permutation(len(table))[:ROWS_SEARCHED]]
    # Columns that look worked out come first, and then later ones, so that of two it is they that follow.
    keys = sorted(keys, key=lambda key: _looks_derived(card, key))[::-1]
    cells = {key: values_of(card, key, rows) for key in keys}
    numbers = {key: cells[key].astype(float) for key in keys if card.columns[key].range}
    follows = dict(_by_formula(numbers))
    for key, source in _by_value(cells, numbers):
        if key not in follows and not _leads_to(key, follows.get(source, ()), follows):
            follows[key] = (source,)
    for key, (source, *others) in list(follows.items()):
        # Advice goes by the earlier of two numbers that follow each other, which must not be a logarithm.
        is_a_peer = source not in numbers or _looks_derived(card, key) == _looks_derived(card, source)
        if not others and is_a_peer and source not in follows and _can_be_undone(source, key, cells, numbers):
            follows[source] = (key,)
    return card.changed(
        columns=card.columns | {key: card.columns[key].changed(follows=follows[key]) for key in follows}
    )


def _looks_derived(card: Card, key: str) -> int:
    column = card.columns[key]
    words = f"{column.name} {key.replace('_', ' ').replace('-', ' ')}".split()
    return 2 * bool(found_in(words, listed("derived", "changes"))) + (column.range is not None)


def _leads_to(key: str, sources: Sequence[str], follows: Mapping[str, Sequence[str]]) -> bool:
    return key in sources or any(_leads_to(key, follows.get(source, ()), follows) for source in sources)


def _can_be_undone(source: str, key: str, cells: Mapping[str, np.ndarray], numbers: Mapping[str, np.ndarray]) -> bool:
    """Whether the source is in turn a function of the column that follows it."""
    own, other = _codes(cells[source]), _codes(cells[key])
    is_rising = source in numbers and key in numbers and _never_turns(numbers[key], numbers[source])
    return bool(_are_functions(other, own[None])[0]) and (is_rising or _evidence(other, own) >= LEAST_EVIDENCE)


def _codes(values: np.ndarray) -> np.ndarray:
    plain = values.round(9) if values.dtype.kind == "f" else values
    return pd.factorize(plain, use_na_sentinel=False)[0]


def _are_functions(source: np.ndarray, columns: np.ndarray) -> np.ndarray:
    """For each of `columns`, whether rows with the same `source` have the same value in it."""
    first = np.unique(source, return_index=True)[1]
    return (columns[:, first[source]] == columns).all(axis=1)


def _evidence(source: np.ndarray, own: np.ndarray) -> float:
    """The surprise at each repeat of a source's value having the same value here. The commonest repeat counts once."""
    repeats = np.bincount(source) - 1
    repeats[repeats.argmax()] = min(repeats.max(), LEAST_EVIDENCE // 2)
    shares = np.bincount(own) / len(own)
    return float(repeats @ -np.log(shares[own[np.unique(source, return_index=True)[1]]]))


def _never_turns(source: np.ndarray, own: np.ndarray) -> bool:
    given = np.isfinite(source) & np.isfinite(own)
    steps = np.diff(own[given][source[given].argsort()])
    return bool((steps >= 0).all() or (steps <= 0).all())


def _by_value(cells: Mapping[str, np.ndarray], numbers: Mapping[str, np.ndarray]) -> Iterator[tuple[str, str]]:
    """Each column with one that settles it: by a table of values, or as bands of a number."""
    keys, codes = list(cells), np.array([_codes(values) for values in cells.values()])
    counts, found = codes.max(axis=1) + 1, []
    for at, source in enumerate(keys):
        likely = np.flatnonzero(_are_functions(codes[at, :ROWS_SCREENED], codes[:, :ROWS_SCREENED]) & (counts > 1))
        likely = likely[likely != at]
        if source in numbers and counts[at] > codes.shape[1] / 2:
            # With few repeats, only bands tell: each value stands in one run when the rows are sorted.
            likely = likely[counts[likely] < counts[at] / 5]
            runs = (np.diff(codes[likely][:, numbers[source].argsort()], axis=1) != 0).sum(axis=1) + 1
            sure = [other for other in likely[runs == counts[likely]] if _information(codes[other]) >= LEAST_EVIDENCE]
        else:
            fitting = likely[_are_functions(codes[at], codes[likely])]
            sure = [other for other in fitting if _evidence(codes[at], codes[other]) >= LEAST_EVIDENCE]
        if source in numbers and counts[at] > MOST_CODES:
            sure = [other for other in sure if _is_orderly(numbers[source], numbers.get(keys[other]), codes[other])]
        found += [(other, -counts[at], -at) for other in sure]
    return ((keys[other], keys[-source]) for other, _, source in sorted(found))


def _is_orderly(source: np.ndarray, own: np.ndarray | None, codes: np.ndarray) -> bool:
    """A measure that is repeated in each of a person's rows settles all else about them, but in no order."""
    order = source.argsort()
    steps = np.diff(pd.factorize(codes[order])[0] if own is None else own[order])
    return bool(np.count_nonzero(np.diff(np.sign(steps[abs(steps) > 0]))) <= MOST_TURNS)


def _information(codes: np.ndarray) -> float:
    counts = np.bincount(codes)
    return float(-counts @ np.log(counts / len(codes)))


def _by_formula(numbers: Mapping[str, np.ndarray]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Sums, products, ratios and logarithms."""
    left = {key: values for key, values in numbers.items() if len(np.unique(values[np.isfinite(values)])) > 2}
    with np.errstate(all="ignore"):
        frame = pd.DataFrame(left).iloc[: 10 * ROWS_SCREENED].replace([np.inf, -np.inf], np.nan)
        logged = np.log(frame.where(frame > 0))
        alone = [_correlations(frame, terms) for terms in (logged, np.log1p(frame.where(frame >= 0)))]
    together = [_correlations(terms, terms) for terms in (frame, logged)]
    keys, free = list(left), np.ones(len(left), dtype=bool)
    for at, key in enumerate(keys):
        free[at] = False
        options = [_sources(matrix, at, free) for matrix in together]
        options += [
            [int(best)]
            for matrix in alone
            if matrix[at, (best := (abs(matrix[at]) * free).argmax())] ** 2 > 0.99 and free[best]
        ]
        for option in sorted(filter(None, options), key=len):
            sources = [keys[each] for each in sorted(option, reverse=True)]
            formula = fitted_formula(np.column_stack([left[source] for source in sources]), left[key])
            # Of a total and its parts, it is the total that follows.
            if formula and not (formula.form == "sum" and _is_a_part(formula.weights, key)):
                yield key, tuple(sources)
                break
        else:
            free[at] = True


def _is_a_part(weights: np.ndarray, key: str) -> bool:
    return (
        len(weights) > 1
        and (weights > 0).sum() == 1
        and not found_in(key.lower().split("_"), listed("derived", "changes"))
    )


def _correlations(columns: pd.DataFrame, others: pd.DataFrame) -> np.ndarray:
    """Over the rows that have a value in every column that mostly has one."""
    usable = [frame.notna().mean().to_numpy() > 0.7 for frame in (columns, others)]
    rows = columns.loc[:, usable[0]].notna().all(axis=1) & others.loc[:, usable[1]].notna().all(axis=1)
    if rows.sum() < 10:
        return np.zeros((columns.shape[1], others.shape[1]))
    with np.errstate(all="ignore"):
        first, second = (
            np.nan_to_num(((part := frame[rows].to_numpy()) - part.mean(0)) / part.std(0))
            for frame in (columns, others)
        )
    return (first * usable[0]).T @ (second * usable[1]) / rows.sum()


def _sources(correlations: np.ndarray, at: int, free: np.ndarray) -> list[int]:
    """The few columns that together leave next to nothing of this one unexplained, chosen one at a time."""
    chosen: list[int] = []
    shared, variances, basis = correlations[at].copy(), np.diag(correlations).copy(), list[np.ndarray]()
    while len(chosen) < 2 * MOST_SOURCES and variances[at] > 1e-9:
        gains = np.where(free & (variances > 1e-9), shared**2 / np.maximum(variances, 1e-9), 0)
        if gains.max() < variances[at] / 50:
            break
        best = int(gains.argmax())
        new = (correlations[best] - sum(vector * vector[best] for vector in basis)) / np.sqrt(variances[best])
        shared, variances = shared - new * new[at], variances - new**2
        basis.append(new)
        chosen.append(best)
    if not chosen or variances[at] > MOST_UNEXPLAINED:
        return []
    weights = np.linalg.lstsq(correlations[np.ix_(chosen, chosen)], correlations[at, chosen], rcond=None)[0]
    needed = [source for source, weight in zip(chosen, weights, strict=True) if abs(weight) > 0.01]
    return needed if len(needed) <= MOST_SOURCES else []
