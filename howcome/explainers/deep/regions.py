"""Shapley values of a picture's regions, for a model that can only be called."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from scipy.ndimage import gaussian_filter

from howcome.core.errors import MissingExtra
from howcome.explainers.coalitions import Game, shapley
from howcome.explainers.deep.places import blurred, hidden
from howcome.models.deep.pictures import resized

WORKING_SIZE = 64
REGIONS = (6, 5)
"""In each round. Every combination of them is tried, so one more doubles a round's cost."""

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
    """Shares the lead among a few large regions, and then again among the parts of the two that got most.

    Within a region, its share goes to the pixels that hiding changes: the others can't have moved the model.
    """
    backdrop, rng = blurred(picture), np.random.default_rng(0)
    heat, within = np.zeros(picture.shape[:2]), np.ones(picture.shape[:2], dtype=bool)
    known: dict[bytes, float] = {}

    def value(masks: np.ndarray, shown: np.ndarray) -> np.ndarray:
        gone = [masks[~row].any(axis=0) for row in shown]
        keys = [np.packbits(mask).tobytes() for mask in gone]
        if new := {key: mask for key, mask in zip(keys, gone, strict=True) if key not in known}:
            known.update(zip(new, lead([hidden(picture, mask, backdrop) for mask in new.values()]), strict=True))
        return np.array([known[key] for key in keys])

    for count in REGIONS:
        parts = superpixels(picture, count, within)
        masks = np.array([parts == part for part in np.unique(parts[parts > 0])])
        density = shapley(Game.against_one(partial(value, masks), len(masks)), rng).sizes / masks.mean(axis=(1, 2))
        heat += np.tensordot(density, masks, 1)
        within = masks[np.argsort(-density)[:2]].max(axis=0)
    heat, change = gaussian_filter(heat, len(picture) / 20), np.abs(picture - backdrop.astype(float)).mean(axis=2)
    return (heat - min(heat.min(), 0)) * gaussian_filter(change, len(picture) / 45)


def _scaled(cells: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
    rows, columns = ((np.arange(new) * 2 + 1) * old // (2 * new) for old, new in zip(cells.shape, shape, strict=False))
    return cells[np.ix_(rows, columns)]
