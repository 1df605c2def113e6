"""Where in a picture the model looked. Whatever the method, the part is then hidden and the model run again."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from howcome.core.claims.decision import output_of
from howcome.kinds.deep.claims import Region, Removal, StandIn
from howcome.kinds.deep.evidence.forward_pass import KEPT, ForwardPass
from howcome.kinds.deep.evidence.gradcam import heat_in
from howcome.kinds.deep.evidence.places import box_of, hidden, hottest, place_of
from howcome.kinds.deep.evidence.regions import region_heat
from howcome.kinds.deep.evidence.surrogate import surrogate_heat
from howcome.kinds.deep.model.pictures import resized

MAIN_SHARE = 0.25
EVEN = 0.36
"""Where the main quarter holds less of the heat than this, the heat has no one place."""
BLANK = 1e-12
SHARES_TRIED = (0.1, 0.25, 0.5, 0.75)


@dataclass(frozen=True)
class Where:
    heat: np.ndarray | None
    """As large as the picture. None where no part of it counts for more than another."""
    region: Region | None
    stand_in: StandIn | None = None


@lru_cache(KEPT)
def where(run: ForwardPass) -> Where:
    stand_in, method, layer, heat = _map(run)
    if np.ptp(heat) < BLANK:
        return Where(None, None, stand_in)
    heat = resized(heat, *run.item.shape[:2])
    mask = hottest(heat, MAIN_SHARE)
    logits = run.model.network.logits([hidden(run.item, mask)])[0]
    region = Region(
        place="all over" if _is_even(heat, mask) else place_of(mask * (heat - heat[mask].min() + BLANK)),
        box=box_of(mask),
        area=float(mask.mean()),
        method=method,
        layer=layer,
        probability_without=run.chance(logits),
        label_without=str(run.model.result_from(logits).label),
    )
    return Where(heat, region, stand_in)


def _is_even(heat: np.ndarray, mask: np.ndarray) -> bool:
    return bool(0 < heat[mask].sum() < EVEN * heat.clip(0).sum())


def least_to_hide(run: ForwardPass, heat: np.ndarray, goal: str | None) -> tuple[Removal, np.ndarray]:
    """The first of a few growing parts whose hiding gives another class, or `goal`. Failing that, the largest."""
    masks = [hottest(heat, share) for share in SHARES_TRIED]
    logits = run.model.network.logits([hidden(run.item, mask) for mask in masks])
    at, result = run.first_to_change(logits, goal)
    place, area = place_of(masks[at] * 1.0), float(masks[at].mean())
    return Removal(places=(place,), area=area, **output_of(result)), masks[at]


def _map(run: ForwardPass) -> tuple[StandIn | None, Any, str | None, np.ndarray]:
    """Of two convolutional stages the last is best, and of three blocks the middle one, unless its map is blank."""
    if trace := run.trace:
        layers = run.model.spec.layers
        maps = [(layer, heat_in(trace, layer)) for layer in (layers[len(layers) // 2], *layers[::-1])]
        return None, "grad-cam", *next((found for found in maps if np.ptp(found[1]) >= BLANK), maps[0])
    stand_in, heat = surrogate_heat(run)
    if heat is not None:
        return stand_in, "surrogate", None, heat
    network = run.model.network
    return stand_in, "shapley", None, region_heat(run.item, lambda some: run.lead(network.logits(some)))
