"""Concept activation vectors (Kim et al. 2018), and the layer in which to take them."""

from dataclasses import dataclass

import numpy as np
from scipy.special import stdtr

from howcome.kinds.deep.model.networks import Medium
from howcome.kinds.deep.model.survey import CASES, Survey

LEAST_AUC = 0.8
"""Held-out examples must be told from random ones this well, or the folder shows no one thing that the model sees."""
LEAST_AUC_ERRORS = 3.5
"""And by this many standard errors better than chance, which counts where examples are few."""
FALSE_ALARMS = 0.03
LEAST_AMOUNT = 0.1
SIGNIFICANCE = 0.01
AS_DISTINCT = 0.03


@dataclass(frozen=True)
class ConceptVector:
    name: str
    direction: np.ndarray
    """From the mean of the random items to the mean of the examples: what the concept adds to the layer."""
    detector: np.ndarray
    """Tells it from the random items and from the other concepts too, which the direction alone would confuse."""
    offset: float
    least: float
    """The amount from which it counts as present."""
    auc: float
    """Against the random items, each left out of the fit in turn."""
    distinctness: float
    """The same, against the other concepts' examples as well."""
    examples: np.ndarray
    contrast: np.ndarray
    held_out: np.ndarray
    """The amount in each of the survey's rows, by a detector that was not fitted on that row."""

    @property
    def learned(self) -> bool:
        ours, theirs = len(self.examples), len(self.contrast)
        chance_error = np.sqrt((ours + theirs + 1) / (12 * ours * theirs))
        return self.auc >= max(LEAST_AUC, 0.5 + LEAST_AUC_ERRORS * chance_error)

    def amount(self, activations: np.ndarray) -> np.ndarray:
        """0 for a typical random item, and 1 for a typical example."""
        return activations @ self.detector - self.offset

    def p_value(self, gradients: np.ndarray) -> np.ndarray:
        """How often a random set in the examples' place would move the class as much, by Welch's test."""
        ours, theirs = (rows @ gradients.T for rows in (self.examples, self.contrast))
        own, other = (moves.var(axis=0, ddof=1) / len(moves) + 1e-30 for moves in (ours, theirs))
        share = own / (own + other)
        freedom = 1 / (share**2 / (len(ours) - 1) + (1 - share) ** 2 / (len(theirs) - 1))
        return 2 * stdtr(freedom, -abs(ours.mean(axis=0) - theirs.mean(axis=0)) / np.sqrt(own + other))


@dataclass(frozen=True)
class Vectors:
    layer: str
    all: tuple[ConceptVector, ...]

    @property
    def learned(self) -> list[ConceptVector]:
        return [vector for vector in self.all if vector.learned]

    @property
    def significance(self) -> float:
        """With Bonferroni's correction."""
        return SIGNIFICANCE / max(1, len(self.learned))


def best_vectors(survey: Survey, medium: Medium) -> Vectors | None:
    """Among the layers that tell the concepts apart about as well as any, the one where they move the cases most."""
    if not survey.concepts:
        return None
    options = [vectors_in(survey, layer, medium) for layer in reversed(list(survey.activations))]
    distinct = [float(np.mean([vector.distinctness for vector in option.all])) for option in options]
    clear = [option for option, score in zip(options, distinct, strict=True) if score >= max(distinct) - AS_DISTINCT]
    return max(clear, key=lambda option: _pull(survey, option))


def vectors_in(survey: Survey, layer: str, medium: Medium) -> Vectors:
    """Ridge regressions in their dual form. They share one inverse, which also gives the leave-one-out scores."""
    rows, contrast = survey.activations[layer].astype(float), survey.contrast
    fitted = contrast | (survey.groups != CASES)
    centred = rows[fitted] - rows[fitted].mean(axis=0)
    gram = centred @ centred.T
    penalty = np.trace(gram) / len(gram) + 1e-12
    inverse = np.linalg.inv(gram + penalty * np.eye(len(gram)))
    leverage = 1 - penalty * np.diag(inverse) + 1 / len(gram)
    vectors = []
    for name in survey.concepts:
        own = survey.groups == name
        wanted = own[fitted] - own[fitted].mean()
        weights = inverse @ wanted
        detector = centred.T @ weights
        scores = (rows - rows[fitted].mean(axis=0)) @ detector
        scores[fitted] = wanted - penalty * weights / (1 - leverage).clip(1e-6)
        zero, unit = scores[contrast].mean(), max(scores[own].mean() - scores[contrast].mean(), 1e-9)
        amounts = (scores - zero) / unit
        vectors.append(
            ConceptVector(
                name=name,
                direction=rows[own].mean(axis=0) - rows[contrast].mean(axis=0),
                detector=detector / unit,
                offset=float(rows[fitted].mean(axis=0) @ detector + zero) / unit,
                least=_least(amounts[own], amounts[contrast], medium),
                auc=_auc(scores[own], scores[contrast]),
                distinctness=_auc(scores[own], scores[fitted & ~own]),
                examples=rows[own],
                contrast=rows[contrast],
                held_out=amounts,
            )
        )
    return Vectors(layer, tuple(vectors))


def _least(examples: np.ndarray, contrast: np.ndarray, medium: Medium) -> float:
    """A concept may fill a corner of a picture, so a little counts. A text must be about it as the examples are."""
    beyond_chance = float(np.clip(np.quantile(contrast, 1 - FALSE_ALARMS), LEAST_AMOUNT, 0.5))
    return beyond_chance if medium == "image" else float(np.clip(np.quantile(examples, 0.1), 0.5, 0.8))


def _auc(positives: np.ndarray, negatives: np.ndarray) -> float:
    return float(0.5 + np.sign(positives[:, None] - negatives).mean() / 2)


def _pull(survey: Survey, vectors: Vectors) -> float:
    """The mean, over the cases, of what the strongest concept adds to the class's logit, to first order."""
    if (gradients := survey.gradients.get(vectors.layer)) is None:
        return 0.0
    pulls = np.zeros(len(gradients))
    for vector in vectors.learned:
        amounts = vector.held_out[: len(gradients)]
        counts = (amounts >= vector.least) & (vector.p_value(gradients) < vectors.significance)
        pulls = np.maximum(pulls, counts * amounts * (gradients @ vector.direction))
    return float(pulls.mean())
