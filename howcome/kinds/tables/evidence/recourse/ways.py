"""From a question about a case to a search, and from its plans to advice that the model has confirmed."""

from collections.abc import Collection

import numpy as np

from howcome.core.card import Column, value_key
from howcome.core.case import Case, Cell
from howcome.core.evidence import Way
from howcome.core.question import Condition
from howcome.evidence.budget import time_budget
from howcome.kinds.tables.evidence.aims import Judge, judge_for
from howcome.kinds.tables.evidence.background import Background, Placed, background_of
from howcome.kinds.tables.evidence.grids import cells_for, tied_to
from howcome.kinds.tables.evidence.mixing import Donors
from howcome.kinds.tables.evidence.recourse.options import Options, options_of
from howcome.kinds.tables.evidence.recourse.search import KEEP, Problem, Search
from howcome.kinds.tables.evidence.rows import ties_of
from howcome.kinds.tables.model.model import TableModel
from howcome.models.cells import as_cell

CHANGE_COST = 1.0
CATEGORY_COST = 1.0
RARITY_COST = 0.5
EXTREME_COST = 3.0
"""So that two or three moderate changes come before one to a value that hardly anyone has."""
CHOICE_SHARE = 0.5
"""Of the cost of a change that has to be worked for, what one costs that can simply be chosen."""
WAITING_COST = 6.0
OBSCURE_COST = 1.5
"""Of a change to a column whose name is a code, or whose numbers are no amounts."""
PERVERSE_COST = 6.0
"""Of a move against the way that a column goes with the aim over the table, which is likely a quirk of the model."""
CLEAR_TREND = 0.1
EXAMPLES = 48
MOST_ROWS = 2000


@time_budget()
def find_ways(
    model: TableModel,
    case: Case,
    *,
    outcome: str | None = None,
    goal: Condition | None = None,
    locked: Collection[str] = (),
    most: int = 3,
    private: bool = False,
) -> tuple[Way, ...]:
    """Distinct ways to `outcome` (any other class by default) or to a `goal` for the score, best first.

    There are none where the search finds none, and where the case already has the result.
    `locked` may name keys of the card's columns, or table columns. A way's changes include the columns that follow
    those it moves. With `private`, it uses no value that says anything about fewer than ten people.
    """
    background, options = background_of(model), options_of(model, private=private)
    placed = background.place_case(case)
    aim = judge_for(model, placed.outputs[0], outcome, goal)
    (already,), (start,) = aim(placed.outputs)
    if already:
        return ()
    donors = options.donors + placed.donors.row(placed.rows[0])

    def picks(plans: np.ndarray) -> np.ndarray:
        return np.where(plans == KEEP, len(options.donors), plans)

    card, kept = model.card, {model.card.owner.get(name, name) for name in locked}
    followers = [tied_to(card, key) for key in card.columns]
    held = kept | {key for key, moved in zip(card.columns, followers, strict=True) if kept.intersection(moved)}
    costs, sides = _moves(model, options, case, held)
    costs += PERVERSE_COST * (sides * _trends(background, aim)[:, None] < -CLEAR_TREND)
    has_followers = np.array([bool(moved) for moved in followers])

    def outputs_of(plans: np.ndarray, donors: Donors = donors) -> np.ndarray:
        outputs = background.mixer.predict(donors, picks(plans))
        if (tied := (plans[has_followers] != KEEP).any(axis=0)).any():
            rows = background.mixer.frame(donors, picks(plans[:, tied]))
            outputs[tied] = model.predict(ties_of(model).moved(model.frame([case]), rows))
        return outputs

    problem = Problem(
        costs=costs,
        sides=sides,
        judge=lambda plans: aim(outputs_of(plans)),
        start=start,
        examples=lambda: _examples(model, background, options, placed, costs, aim),
    )
    plans = Search(problem).best(most)
    if not (advice := [_changes(model, options, case, plan) for plan in plans.T]):
        return ()
    if background.mixer.is_sure_of(donors):
        outputs = outputs_of(plans, donors.without_trees())
    else:
        outputs = model.predict(model.frame(map(case.with_values, advice)))
    confirmed = zip(advice, outputs, aim(outputs)[0], strict=True)
    return tuple(Way(changes, model.result_from(output)) for changes, output, reached in confirmed if reached)


