"""A search for cheap sets of moves that reach a goal, in a few calls to the model.

A *plan* is an array with one entry for each column: the number of the choice that it is changed to, or KEEP.
Several plans stand side by side, one to a column of a matrix.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

KEEP = -1
MOST_CHANGES = 8
COARSE_MOVES = 6
FINE_ROWS = 700
LEADING_COLUMNS = 10
BEAM = 8
SHRINK_MOVES = 16
SHRINK_ROUNDS = 3
PRUNE_ROUNDS = 3
PLANS_AT_ONCE = 3
OVERLAP_COST = 1.0


@dataclass(frozen=True)
class Problem:
    costs: np.ndarray
    """Columns by choices. Infinite for a move that isn't allowed. The last choice is KEEP, at no cost."""
    sides: np.ndarray
    """Columns by choices: -1 for a move down, 1 for a move up, and 0 where there is no order."""
    judge: Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
    """For each plan, whether it reaches the goal, and a score that rises on the way there."""
    start: float
    """The score with no change."""
    examples: Callable[[], np.ndarray]
    """Plans that make the case like rows that reach the goal."""


class Search:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._costs = problem.costs
        self._columns = np.arange(len(problem.costs))
        self._gains = np.full(problem.costs.shape, np.nan)
        """What each move does alone, once tried."""
        self._found = np.empty((len(problem.costs), 0), dtype=np.intp)
        self._offered = self._found

    def best(self, most: int) -> np.ndarray:
        """Up to `most` plans that reach the goal, none of which changes all the columns that an earlier one does.

        They are settled a few at a time, so that asking for more never alters the first ones.
        """
        allowed = np.isfinite(self._costs)
        allowed[:, KEEP] = False
        self._try_alone(self._coarse(allowed))
        self._try_alone(self._promising(allowed))
        for _ in range(0, most, PLANS_AT_ONCE):
            self._combine(PLANS_AT_ONCE)
            if not self._found.size:
                self._look_further(allowed)
            for _ in range(SHRINK_ROUNDS):
                if not self._shrink(self._distinct(PLANS_AT_ONCE + 1, MOST_CHANGES)):
                    break
            settled = self._distinct(PLANS_AT_ONCE, MOST_CHANGES)
            self._offered = np.hstack([self._offered, settled])
            if settled.shape[1] < PLANS_AT_ONCE:
                break
        return self._offered[:, :most]

    def _look_further(self, allowed: np.ndarray) -> None:
        """For a model that gives no sign of progress until it flips."""
        self._try_alone(allowed)
        if not self._found.size:
            self._try(self._problem.examples())
            for _ in range(PRUNE_ROUNDS):
                self._prune(self._distinct(2 * PLANS_AT_ONCE))

    def _cost(self, plans: np.ndarray) -> np.ndarray:
        return self._costs[self._columns[:, None], plans].sum(axis=0)

    def _try(self, plans: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        reached, scores = self._problem.judge(plans)
        self._found = np.hstack([self._found, plans[:, reached]])
        return reached, scores

    def _try_alone(self, moves: np.ndarray) -> None:
        columns, choices = np.nonzero(moves & np.isnan(self._gains))
        plans = np.full((len(self._columns), len(columns)), KEEP)
        plans[columns, np.arange(len(columns))] = choices
        self._gains[columns, choices] = self._try(plans)[1] - self._problem.start

    def _coarse(self, allowed: np.ndarray) -> np.ndarray:
        """Every category, and a few numbers on either side that include the farthest."""
        if allowed.sum() <= FINE_ROWS:
            return allowed
        coarse = allowed & (self._problem.sides == 0)
        for side in (-1, 1):
            moves = allowed & (self._problem.sides == side)
            counts = moves.sum(axis=1, keepdims=True).clip(min=1)
            nth = moves[:, ::side].cumsum(axis=1)[:, ::side]
            coarse |= moves & (nth * COARSE_MOVES // counts > (nth - 1) * COARSE_MOVES // counts)
        return coarse

    def _promising(self, allowed: np.ndarray) -> np.ndarray:
        """The untried moves of the columns that have gained most."""
        untried = allowed & np.isnan(self._gains)
        order = np.argsort(-np.nan_to_num(self._gains).max(axis=1), kind="stable")
        untried[order[untried.sum(axis=1)[order].cumsum() > FINE_ROWS]] = False
        return untried

    def _shortlist(self) -> tuple[np.ndarray, np.ndarray]:
        """For each of the columns that gain most, the cheapest moves that give a part, or all, of its best gain."""
        gains = np.nan_to_num(self._gains)
        best = gains.max(axis=1)
        best[self._found[:, (self._found != KEEP).sum(axis=0) == 1].max(axis=1, initial=KEEP) != KEEP] *= 0.5
        leading = np.argsort(-best, kind="stable")[: min(LEADING_COLUMNS, (best > 0).sum())]
        enough = gains[leading] >= np.array([0.3, 0.6, 0.85, 1])[:, None, None] * gains[leading].max(axis=1)[:, None]
        choices = np.where(enough, self._costs[leading], np.inf).argmin(axis=2)
        moves = np.unique(leading * gains.shape[1] + choices)
        return np.divmod(moves, gains.shape[1])

    def _combine(self, most: int) -> None:
        """A beam search that adds one move at a time, for as long as a longer plan could be among the best."""
        columns, choices = self._shortlist()
        beam = np.full((len(self._columns), len(columns)), KEEP)
        beam[columns, np.arange(len(columns))] = choices
        for changes in range(2, MOST_CHANGES + 1):
            best = self._distinct(most)
            limit = self._cost(best).max() if best.shape[1] == most else np.inf
            if best.size and changes > (best != KEEP).sum(axis=0).min() + 1:
                return
            free = beam[columns] == KEEP
            if changes == 2:
                free &= columns[:, None] > columns
            move, parent = np.nonzero(free & (self._costs[columns, choices][:, None] + self._cost(beam) < limit + 1))
            if not len(move):
                return
            plans = beam[:, parent]
            plans[columns[move], np.arange(len(move))] = choices[move]
            reached, scores = self._try(plans)
            beam = self._most_hopeful(plans[:, ~reached], scores[~reached])

    def _most_hopeful(self, plans: np.ndarray, scores: np.ndarray) -> np.ndarray:
        """The plans that come nearest, and those that gain most for their cost."""
        rates = (scores - self._problem.start) / self._cost(plans)
        marks = self._cost(plans) + scores
        chosen = []
        for merit in (scores, rates):
            order = np.argsort(-merit, kind="stable")
            chosen.append(order[np.sort(np.unique(marks[order].round(9), return_index=True)[1])[: BEAM // 2]])
        return plans[:, np.union1d(*chosen)]

    def _shrink(self, plans: np.ndarray) -> bool:
        """Tries each change of each plan smaller, and left out. True if any of those still reaches the goal."""
        trials = [plans[:, :0]]
        for plan in plans.T:
            changed = np.flatnonzero(plan != KEEP).tolist()
            for column in changed:
                smaller = self._smaller(column, plan[column])
                if len(changed) == 1:
                    smaller = smaller[np.isnan(self._gains[column, smaller])]
                    self._gains[column, smaller] = 0
                else:
                    smaller = np.append(smaller[:: len(smaller) // SHRINK_MOVES + 1], KEEP)
                trials.append(np.repeat(plan[:, None], len(smaller), axis=1))
                trials[-1][column] = smaller
        return bool(self._try(np.hstack(trials))[0].any())

    def _smaller(self, column: int, choice: int) -> np.ndarray:
        costs, sides = self._costs[column, :KEEP], self._problem.sides[column, :KEEP]
        return np.flatnonzero((costs < costs[choice]) & (sides == sides[choice]))

    def _prune(self, plans: np.ndarray) -> None:
        """Leaves out more and more of each plan's changes, from the one that is missed least."""
        which, columns = np.nonzero(plans.T != KEEP)
        trials = plans[:, which]
        trials[columns, np.arange(len(columns))] = KEEP
        scores = np.full(plans.shape, np.inf)
        scores[columns, which] = self._try(trials)[1]
        turns = np.argsort(-scores, axis=0, kind="stable").argsort(axis=0)
        self._try(np.where(turns[:, which] <= turns[columns, which], KEEP, plans[:, which]))

    def _distinct(self, most: int, most_changes: float = np.inf) -> np.ndarray:
        """The cheapest plans that are unlike each other, and those offered. One is a single change, if any will do."""
        changed = self._found != KEEP
        counts = changed.sum(axis=0)
        costs = np.where(counts <= most_changes, self._cost(self._found), np.inf)

        def pass_over_the_likes_of(plan: np.ndarray) -> None:
            shared = changed[plan != KEEP].sum(axis=0)
            costs[:] += OVERLAP_COST * shared
            costs[(shared == (plan != KEEP).sum()) | ((shared == counts) & (counts > 1))] = np.inf

        for plan in self._offered.T:
            pass_over_the_likes_of(plan)
        chosen: list[int] = []
        while len(chosen) < most and np.isfinite(costs).any():
            if len(chosen) == most - 1 > 0 and counts[chosen].min() > 1 and np.isfinite(costs[counts == 1]).any():
                costs[counts > 1] = np.inf
            chosen.append(int(costs.argmin()))
            pass_over_the_likes_of(self._found[:, chosen[-1]])
        return self._found[:, chosen]
