"""Working out what a bare classifier takes and gives: its file seldom says."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from pathlib import Path

import numpy as np

from howcome.core.card import Part
from howcome.core.errors import HowcomeError
from howcome.core.typed_yaml import read_typed
from howcome.kinds.deep.model.folders import Entry, item_of, sample, typed_in
from howcome.kinds.deep.model.networks import Feed, Item, Network, OnnxNetwork, Spec, log_odds
from howcome.models.cells import failing_clearly

SETTINGS = "model.yml"
TRIED = 32
USUAL_SIZE = (224, 224)
LARGEST_NATIVE = 512
CLEARLY_BETTER = 0.2
"""By how much another size must beat the pictures' own."""
SCALINGS = (
    ((0.485, 0.456, 0.406), (0.229, 0.224, 0.225)),
    ((0.0,), (1.0,)),
    ((0.5,), (0.5,)),
    ((0.0,), (1 / 255,)),
)
"""Means and deviations: ImageNet's, 0 to 1, −1 to 1, and 0 to 255."""


class Stated(Part):
    """What model.yml, among the cases, may say."""

    classes: tuple[str, ...] = ()
    size: int | tuple[int, int] | None = None
    mean: float | tuple[float, float, float] | None = None
    std: float | tuple[float, float, float] | None = None


def stated_in(folder: Path | None) -> Stated:
    return read_typed(Stated, path) if folder and (path := typed_in(folder, SETTINGS)) else Stated()


def fitted(network: Network, entries: Sequence[Entry], stated: Stated) -> Spec:
    """Of the ways to feed the model that run, the one under which it agrees best with the cases' labels."""
    if not entries:
        raise HowcomeError("This model needs its cases. Pass their folder with --data.")
    bare, tried = network.spec, sample(entries, TRIED)
    labels = sorted({entry.label for entry in entries if entry.label})
    fits: list[tuple[float, Spec]] = []
    faults = []
    for feed in _feeds(network, tried, stated):
        network.spec = bare.changed(feed=feed)
        try:
            known, items = _seen(tried, network)
            network.spec = _with_outputs(network, items, stated.classes or bare.classes, labels)
        except HowcomeError as error:
            faults.append(error)
            continue
        resizes = bool(fits) and feed.size != fits[0][1].feed.size
        fits.append((_agreement(network, known, items) - CLEARLY_BETTER * resizes, network.spec))
    if not fits:
        hint = f" If it takes another size or scale, say so in {SETTINGS} among the cases."
        raise HowcomeError(f"{faults[0]}{hint * (bare.medium == 'image')}")
    agreement, spec = max(fits, key=lambda fit: fit[0])
    if agreement == 0 and len({(fit.feed.mean, fit.feed.std) for _, fit in fits}) > 1:
        raise HowcomeError(
            "The model doesn't say how its pixels are scaled, and no subfolder is named after one of its classes, to "
            f'check by. Put a {SETTINGS} among the cases, with "{{mean: 0, std: 1}}" for pixels from 0 to 1, or '
            '"{mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225]}" for ImageNet\'s scaling.'
        )
    return spec


def _seen(entries: Sequence[Entry], network: Network) -> tuple[list[Entry], list[Item]]:
    known, items = [], []
    for entry in entries:
        with suppress(HowcomeError):
            items.append(item_of(entry, network))
            known.append(entry)
    return known, items or [item_of(entries[0], network)]


def _feeds(network: Network, entries: Sequence[Entry], stated: Stated) -> Iterator[Feed]:
    if network.spec.medium == "text":
        yield Feed()
        return
    sizes = [(stated.size,) * 2 if isinstance(stated.size, int) else stated.size] if stated.size else _sizes(entries)
    if network.spec.source == "function":
        yield Feed(size=sizes[0])
        return
    layouts = [(False, False), (True, False)]
    if isinstance(network, OnnxNetwork) and len(shape := network.inputs[0].shape) == 4:
        last = shape[3] in (1, 3)
        layouts, size = [(shape[3 if last else 1] == 1, last)], tuple(shape[1:3] if last else shape[2:])
        sizes = [size] if all(isinstance(side, int) for side in size) else sizes
    told = (tuple(np.atleast_1d(stated.mean or 0.0)), tuple(np.atleast_1d(stated.std or 1.0)))
    scalings = SCALINGS if stated.mean is None and stated.std is None else (told,)
    for size, (grey, last), (mean, std) in product(sizes, layouts, scalings):
        if not grey or len(mean) == len(std) == 1:
            yield Feed(size=size, mean=mean, std=std, grey=grey, channels_last=last)


def _sizes(entries: Sequence[Entry]) -> list[tuple[int, int]]:
    """Small pictures that are all of one size were most likely made for the model."""
    from howcome.kinds.deep.model.pictures import read_picture

    sizes: Counter[tuple[int, int]] = Counter()
    for entry in entries:
        with suppress(HowcomeError):
            sizes[read_picture(Path(entry.source)).size[::-1]] += 1
    native = [size for size, count in sizes.items() if count > 0.8 * sizes.total() and max(size) <= LARGEST_NATIVE]
    return list(dict.fromkeys([*native, USUAL_SIZE]))


def _with_outputs(network: Network, items: Sequence[Item], classes: Sequence[str], labels: Sequence[str]) -> Spec:
    with failing_clearly():
        given = np.concatenate([network.outputs([item]) for item in items])
    if given.dtype.kind == "O" and isinstance(given.flat[0], dict):
        raise HowcomeError(
            "The model gives a dict for each case. Have it give a label, or a row of the classes' scores."
        )
    if given.ndim == 1 and given.dtype.kind in "USOib":
        found = classes or sorted({*map(str, given), *(labels if given.dtype.kind in "USO" else ())})
        return network.spec.changed(gives="labels", classes=found)
    if len(given) != len(items) or sum(side > 1 for side in given.shape[1:]) > 1 or given.dtype.kind != "f":
        raise HowcomeError(f"The model is no classifier: for one case it gives an array of shape {given.shape[1:]}.")
    given = given.reshape(len(items), -1)
    count = max(2, given.shape[1])
    if classes and len(classes) != count:
        raise HowcomeError(f"The model gives {count} classes, but {len(classes)} are named.")
    adds_up = given.shape[1] == 1 or np.allclose(given.sum(axis=1), 1, atol=1e-3)
    gives = "probabilities" if adds_up and given.min() >= 0 and given.max() <= 1 else "logits"
    return network.spec.changed(gives=gives, classes=classes or (labels if len(labels) == count else range(count)))


def _agreement(network: Network, entries: Sequence[Entry], items: Sequence[Item]) -> float:
    """The share that it gets right. Between equals, ways that leave it surer of the right class come a little ahead."""
    classes = network.spec.classes
    known = [at for at, entry in enumerate(entries) if entry.label in classes]
    if not known:
        return 0.0
    logits = network.logits([items[at] for at in known])
    truth = [classes.index(str(entries[at].label)) for at in known]
    margins = np.array([log_odds(row, label) for row, label in zip(logits, truth, strict=True)])
    return float(1 + np.mean(logits.argmax(axis=1) == truth) + 0.01 * np.tanh(margins / 2).mean())
