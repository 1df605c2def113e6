"""XGBoost's and LightGBM's own Booster, which says what it predicts only through its objective."""

import json
from typing import Any

import numpy as np
import pandas as pd

from howcome.models.adding.notes import note

GIVE_LOGITS = ("binary:logitraw", "custom")


class NativeBooster:
    _is_linear = False

    def __init__(self, booster: Any) -> None:
        self.estimator = booster
        if hasattr(booster, "inplace_predict"):
            names, self.n_features_in_ = booster.feature_names, booster.num_features()
            learner = json.loads(booster.save_config())["learner"]
            self._objective = learner["objective"]["name"]
            self._is_linear = learner["gradient_booster"]["name"] == "gblinear"
            if self._objective == "multi:softmax":  # The same trees, less the last step that keeps only the class.
                self.estimator = booster.copy()
                self.estimator.set_param("objective", "multi:softprob")
            _note_early_stopping(booster)
        else:
            names, self.n_features_in_ = booster.feature_name(), booster.num_feature()
            self._objective = booster.dump_model(num_iteration=1).get("objective", "custom")
        if names:
            self.feature_names_in_ = names
        self.may_give_logits = self._objective in GIVE_LOGITS
        self.gives_logits = self._objective == "binary:logitraw"
        self.is_regressor = not (self._gives_a_chance or self._objective.startswith(("binary", "multi", "custom")))

    @property
    def _gives_a_chance(self) -> bool:
        """LightGBM's cross_entropy_lambda gives an intensity, which may pass 1."""
        return self._objective.partition(" ")[0] in ("binary:logistic", "binary", "cross_entropy")

    def predict(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        given = self._own(rows)
        if self._gives_a_chance:
            return np.column_stack([1 - given, given])
        return given / given.sum(axis=1, keepdims=True) if self._objective.startswith("multiclassova") else given

    def _own(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        if not hasattr(self.estimator, "inplace_predict"):
            return self.estimator.predict(rows)
        from xgboost import DMatrix

        return self.estimator.predict(DMatrix(rows)) if self._is_linear else self.estimator.inplace_predict(rows)


def _note_early_stopping(booster: Any) -> None:
    best, rounds = int(booster.attr("best_iteration") or -1) + 1, booster.num_boosted_rounds()
    if 0 < best < rounds:
        note(
            f"The booster stopped early, and was best after {best} of its {rounds} rounds. All are used, as by "
            f"Booster.predict. If you predict with the best, save booster[:{best}], or save the XGBClassifier or "
            "XGBRegressor itself."
        )
