"""scikit-learn's anomaly detectors, whose -1 is the anomaly."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import expit

from howcome.core.card import Card, Outcome

NORMAL, ANOMALY = "1", "-1"
USUAL_LOGIT = 2
OUTCOMES = {
    NORMAL: Outcome(name="not flagged", verb="not be flagged", noun="not being flagged", synonyms=("normal", "inlier")),
    ANOMALY: Outcome(
        name="flagged", verb="be flagged", noun="being flagged", synonyms=("anomaly", "anomalous", "outlier")
    ),
}


class Detector:
    """The detector's score, squeezed to between 0 and 1 with its own threshold at a half. That is no probability."""

    classes_ = (NORMAL, ANOMALY)

    def __init__(self, estimator: Any, scores: np.ndarray) -> None:
        """`scores` are those of the table's rows, by `decision_function`."""
        self.estimator = estimator
        self._scale = (float(np.median(abs(scores))) or float(abs(scores).max()) or 1) / USUAL_LOGIT

    def predict_proba(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        logits = np.ravel(self.estimator.decision_function(rows)) / self._scale
        return np.column_stack([expit(logits), expit(-logits)])

    def predict(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        return self.estimator.predict(rows)


def in_its_words(card: Card) -> Card:
    target = card.target and card.target.changed(values={label: each.name for label, each in OUTCOMES.items()})
    return card.changed(outcomes=OUTCOMES, target=target, decides=True)
