import numpy as np
import pandas as pd
import pytest

from howcome.core.question import Condition
from howcome.evidence.relations import relation_between, wilson_interval
from howcome.kinds.tables.evidence.recourse.options import options_of
from howcome.kinds.tables.evidence.rows import meeting
from howcome.kinds.tables.evidence.summaries import summaries
from tests.kinds.tables.evidence.tables import formula


def outcomes(hits, rows):
    return np.arange(rows) < hits


@pytest.mark.parametrize(
    ("with_concept", "without", "relation"),
    [
        ((200, 200), (300, 1000), "definite_sign"),
        ((10, 10), (300, 1000), "typically_associated"),
        ((160, 200), (300, 1000), "typically_associated"),
        ((130, 200), (610, 1000), "insufficient"),
        ((60, 200), (50, 1000), "insufficient"),
        ((7, 10), (300, 1000), "insufficient"),
        ((301, 1000), (300, 1000), "irrelevant"),
        ((3, 10), (300, 1000), "insufficient"),
        ((20, 200), (600, 1000), "seldom_found"),
        ((0, 200), (600, 1000), "contradicts"),
        ((0, 10), (600, 1000), "seldom_found"),
    ],
)
def test_a_relation_is_named_only_where_the_rows_bear_it_out(with_concept, without, relation):
    assert relation_between(outcomes(*with_concept), outcomes(*without)) == relation


def test_the_interval_agrees_with_scipy():
    from scipy.stats import binomtest

    assert wilson_interval(outcomes(7, 25)) == pytest.approx(binomtest(7, 25).proportion_ci(method="wilson"), abs=1e-4)


def test_a_value_that_stands_for_missing_is_no_number():
    frame = pd.DataFrame({"pressure": [0] * 60 + list(range(60, 101))})
    model = formula(lambda rows: 0.5 + rows["pressure"], frame, pressure={"missing": 0})
    assert summaries(model)["pressure"].usual == 80
    assert meeting(model, ((Condition("pressure", "<", 70),),)).sum() == 10
    assert meeting(model, ((Condition("pressure", "=", 0),),)).sum() == 60
    assert min(options_of(model).choices[0].cells) >= 60
