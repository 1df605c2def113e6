import pickle
import sys

import joblib
import numpy as np
import pandas as pd
import pytest
import sklearn.base
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from howcome.core.errors import HowcomeError
from howcome.models.catalogue import Catalogue


@pytest.fixture
def added(home, tmp_path, customers):
    """Adds a model with the table as CSV, and gives it as another process would load it."""

    def add(model, table=customers, **options):
        table.to_csv(tmp_path / "table.csv", index=False)
        Catalogue(home).add("m", model, tmp_path / "table.csv", **{"target": "Churn", "id": "customerID"} | options)
        return Catalogue(home).get("m")

    return add


def test_joblib_pickle_and_skops(added, pipeline, inputs, tmp_path):
    import skops.io

    joblib.dump(pipeline, tmp_path / "m.joblib", compress=3)
    (tmp_path / "m.pkl").write_bytes(pickle.dumps(pipeline))
    skops.io.dump(pipeline, tmp_path / "m.skops")
    for name in ("m.joblib", "m.pkl", "m.skops"):
        np.testing.assert_allclose(added(tmp_path / name).outputs, pipeline.predict_proba(inputs))


def test_a_skops_file_with_foreign_code_is_not_run(added, tmp_path):
    import skops.io

    skops.io.dump(make_pipeline(FunctionTransformer(pd.get_dummies), LogisticRegression()), tmp_path / "m.skops")
    with pytest.raises(HowcomeError, match=r"can't vouch for .*get_dummies"):
        added(tmp_path / "m.skops")


@pytest.mark.parametrize("zipmap", [True, False])
def test_onnx_with_an_input_for_each_column(added, pipeline_for, inputs, customers, tmp_path, zipmap):
    from skl2onnx import to_onnx

    typed = inputs.astype({"Age": "float32", "MonthlyCharges": "float32", "Contract": object})
    fitted = pipeline_for().fit(typed, customers["Churn"])
    (tmp_path / "m.onnx").write_bytes(to_onnx(fitted, typed[:1], options={"zipmap": zipmap}).SerializeToString())
    model = added(tmp_path / "m.onnx")
    assert model.classes == ("No", "Yes")
    np.testing.assert_allclose(model.outputs, fitted.predict_proba(typed), atol=1e-5)


def test_an_onnx_regressor_with_one_input(added, customers, tmp_path):
    from skl2onnx import to_onnx

    numbers = customers[["Age", "MonthlyCharges"]]
    fitted = LinearRegression().fit(numbers.to_numpy(), 2 * numbers["Age"])
    (tmp_path / "m.onnx").write_bytes(to_onnx(fitted, numbers.to_numpy("float32")).SerializeToString())
    model = added(tmp_path / "m.onnx", numbers, target=None, id=None)
    np.testing.assert_allclose(model.outputs[:, 0], 2 * numbers["Age"], atol=1e-3)


@pytest.mark.parametrize("library", ["xgboost", "lightgbm", "catboost"])
def test_boosted_models_with_their_own_categories_speak_in_probabilities(added, customers, tmp_path, library):
    table = customers.rename(columns={"MonthlyCharges": "Monthly charges"}).assign(Zone=customers["Age"] % 3 * 10)
    rows, truth = table.drop(columns=["customerID", "Churn"]), (table["Churn"] == "Yes").astype(int)
    categories = rows.astype({"Contract": "category", "Zone": "category"})
    if library == "xgboost":
        from xgboost import XGBClassifier

        fitted = XGBClassifier(n_estimators=5, enable_categorical=True, n_jobs=1).fit(categories, truth)
        fitted.save_model(native := tmp_path / "m.json")
    elif library == "lightgbm":
        from lightgbm import LGBMClassifier

        fitted = LGBMClassifier(n_estimators=5, verbose=-1, n_jobs=1, min_data_per_group=5).fit(categories, truth)
        fitted.booster_.save_model(native := tmp_path / "m.model")
    else:
        from catboost import CatBoostClassifier

        fitted = CatBoostClassifier(
            5, cat_features=["Contract", "Zone"], verbose=0, allow_writing_files=False, thread_count=1
        )
        fitted.fit(rows, truth).save_model(str(native := tmp_path / "m.cbm"))
    for source in (fitted, native):
        model = added(source, table)
        np.testing.assert_allclose(model.outputs, fitted.predict_proba(categories), atol=1e-6)
        assert (model.mechanism, list(model.table)) == ("boosting", list(rows))
        result = model.result(model.case("0003").with_values({"Contract": "Weekly", "Age": None}))
        assert model.card.outcomes[result.label].name in ("churn", "no churn")


def test_boosted_regressors_fitted_on_arrays(added, customers):
    from catboost import CatBoostRegressor
    from lightgbm import LGBMRegressor
    from xgboost import XGBRegressor

    table = customers[["MonthlyCharges", "Age"]]
    for fitted in (
        XGBRegressor(n_estimators=3),
        LGBMRegressor(n_estimators=3, verbose=-1),
        CatBoostRegressor(3, verbose=0, allow_writing_files=False),
    ):
        with pytest.raises(HowcomeError, match="has not been fitted"):
            added(fitted)
        fitted.fit(table[["MonthlyCharges"]].to_numpy(), table["Age"])
        model = added(fitted, table, target="Age", id=None)
        np.testing.assert_allclose(model.outputs[:, 0], fitted.predict(table[["MonthlyCharges"]].to_numpy()))


def test_a_function_in_a_script_outlives_the_script_and_its_helpers(home, customers, tmp_path):
    (tmp_path / "own_helpers.py").write_text("def double(x):\n    return 2.5 * x\n")
    (tmp_path / "rules.py").write_text(
        "from own_helpers import double\ndef cost(rows):\n    return double(rows['Age'])\n"
    )
    Catalogue(home).add("m", f"{tmp_path}/rules.py:cost", customers[["Age"]])
    del sys.modules["own_helpers"]
    for script in tmp_path.glob("*.py"):
        script.unlink()
    assert Catalogue(home).get("m").outputs[:, 0].tolist() == (2.5 * customers["Age"]).tolist()


def test_a_model_from_another_scikit_learn_is_refused(added, catalogue, pipeline, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sklearn.base, "__version__", "1.2.2")
        joblib.dump(pipeline, tmp_path / "old.joblib")
    with pytest.raises(HowcomeError, match=r"saved with scikit-learn 1\.2\.2.*pip install scikit-learn==1\.2\.2"):
        added(tmp_path / "old.joblib")
    assert "m" not in catalogue.names()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("m.joblib", b"a,b\n1,2\n", "can't be loaded as a model"),
        ("m.onnx", b"nonsense", "can't be loaded as a model"),
        ("m.pkl", b"cno_such_library\nModel\n.", 'needs the Python package "no_such_library"'),
        ("m.pkl", b"csklearn.ensemble.gone\nModel\n.", "another version of scikit-learn"),
        ("m.pkl", b"c__main__\nOwnStep\n.", "code from the script that saved it"),
    ],
)
def test_a_file_that_cannot_be_loaded_gets_its_cause(added, tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(HowcomeError, match=message):
        added(tmp_path / name)
