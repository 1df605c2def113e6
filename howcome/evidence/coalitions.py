"""Shapley values of any game in which players are switched, one by one, from a background to the case.

They are estimated from walks. Three things save model calls: guesses with a known mean take most of the noise away,
backgrounds that matter more are drawn more often, and after a pilot each player is measured only on as many walks as
its own noise calls for.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import comb

import numpy as np

from howcome.evidence.scales import PLAIN, Scale
from howcome.evidence.walks import Asking, Value, Walks, answered, without_rounding_noise

ERROR = 0.05
PILOT_ROWS = 1800
PILOT_WALKS = 24
MOST_ROWS = 50_000
EXACT_ROWS = 3_000
MOST_ROUNDS = 4
RIDGE = 5
GOLDEN = (5**0.5 - 1) / 2


@dataclass(frozen=True, kw_only=True)
class Setup:
    """Arrays have one line for each player, and one column for each background or coalition."""

    full: np.ndarray
    """Each background's value with every player switched."""
    empty: np.ndarray
    """Each background's value with none switched."""
    differs: np.ndarray
    """False where a background already agrees with the case, so that a switch changes nothing."""
    weights: np.ndarray
    """Each background's share. They add up to 1."""
    guesses: np.ndarray | None = None
    """One or more guesses, stacked, at each player's value against each background alone."""
    scale: Scale = PLAIN
    """The scale on which the players' effects come nearest to adding up."""
    total: float | None = None
    """Where the backgrounds are a sample: the mean of `full - empty` over all that they were drawn from."""
    unsampled: float = 0
    """For such a sample, 1/size - 1/population."""


@dataclass(frozen=True, kw_only=True)
class Game(Setup):
    value: Value

    @classmethod
    def against_one(cls, value: Callable[[np.ndarray], np.ndarray], players: int) -> "Game":
        """A game with a single background, such as a blurred image. `value` takes one coalition a row."""
        empty, full = value(np.array([[False] * players, [True] * players]))
        return cls(
            value=lambda _, coalitions: value(coalitions.T),
            full=np.array([full], dtype=float),
            empty=np.array([empty], dtype=float),
            differs=np.ones((players, 1), dtype=bool),
            weights=np.ones(1),
        )


@dataclass(frozen=True)
class Shares:
    """They add up to the game's total."""

    sizes: np.ndarray
    errors: np.ndarray
    exact: bool


def shapley(game: Game, rng: np.random.Generator, *, error: float = ERROR, most_rows: int = MOST_ROWS) -> Shares:
    """Samples until the standard errors' norm is `error` of the values' norm, or about `most_rows` rows are spent."""
    return answered(playing(game, rng, error=error, most_rows=most_rows), game.value)


def playing(
    game: Setup, rng: np.random.Generator, *, error: float = ERROR, most_rows: int = MOST_ROWS
) -> Asking[Shares]:
    """As `shapley`, but the caller answers for the game's value."""
    if np.exp2(game.differs.sum(axis=0).clip(max=64)).sum() <= min(EXACT_ROWS, most_rows):
        sizes, spread = yield from _enumerated(game)
        variances = np.zeros_like(sizes)
    else:
        sizes, variances, spread = yield from _sampled(game, rng, error, most_rows)
    return _shares(game, sizes, variances + game.unsampled * spread)


def least_size(values: np.ndarray, weights: np.ndarray) -> float:
    """Where the effects all but cancel out, a small share of their size would take for ever to reach."""
    return 0.1 * np.sqrt(weights @ np.square(values - weights @ values))


def adding_up(sizes: np.ndarray, variances: np.ndarray, total: float, *last_resorts: np.ndarray) -> np.ndarray:
    """Gives what is missing from the known total to the players whose estimates are least sure."""
    doubt = next((each for each in (variances, np.abs(sizes), *last_resorts) if each.any()), None)
    return sizes if doubt is None else sizes + (total - sizes.sum()) * doubt / doubt.sum()


