import inspect

import matplotlib
import numpy as np
import pandas as pd
import pytest

from howcome import Assistant, HowcomeError
from howcome.core.errors import Forbidden
from tests import made_up
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame, question, scored


def new_rows(name, column):
    rows = made_up.TABLES[name]()["data"].iloc[10:14]
    return rows.assign(**{column: rows[column] * 0.9}).set_axis(list("wxyz"))


@pytest.mark.parametrize(
    ("name", "column"), [("churn", "MonthlyCharges"), ("credit", "income"), ("houses", "floor_area")]
)
def test_the_effects_of_new_rows_add_up_to_the_models_own_score(assistant, name, column):
    rows = new_rows(name, column)
    reasons = assistant.explain(name, rows)
    effects = reasons.to_frame()
    assert (list(effects.index), list(effects)) == (
        list("wxyz"),
        list(made_up.TABLES[name]()["model"].feature_names_in_),
    )
    assert list(effects.sum(axis=1) + frame(name).score.mean()) == pytest.approx(list(scored(name, rows).score))
    assert list(reasons.scores) == pytest.approx(list(scored(name, rows).score))


def test_the_whole_table_gets_the_figures_of_why_and_any_class_can_be_named(assistant):
    effects = assistant.explain("fruit").to_frame()
    reasons = claims(assistant.query(question("why", case="5"), model="fruit"), "reason")
    assert len(effects) == len(frame("fruit"))
    assert dict(effects.loc["5"]) == {reason["feature"]: reason["effect"] for reason in reasons}
    rows = new_rows("fruit", "weight_g")
    assert list(assistant.explain("fruit", rows, outcome="Banana").scores) == pytest.approx(
        list(scored("fruit", rows).p_banana)
    )


def test_shaps_own_plots_work(assistant):
    matplotlib.use("agg")
    import shap
    from matplotlib import pyplot

    explanation = assistant.explain("churn", made_up.churn()["data"][:12]).to_shap()
    assert explanation.values.sum(axis=1) + explanation.base_values == pytest.approx(
        frame("churn").score[:12].to_numpy()
    )
    shap.plots.beeswarm(explanation, show=False)
    shap.plots.bar(explanation, show=False)
    shap.plots.scatter(explanation[:, "MonthlyCharges"], show=False)
    pyplot.figure()
    shap.plots.waterfall(explanation[0], show=False)
    labels = [label.get_text() for label in pyplot.gcf().axes[0].get_yticklabels()]
    assert f"{frame('churn').Contract.iloc[0]} = Contract" in labels
    pyplot.close("all")


def test_rows_that_do_not_fit_and_users_who_may_not_see_them_are_refused(assistant):
    rows = new_rows("churn", "Age")
    with pytest.raises(HowcomeError, match="Contract"):
        assistant.explain("churn", rows.drop(columns="Contract"))
    with pytest.raises(HowcomeError, match="DataFrame"):
        assistant.explain("churn", np.zeros((2, 5)))
    with pytest.raises(HowcomeError, match="one row"):
        assistant.ask("Why?", model="churn", case=rows)
    assistant.accounts.add("kim", cases=[("churn", "C0007")])
    with pytest.raises(Forbidden):
        assistant.explain("churn", user="kim")


@pytest.mark.parametrize("form", [lambda rows: rows[:1], lambda rows: rows.iloc[0], lambda rows: dict(rows.iloc[0])])
def test_a_case_can_be_a_row(assistant, form):
    rows = new_rows("churn", "MonthlyCharges")
    expected = pytest.approx(scored("churn", rows).score.iloc[0])
    queried = assistant.query(question("prediction"), model="churn", case=form(rows))
    assert claim(queried, "prediction")["probabilities"]["yes"] == expected
    assert assistant.query(question("why"), model="churn", case=form(made_up.churn()["data"][4:])).case == "C0004"
    assistant.ask("How sure is it?", model="churn", case=form(rows))
    assert claim(assistant.ask("Why?"), "prediction")["probabilities"]["yes"] == expected


def test_a_one_hot_row_is_the_case_that_it_spells(assistant):
    rows = new_rows("credit", "income")
    for place in range(len(rows)):
        answer = assistant.query(question("prediction"), model="credit", case=rows.iloc[place])
        assert claim(answer, "prediction")["probabilities"]["4"] == pytest.approx(
            scored("credit", rows).score.iloc[place]
        )


def test_a_list_shows_as_a_table_in_which_cells_stay_text(assistant):
    table = made_up.houses()
    assistant.add("noted", **table | {"data": table["data"].assign(note=np.resize(["<b>x</b>", "y"], made_up.ROWS))})
    answer = assistant.query(question("show", order="floor_area", about="note", top=9), model="noted")
    expected = frame("houses").floor_area.sort_values(kind="stable")[:9]
    pd.testing.assert_series_equal(answer.to_frame().floor_area, expected, check_names=False, check_index_type=False)
    assert "<table" in answer._repr_html_() and "<b>" not in answer._repr_html_()
    assert "<svg" in assistant.query(question("dependence", features="floor_area"), model="houses")._repr_html_()


def test_every_public_method_has_a_docstring():
    methods = inspect.getmembers(Assistant, inspect.isfunction)
    assert [name for name, method in methods if not name.startswith("_") and not method.__doc__] == []
