"""Shapley values of a picture's regions, for a model that can only be called."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.ndimage import gaussian_filter

from howcome.core.errors import MissingExtra
from howcome.explainers.coalitions import Game, shapley
from howcome.explainers.deep.places import blurred, hidden
from howcome.models.deep.pictures import resized

WORKING_SIZE = 64
COARSE = 6
FINE = 5
ROUNDS = 2

Lead = Callable[[Sequence[np.ndarray]], np.ndarray]


def superpixels(picture: np.ndarray, count: int, within: np.ndarray | None = None) -> np.ndarray:
    """Numbered from 1, with 0 outside `within`."""
    try:
        from skimage.segmentation import slic
    except ImportError:
        raise MissingExtra("Finding a picture's regions", "deep") from None
    small = resized(picture, WORKING_SIZE, WORKING_SIZE)
    mask = np.ones(small.shape[:2], dtype=bool) if within is None else _scaled(within, small.shape)
    return _scaled(slic(small, count, compactness=40, sigma=1, mask=mask, max_num_iter=5), picture.shape)


def region_heat(picture: np.ndarray, lead: Lead) -> np.ndarray:
    """Shares the lead among a few large regions, and then again among the parts of those that got most."""
    backdrop, rng = blurred(picture), np.random.default_rng(0)
    heat, within = np.zeros(picture.shape[:2]), np.ones(picture.shape[:2], dtype=bool)
    for count in (COARSE, *[FINE] * (ROUNDS - 1)):
        parts = superpixels(picture, count, within)
        masks = np.array([parts == part for part in np.unique(parts[parts > 0])])

        def value(shown: np.ndarray, masks: np.ndarray = masks) -> np.ndarray:
            return lead([hidden(picture, masks[~row].any(axis=0), backdrop) for row in shown])

        sizes = shapley(Game.against_one(value, len(masks)), rng).sizes
        density = sizes / masks.mean(axis=(1, 2))
        heat += np.tensordot(density, masks, 1)
        within = masks[np.argsort(-density)[:2]].any(axis=0)
    return gaussian_filter(heat, len(picture) / 20)


def _scaled(cells: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    rows, columns = ((np.arange(new) * 2 + 1) * old // (2 * new) for old, new in zip(cells.shape, shape, strict=False))
    return cells[np.ix_(rows, columns)]