def _enumerated(game: Setup) -> Asking[tuple[np.ndarray, np.ndarray]]:
    """Exact values from every coalition, and their variance between backgrounds."""
    players, lengths = len(game.differs), game.differs.sum(axis=0)
    groups = [(length, np.flatnonzero(lengths == length)) for length in np.unique(lengths[lengths > 0])]
    subsets = {length: np.arange(1 << length)[:, None] >> np.arange(length) & 1 for length, _ in groups}
    backgrounds, coalitions = [np.empty(0, dtype=int)], [np.empty((0, players), dtype=bool)]
    for length, rows in groups:
        switched = np.zeros((1 << length, len(rows), players), dtype=bool)
        switched[:, game.differs[:, rows].T] = np.tile(subsets[length], len(rows))
        coalitions.append(switched.reshape(-1, players))
        backgrounds.append(np.tile(rows, 1 << length))
    values = (yield np.concatenate(backgrounds), np.vstack(coalitions).T) if groups else np.empty(0)
    each = np.zeros(game.differs.T.shape)
    for length, rows in groups:
        own, values = np.split(values, [len(rows) << length])
        member = subsets[length]
        shares = np.array([1 / (length * comb(length - 1, others)) for others in range(length)])
        signed = (2 * member - 1) * shares[member.sum(axis=1, keepdims=True) - member]
        each[game.differs.T & (lengths == length)[:, None]] = (own.reshape(-1, len(rows)).T @ signed).ravel()
    each = without_rounding_noise(each, np.append(game.empty, game.full))
    sizes = game.weights @ each
    return sizes, game.weights @ np.square(each - sizes)


