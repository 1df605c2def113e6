"""Shapley values of a picture's regions, for a model that can only be called.

A game among a hundred superpixels would take thousands of calls. So a few small games are played exactly, each among
teams of superpixels, and a Gaussian process shares the teams' values among their members: those that lie close and look
alike are taken to count alike. Each game's teams are drawn along what is still least known.
"""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.ndimage import gaussian_filter
from scipy.spatial.distance import cdist

from howcome.core.errors import MissingExtra
from howcome.kinds.deep.evidence.games import coalitions_of, exact_values
from howcome.kinds.deep.evidence.places import blurred, coordinates, hidden
from howcome.kinds.deep.model.pictures import resized

try:
    from skimage.color import rgb2lab
    from skimage.segmentation import slic
except ImportError:
    raise MissingExtra("Finding a picture's regions", "deep") from None

WORKING_SIZE = 112
SUPERPIXELS = 120
TEAMS = 3
GAMES = 13
"""Each costs 2 ** TEAMS - 2 calls."""
DRAWS = 8
NEAR, FAR = 0.1, 0.4
"""As shares of the picture's side."""
LIKE_COLOUR = 25
"""In CIELAB."""
NOISE = 0.035
"""How far a team's value strays from the sum of its members', beside the spread expected of those."""

Lead = Callable[[Sequence[np.ndarray]], np.ndarray]


def superpixels(picture: np.ndarray, count: int, compactness: float) -> np.ndarray:
    """Numbered from 0."""
    small = resized(picture, WORKING_SIZE, WORKING_SIZE)
    cells = slic(small, count, compactness=compactness, sigma=1, max_num_iter=5, start_label=0)
    rows, columns = ((np.arange(side) * 2 + 1) * WORKING_SIZE // (2 * side) for side in picture.shape[:2])
    return np.unique(cells[np.ix_(rows, columns)], return_inverse=True)[1].reshape(picture.shape[:2])


def region_heat(picture: np.ndarray, lead: Lead) -> np.ndarray:
    """Each pixel's part of the lead over the picture blurred. All zeros where no blurring moves the model."""
    backdrop, parts, rng = blurred(picture), superpixels(picture, SUPERPIXELS, 20), np.random.default_rng(0)
    sizes = np.bincount(parts.ravel())
    usual, prior = _prior(picture, backdrop, parts, sizes)
    empty, full = lead([backdrop, picture])
    played, values, moved, covariance = np.empty((0, len(sizes))), np.empty(0), full != empty, prior
    for _ in range(GAMES):
        teams = _teams(covariance, sizes / parts.size, rng)
        leads = lead([hidden(picture, ~shown[parts], backdrop) for shown in coalitions_of(TEAMS)[1:-1] @ teams])
        played, values = np.vstack([played, teams]), np.append(values, exact_values(np.r_[empty, leads, full]))
        mean, covariance = _given(played, values, (full - empty) * usual, prior)
        moved |= (leads != full).any()
    return gaussian_filter((mean / sizes)[parts] * moved, len(picture) / 45)


def _given(
    teams: np.ndarray, values: np.ndarray, mean: np.ndarray, covariance: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The mean and covariance of the superpixels' values, once the teams' are known."""
    shared = teams @ covariance
    gain = np.linalg.solve(shared @ teams.T + NOISE**2 * np.eye(len(teams)), shared).T
    return mean + gain @ (values - teams @ mean), covariance - gain @ shared


def _prior(
    picture: np.ndarray, backdrop: np.ndarray, parts: np.ndarray, sizes: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Shares and their covariance, before any call. What blurring hardly changes can hardly move the model."""

    def means(layers: Sequence[np.ndarray]) -> np.ndarray:
        return np.column_stack([np.bincount(parts.ravel(), layer.ravel()) / sizes for layer in layers])

    places, colours = means(coordinates(parts.shape)), rgb2lab(means(list(picture.transpose(2, 0, 1))) / 255)
    usual = sizes * np.sqrt(means(list(np.abs(picture - backdrop.astype(int)).transpose(2, 0, 1))).mean(axis=1) + 1e-3)
    usual /= usual.sum()
    apart, unlike = (cdist(points, points, "sqeuclidean") for points in (places, colours))
    near, far = (np.exp(-apart / (2 * reach**2)) for reach in (NEAR, FAR))
    alike = np.exp(-unlike / (2 * LIKE_COLOUR**2))
    return usual, np.outer(usual, usual) * (near * (1 + alike) / 2 + 0.3 * far * alike + 0.15 * np.eye(len(sizes)))


def _teams(covariance: np.ndarray, areas: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Teams by superpixels, of equal area: the bands of a random map of what is unknown. Of a few, the most telling."""
    unknown = covariance / np.outer(areas, areas)
    maps = np.linalg.cholesky(unknown + 1e-6 * np.eye(len(areas))) @ rng.standard_normal((len(areas), DRAWS))
    below = areas @ (maps.T[:, :, None] < maps.T[:, None, :]) + areas / 2
    options = (below * TEAMS).astype(int)[:, None] == np.arange(TEAMS)[:, None]
    shared = options @ covariance
    told = (shared**2 / areas).sum(axis=2) / ((shared * options).sum(axis=2) + NOISE**2)
    return options[told.sum(axis=1).argmax()]
