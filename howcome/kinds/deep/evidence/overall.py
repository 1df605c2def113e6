"""What concepts do for the model as a whole. All of it comes from the survey, with no call to the model."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from howcome.core.claims.decision import Relevance
from howcome.core.question import Condition
from howcome.evidence.coalitions import Game, shapley
from howcome.evidence.relations import FEWEST_ROWS, relation_between, wilson_interval
from howcome.kinds.deep.claims import Alike, Completeness, Tcav
from howcome.kinds.deep.evidence.forward_pass import ForwardPass
from howcome.kinds.deep.model.model import DeepModel
from howcome.kinds.deep.model.survey import CASES, RANDOM

FEWEST_OF_A_CLASS = 5
FOLDS = 5
RIDGE = 1e-3


def common_classes(model: DeepModel) -> list[int]:
    """Those that enough of the surveyed cases get, the commonest first."""
    counts = Counter(model.surveyed_classes[: len(model.survey.ids)].tolist())
    return [place for place, count in counts.most_common() if count >= FEWEST_OF_A_CLASS]


def tcav(model: DeepModel, label: str) -> list[Tcav]:
    """For each concept that was learned, the most often found first. Empty where too few cases get the class."""
    survey, vectors, place = model.survey, model.vectors, model.classes.index(label)
    rows = np.flatnonzero(survey.predicted[: len(survey.ids)] == place)
    if vectors is None or len(rows) < FEWEST_OF_A_CLASS:
        return []
    gradients = survey.gradients[vectors.layer][rows]
    scores = [
        Tcav(
            concept=vector.name,
            label=label,
            score=float(np.mean(gradients @ vector.direction > 0)),
            cases=len(rows),
            p_value=float(vector.p_value(gradients.mean(axis=0))),
            found_in=float(np.mean(vector.held_out[rows] >= vector.least)),
        )
        for vector in vectors.learned
    ]
    return sorted(scores, key=lambda claim: -claim.found_in * claim.score)


def leans_on(model: DeepModel, claim: Tcav) -> bool:
    significant = model.vectors is not None and claim.p_value < model.vectors.significance
    return significant and claim.score > 0.5 and claim.found_in >= 0.2


def completeness(model: DeepModel) -> Completeness | None:
    """ConceptSHAP (Yeh et al. 2020): how well the model's choices can be told from the concepts' amounts alone.

    Rare classes count as one. The teller is linear and cross-validated, and every class weighs the same.
    """
    rows, common = np.isin(model.survey.groups, [CASES, RANDOM]), common_classes(model)
    choices = np.where(np.isin(model.surveyed_classes[rows], common), model.surveyed_classes[rows], -1)
    classes = [place for place, count in Counter(choices.tolist()).items() if count >= FEWEST_OF_A_CLASS]
    if model.vectors is None or not (learned := model.vectors.learned) or len(classes) < 2:
        return None
    kept = np.isin(choices, classes)
    amounts = np.column_stack([vector.held_out[rows][kept] for vector in learned])
    wanted = choices[kept, None] == np.array(classes)

    def value(coalitions: np.ndarray) -> np.ndarray:
        return np.array([_told_right(amounts[:, used], wanted) if used.any() else 0.0 for used in coalitions])

    shares = shapley(Game.against_one(value, len(learned)), np.random.default_rng(0), most_rows=1100).sizes
    ranked = {learned[at].name: float(shares[at]) for at in np.argsort(-shares)}
    return Completeness(value=_told_right(amounts, wanted), shares=ranked, items=len(amounts))


def _told_right(amounts: np.ndarray, wanted: np.ndarray) -> float:
    """Balanced accuracy of a linear discriminant, from 0 at chance to 1."""
    folds, right = (wanted.cumsum(axis=0) * wanted).sum(axis=1) % FOLDS, np.zeros(len(wanted))
    for fold in range(FOLDS):
        seen = folds != fold
        means = wanted[seen].T @ amounts[seen] / wanted[seen].sum(axis=0)[:, None]
        within = amounts[seen] - wanted[seen] @ means
        slopes = np.linalg.solve(within.T @ within / len(within) + RIDGE * np.eye(amounts.shape[1]), means.T)
        told = (amounts[~seen] @ slopes - (means.T * slopes).sum(axis=0) / 2).argmax(axis=1)
        right[~seen] = told == wanted[~seen].argmax(axis=1)
    chance = 1 / wanted.shape[1]
    return max(0.0, float((np.mean(right @ wanted / wanted.sum(axis=0)) - chance) / (1 - chance)))


def relevance(model: DeepModel, concept: str, label: str) -> Relevance | None:
    """Over the cases, the examples and the random items: how often those with the concept get the class."""
    assert model.vectors is not None
    vector = next(vector for vector in model.vectors.all if vector.name == concept)
    present, gets = vector.held_out >= vector.least, model.surveyed_classes == model.classes.index(label)
    # Where hardly any get the class, the rates would only show what the survey happens to hold.
    if min(present.sum(), (~present).sum(), gets.sum()) < FEWEST_ROWS:
        return None
    low, high = wilson_interval(gets[present])
    return Relevance(
        relation=relation_between(gets[present], gets[~present]),
        conditions=(Condition(concept, "=", 1),),
        label=label,
        above=True,
        rows=int(present.sum()),
        rate=float(gets[present].mean()),
        low=low,
        high=high,
        others_rate=float(gets[~present].mean()),
    )


def most_alike(run: ForwardPass, among: Sequence[str], most: int) -> list[Alike]:
    """By the cosine of their activations in the last layer, around the survey's mean."""
    assert run.trace is not None
    model, layer = run.model, run.model.spec.layers[-1]
    rows = np.flatnonzero(np.isin(model.survey.ids, among))
    if not len(rows):
        return []
    centre = model.survey.activations[layer].mean(axis=0)
    others, own = (
        model.survey.activations[layer][rows] - centre,
        run.trace.layers[layer].activations[0].mean(0) - centre,
    )
    cosines = others @ own / (np.linalg.norm(others, axis=1) * np.linalg.norm(own) + 1e-12)
    return [
        Alike(
            case=(id := str(model.survey.ids[rows[at]])),
            label=model.classes[model.surveyed_classes[rows[at]]],
            similarity=float(cosines[at]),
            text=model.item(model.case(id)) if model.kind == "text" else None,
        )
        for at in np.argsort(-cosines)[:most]
    ]
