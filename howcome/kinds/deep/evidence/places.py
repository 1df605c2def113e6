"""Parts of a picture: hiding them, and saying where they are."""

import numpy as np
from scipy.ndimage import gaussian_filter

from howcome.kinds.deep.model.pictures import resized

SMALL = 32
SPREAD_OUT = 0.27
"""The deviation from its centre beyond which a part lies all over. An even spread has 0.29 each way."""
OFF_CENTRE = 0.11


def blurred(picture: np.ndarray) -> np.ndarray:
    """Beyond recognition, and halfway to its mean colour. Grey or black would draw edges of their own."""
    small = gaussian_filter(resized(picture, SMALL, SMALL).astype(np.float32), (3, 3, 0))
    return resized(((small + small.mean(axis=(0, 1))) / 2).round().astype(np.uint8), *picture.shape[:2])


def hidden(picture: np.ndarray, mask: np.ndarray, backdrop: np.ndarray | None = None) -> np.ndarray:
    return np.where(mask[..., None], blurred(picture) if backdrop is None else backdrop, picture)


def hottest(heat: np.ndarray, share: float) -> np.ndarray:
    return heat >= np.quantile(heat, 1 - share)


def mask_of(place: str, shape: tuple[int, ...]) -> np.ndarray:
    """A side is a half, a corner a quarter, and the middle is half as high and wide as the picture."""
    down, across = coordinates(shape)
    middle = (abs(down - 0.5) < 0.25) & (abs(across - 0.5) < 0.25)
    sides = {"top": down < 0.5, "bottom": down > 0.5, "left": across < 0.5, "right": across > 0.5}
    named = {side: mask for side, mask in (sides | {"middle": middle, "edges": ~middle}).items() if side in place}
    masks = list(named.values())
    corner = np.all(masks, axis=0)
    return corner if corner.any() else np.any(masks, axis=0)


def place_of(weights: np.ndarray) -> str:
    """ "top left", "middle", "edges" or "all over"."""
    weights = weights / weights.sum()
    down, across = coordinates(weights.shape)
    row, column = (weights * down).sum(), (weights * across).sum()
    spread = np.sqrt((weights * ((down - row) ** 2 + (across - column) ** 2)).sum() / 2)
    sides = [
        low if centre < 0.5 else high
        for centre, low, high in ((row, "top", "bottom"), (column, "left", "right"))
        if abs(centre - 0.5) > OFF_CENTRE
    ]
    if sides:
        return " ".join(sides)
    if weights[mask_of("middle", weights.shape)].sum() < 0.1:
        return "edges"
    return "all over" if spread > SPREAD_OUT else "middle"


def box_of(mask: np.ndarray) -> tuple[float, float, float, float]:
    (rows,), (columns,) = np.nonzero(mask.any(axis=1)), np.nonzero(mask.any(axis=0))
    ends = np.array([columns[0], rows[0], columns[-1] + 1, rows[-1] + 1]) / np.tile(mask.shape[::-1], 2)
    left, top, right, bottom = ends.round(3).tolist()
    return left, top, right, bottom


def coordinates(shape: tuple[int, ...]) -> tuple[np.ndarray, ...]:
    return tuple(np.meshgrid(*((np.arange(side) + 0.5) / side for side in shape[:2]), indexing="ij"))
