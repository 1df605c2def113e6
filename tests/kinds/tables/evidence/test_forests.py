import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesRegressor, RandomForestClassifier

from howcome.kinds.tables.evidence.forests import KnownLeaves, trees_of


@pytest.mark.parametrize("kind", [RandomForestClassifier, ExtraTreesRegressor])
@pytest.mark.parametrize("columns", [[], [0], [1, 2], range(6)])
def test_changed_rows_get_the_forests_own_results_with_gaps_coming_and_going(kind, columns):
    rng = np.random.default_rng(0)
    rows, other = np.where(rng.random((2, 500, 6)) < 0.1, np.nan, rng.integers(0, 20, (2, 500, 6)) / [[[1]], [[2]]])
    forest = kind(n_estimators=8, random_state=0).fit(rows, np.nansum(rows, axis=1) // 25)
    were = rng.permutation(500)[:450]
    changed = rows[were]
    changed[:, columns] = other[:450, columns]
    own = getattr(forest, "predict_proba", forest.predict)(changed).reshape(450, -1)
    assert np.array_equal(KnownLeaves(trees_of(forest), rows).outputs(changed, were), own)