def _sampled(
    game: Setup, rng: np.random.Generator, error: float, most_rows: int
) -> Asking[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Estimates, their variances, and the variance between backgrounds."""
    sample = _Sample(game, rng)
    least = least_size(game.empty, game.weights)
    rows_a_walk = 2 * max(sample.differs.sum(), 1)
    pilot = max(3, int(min(max(PILOT_WALKS, PILOT_ROWS / rows_a_walk), most_rows / 3 / rows_a_walk)))
    more = np.full(len(game.differs), pilot)
    for _ in range(MOST_ROUNDS):
        yield from sample.extend(more)
        sizes, noise = _corrected(sample.steps * sample.worth, sample.controls, sample.measured)
        counts = sample.measured.sum(axis=1)
        allowed = np.square(error * max(float(np.linalg.norm(sizes)), least))
        if (noise / counts).sum() <= allowed:
            break
        more = _allotted(noise, counts, allowed, sample.differs, most_rows - sample.rows)
        if not more.any():
            break
    spread = (np.square(sample.steps - sizes[:, None]) * sample.worth * sample.measured).sum(axis=1) / counts
    return sizes, noise / counts, spread


class _Sample:
    """The walks so far, as players by walks."""

    def __init__(self, game: Setup, rng: np.random.Generator) -> None:
        self._game, self._rng, self._shift = game, rng, rng.random()
        self._guesses = np.zeros((1, *game.differs.shape)) if game.guesses is None else game.guesses
        self._guessed = self._guesses @ game.weights
        self._chances = _chances(game, self._guesses[0])
        self.differs = np.einsum("jb,b->j", game.differs, self._chances)
        """How often each player has a step to make."""
        self.steps = np.empty((len(game.differs), 0))
        self.measured = np.empty(self.steps.shape, dtype=bool)
        self.controls = np.empty((len(self._guesses) + 1, *self.steps.shape))
        """Control variates: the parts of each step's noise that can be foreseen. Each averages zero."""
        self.worth = np.empty(0)
        """Makes up for how often each walk's background is drawn."""
        self.rows = 0

    def extend(self, more: np.ndarray) -> Asking[None]:
        game, new, edges = self._game, np.arange(more.max()), self._chances.cumsum()
        # Any run of this sequence is evenly spread, so every player's own walks are stratified.
        rows = np.searchsorted(edges, (self._shift + (len(self.worth) + new) * GOLDEN) % 1 * edges[-1])
        measured, ends = new < more[:, None], (game.empty[rows], game.full[rows])
        walks = Walks(ends, game.differs[:, rows], self._rng.random(measured.shape), measured)
        steps = yield from walks.steps(rows)
        worth, guesses = game.weights[rows] / self._chances[rows], self._guesses[:, :, rows]
        by_background = (guesses * worth - self._guessed[:, :, None]) / len(guesses)
        by_order = walks.luck(game.scale, guesses.mean(axis=0) / game.scale.slope(*ends[::-1])) * worth
        self.controls = np.dstack([self.controls, np.vstack([by_background, by_order[None]])])
        self.steps, self.measured = np.hstack([self.steps, steps]), np.hstack([self.measured, measured])
        self.worth = np.append(self.worth, worth)
        self.rows += walks.rows


def _chances(game: Setup, guess: np.ndarray) -> np.ndarray:
    """How often to draw each background: more often where its steps are likely to be large."""
    size = np.sqrt(np.einsum("jb,jb->b", guess, guess) + np.square(game.full - game.empty) / 4)
    chances = game.weights * (size + (0.3 * game.weights @ size or 1))
    return chances / chances.sum()


def _corrected(steps: np.ndarray, controls: np.ndarray, measured: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each player's mean step less what the guesses' own sampling error explains, and the variance of one step.

    The guesses are first taken at face value. A ridge regression then adjusts them as far as the walks bear out.
    """
    counts = measured.sum(axis=1)
    controls = controls.transpose(1, 0, 2) * measured[:, None]
    left = steps - controls.sum(axis=1)
    mean_left, mean_control = left.sum(axis=1) / counts, controls.sum(axis=2) / counts[:, None]
    left = (left - mean_left[:, None]) * measured
    controls = (controls - mean_control[:, :, None]) * measured[:, None]
    ridge = np.square(left).sum(axis=1) / counts * RIDGE + 1e-12 * np.square(controls).sum(axis=(1, 2)) + 1e-300
    gram = controls @ controls.transpose(0, 2, 1) + ridge[:, None, None] * np.eye(controls.shape[1])
    influence = np.linalg.solve(gram, controls)
    slopes = np.einsum("jkw,jw->jk", influence, left)
    leverage = np.einsum("jkw,jkw->jw", influence, controls) + 1 / counts[:, None]
    # Leave-one-out residuals, as those of a fit to a few walks flatter it.
    residuals = (left - np.einsum("jk,jkw->jw", slopes, controls)) / (1 - leverage.clip(max=0.9))
    return mean_left - (slopes * mean_control).sum(axis=1), np.square(residuals).sum(axis=1) / counts


def _allotted(noise: np.ndarray, counts: np.ndarray, allowed: float, differs: np.ndarray, rows: int) -> np.ndarray:
    """How many more walks each player needs: Neyman's allocation, within the rows that are left."""
    # Steps that are seldom large make a pilot understate a player's noise more often than not.
    deviation = np.sqrt(noise / differs.clip(min=0.01))
    wanted = np.maximum(counts, 1.15 * deviation * (deviation * differs).sum() / allowed)
    more = wanted - counts
    cost = min(4 * more @ differs, 2 * more.max() * differs.sum())
    return (more * min(1, max(rows, 0) / max(cost, 1))).round().astype(int)


def _shares(game: Setup, sizes: np.ndarray, variances: np.ndarray) -> Shares:
    total = game.weights @ (game.full - game.empty) if game.total is None else game.total
    tiny = 1e-9 * max(np.abs(sizes).sum(), np.ptp(game.empty))
    exact = bool(abs(total - sizes.sum()) <= tiny and variances.sum() <= tiny**2)
    if sizes.any() or not exact:
        sizes = adding_up(sizes, variances, total, game.differs @ game.weights)
    return Shares(sizes, np.zeros_like(sizes) if exact else np.sqrt(variances), exact)
