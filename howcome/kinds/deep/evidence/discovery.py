"""Finding concepts where none are given: ACE (Ghorbani et al. 2019).

Pictures are cut into patches, and the patches are clustered by what the model makes of them.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.kinds.deep.evidence.overall import common_classes
from howcome.kinds.deep.evidence.regions import superpixels
from howcome.kinds.deep.model.drafting import concept_column
from howcome.kinds.deep.model.folders import sample
from howcome.kinds.deep.model.intake import EXAMPLES_USED, FEWEST_EXAMPLES, RANDOM_USED
from howcome.kinds.deep.model.model import DeepModel
from howcome.kinds.deep.model.networks import Item
from howcome.kinds.deep.model.survey import RANDOM, Survey

PICTURES = 48
SCALES = (3, 6)
"""Patches to a picture."""
FEWEST_PICTURES = 4
"""A cluster from fewer is one picture's quirk, not a concept."""


def with_found_concepts(
    model: DeepModel, most: int, label: str | None = None
) -> tuple[DeepModel, dict[str, list[Item]]]:
    """A draft of the next version, and each new concept's patches, the most typical first."""
    from sklearn.cluster import KMeans

    if model.kind != "image" or not model.spec.layers:
        raise HowcomeError("Concepts can only be found in an image model that is a torch module or from Hugging Face.")
    cut = [(id, patch) for id in _pictures_to_cut(model, label) for patch in patches(model.item(model.case(id)))]
    if len(cut) < 3 * FEWEST_EXAMPLES:
        raise HowcomeError("There are too few pictures to find concepts in. Add the model again with 10 or more.")
    seen = Survey.of(model.network, [], []).with_examples(model.network, {RANDOM: [patch for _, patch in cut]})
    points = seen.activations[model.spec.layers[-1]]
    points = points / (np.linalg.norm(points, axis=1, keepdims=True) + 1e-12)
    clusters = KMeans(max(2, min(most, len(cut) // (2 * FEWEST_EXAMPLES))), n_init=4, random_state=0).fit(points)
    names = (name for number in count(1) if (name := f"pattern_{number}") not in model.card.columns)
    groups, found = np.full(len(cut), "", dtype=object), {}
    for cluster in np.argsort(-np.bincount(clusters.labels_)):
        rows = np.flatnonzero(clusters.labels_ == cluster)
        rows = rows[np.argsort(clusters.transform(points[rows])[:, cluster])][:EXAMPLES_USED]
        if len(rows) >= FEWEST_EXAMPLES and len({cut[row][0] for row in rows}) >= FEWEST_PICTURES:
            groups[rows] = name = next(names)
            found[name] = [cut[row][1] for row in rows]
    if not found:
        raise HowcomeError("No patches recur across these pictures. Add more, or choose one class with --class.")
    survey = model.survey.joined(replace(seen, groups=groups.astype(str)), np.flatnonzero(groups != ""))
    if RANDOM not in survey.groups:
        survey = survey.joined(seen, np.array(sample(range(len(cut)), RANDOM_USED)))
    draft = model.draft()
    survey.save(draft.folder / "survey.npz")
    draft.card = model.card.changed(columns=model.card.columns | {key: concept_column(key, "image") for key in found})
    return draft, found


def _pictures_to_cut(model: DeepModel, label: str | None) -> list[str]:
    """Those of one class; or else of the common classes, if there are any."""
    ids, classes = model.survey.ids, model.surveyed_classes[: len(model.survey.ids)]
    wanted = common_classes(model) if label is None else [model.classes.index(label)]
    return sample(ids[np.isin(classes, wanted)].tolist() if wanted else ids.tolist(), PICTURES)


def patches(picture: Item) -> Iterator[Item]:
    """Each stays at its own size and place, on the picture's mean colour, since a network's features know scale."""
    for scale in SCALES:
        parts = superpixels(picture, scale, compactness=40)
        for part in np.unique(parts):
            yield np.where((parts == part)[..., None], picture, picture.mean(axis=(0, 1)).astype(np.uint8))