def _moves(model: TableModel, options: Options, case: Case, locked: Collection[str]) -> tuple[np.ndarray, np.ndarray]:
    """Each move's cost and side. A change costs the same as moving a number by its standard deviation."""
    costs = np.full((len(options.choices), len(options.donors) + 1), np.inf)
    sides = np.zeros(costs.shape, dtype=np.int8)
    for at, ((key, column), choices) in enumerate(zip(model.card.columns.items(), options.choices, strict=True)):
        if key in locked or not choices.cells:
            continue
        now, count = model.card.value_of(key, case.values), len(choices.cells)
        if choices.numbers is not None and isinstance(now, int | float) and not column.is_missing(now):
            sides[at, :count] = side = np.sign(choices.numbers - now)
            allowed = {"up": side > 0, "down": side < 0}.get(column.change, side != 0)
            sizes = np.abs(choices.numbers - now) / choices.deviation + EXTREME_COST * (choices.extremes == side)
        else:
            allowed = _other_categories(choices.cells, now, column)
            sizes = np.full(count, CATEGORY_COST)
            if choices.extremes is not None:
                # A figure that wasn't given can be supplied, but not chosen, so this is a last resort.
                sizes += EXTREME_COST * (2 + np.abs(choices.extremes))
        is_obscure = not (column.readable or column.in_words) or not column.quantity
        cost = CHANGE_COST + sizes + RARITY_COST * choices.rarity + OBSCURE_COST * is_obscure
        cost = {"choice": CHOICE_SHARE * cost, "effort": cost, "time": cost + WAITING_COST}[column.changed_by]
        costs[at, :count] = np.where(allowed, cost, np.inf)
    costs[:, KEEP] = 0
    return costs, sides


def _trends(background: Background, aim: Judge) -> np.ndarray:
    """Each column's correlation with nearness to the aim, or 0 where it has none."""
    step = len(background.table) // MOST_ROWS + 1
    numbers, scores = background.numbers[:, ::step], aim(background.outputs[::step])[1]
    known = np.isfinite(numbers)
    means = np.where(known, numbers, 0).sum(axis=1) / known.sum(axis=1).clip(min=1)
    centred, scores = np.where(known, numbers - means[:, None], 0), scores - scores.mean()
    return centred @ scores / (np.linalg.norm(centred, axis=1) * np.linalg.norm(scores)).clip(min=1e-12)


def _other_categories(cells: tuple[Cell, ...], now: Cell, column: Column) -> np.ndarray:
    """Up is from no to yes, or to a higher number. Where there is no order to go by, a one-way column stays."""
    if column.change == "free":
        return np.array([cell != now for cell in cells])

    def height(cell: Cell) -> float:
        if column.yes is not None and cell is not None:
            return float(value_key(cell) == column.yes)
        return cell if isinstance(cell, int | float) else np.nan

    return np.sign([height(cell) - height(now) for cell in cells]) == (1 if column.change == "up" else -1)


def _examples(
    model: TableModel, background: Background, options: Options, placed: Placed, costs: np.ndarray, aim: Judge
) -> np.ndarray:
    """Plans that copy, as far as is allowed, the nearest rows that have the result."""
    rows = np.flatnonzero(aim(background.outputs)[0])[:: len(background.table) // MOST_ROWS + 1]
    plans = np.full((len(costs), len(rows)), KEEP)
    for at, (key, choices) in enumerate(zip(background.keys, options.choices, strict=True)):
        if choices.numbers is not None:
            own = background.numbers[at, rows]
            plans[at] = np.where(np.isnan(own), KEEP, np.abs(own[:, None] - choices.numbers).argmin(axis=1))
        elif choices.cells:
            _, first, level = np.unique(background.codes[at, rows], return_index=True, return_inverse=True)
            table = background.table[list(model.card.sources[key])].iloc[rows[first]]
            cells = (as_cell(model.card.value_of(key, row)) for row in table.to_dict("records"))
            numbered = {cell: number for number, cell in enumerate(choices.cells)}
            plans[at] = np.array([numbered.get(cell, KEEP) for cell in cells], dtype=int)[level]
    each = np.take_along_axis(costs, plans, axis=1)
    apart = background.codes[:, rows] != placed.codes
    plans[np.isinf(each) | ~apart] = KEEP
    # A difference that can't be copied counts against a row too.
    return plans[:, (each.clip(max=5) * apart).sum(axis=0).argsort(kind="stable")[:EXAMPLES]]


def _changes(model: TableModel, options: Options, case: Case, plan: np.ndarray) -> dict[str, Cell]:
    changes: dict[str, Cell] = {}
    for key, choices, choice in zip(model.card.columns, options.choices, plan, strict=True):
        if choice != KEEP:
            changes |= cells_for(model, key, choices.cells[choice])
    changes |= ties_of(model).changes(case.values, changes)
    return {name: cell for name, cell in changes.items() if cell != case.values[name]}
