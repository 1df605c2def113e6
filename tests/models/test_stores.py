"""Models in MLflow, and tables in a database."""

import shlex

import joblib
import mlflow
import numpy as np
import pytest
from sqlalchemy import create_engine, make_url

from howcome.core.errors import HowcomeError
from howcome.models.catalogue import Catalogue
from tests.docs.pages import example
from tests.postgres import database_url  # noqa: F401

pytestmark = pytest.mark.filterwarnings("ignore")

PASSWORD = "hunter2-of-the-shop"
NO_SEARCH = {"pip_requirements": []}
"""MLflow would load the model in another process to see what it imports."""


@pytest.mark.parametrize("as_uri", [False, True])
def test_an_mlflow_classifier_gives_its_probabilities(home, pipeline, inputs, customers, tmp_path, as_uri):
    mlflow.sklearn.save_model(pipeline, tmp_path / "m", serialization_format="cloudpickle", **NO_SEARCH)
    Catalogue(home).add("m", (tmp_path / "m").as_uri() if as_uri else tmp_path / "m", customers)
    np.testing.assert_allclose(Catalogue(home).get("m").predict(inputs), pipeline.predict_proba(inputs))


def test_a_signature_names_the_columns_of_a_model_that_does_not(catalogue, customers, tmp_path):
    from xgboost import XGBClassifier

    rows = customers[["MonthlyCharges", "Age"]]
    fitted = XGBClassifier(n_estimators=3, n_jobs=1).fit(rows.to_numpy(), customers["Churn"] == "Yes")
    mlflow.xgboost.save_model(fitted, tmp_path / "m", signature=mlflow.models.infer_signature(rows), **NO_SEARCH)
    np.testing.assert_allclose(
        catalogue.add("m", tmp_path / "m", customers).outputs, fitted.predict_proba(rows.to_numpy())
    )


def test_a_model_of_the_users_own_class_is_called_through_mlflow(home, customers, tmp_path):
    class Price(mlflow.pyfunc.PythonModel):
        def predict(self, context, model_input, params=None):
            return model_input["Age"] * 1.5

    mlflow.pyfunc.save_model(tmp_path / "m", python_model=Price(), **NO_SEARCH)
    Catalogue(home).add("m", tmp_path / "m", rows := customers[["Age"]])
    np.testing.assert_allclose(Catalogue(home).get("m").predict(rows)[:, 0], rows["Age"] * 1.5)


def test_the_command_in_the_docs_reads_a_registry_and_a_database(howcome, home, pipeline, customers, tmp_path):
    shop, registry = (f"sqlite:///{tmp_path / name}.db" for name in ("shop", "registry"))
    table = customers.assign(active=np.arange(len(customers)) % 2)
    table.to_sql("customers", shop, index=False)
    mlflow.sklearn.save_model(pipeline, tmp_path / "m", serialization_format="cloudpickle", **NO_SEARCH)
    client = mlflow.MlflowClient(registry, registry)
    client.create_model_version(client.create_registered_model("churn").name, (tmp_path / "m").as_uri())
    _, *arguments = shlex.split(example("models.md", "sh", "--query").replace("$SHOP_URL", shop))
    done = howcome(*arguments, env={"MLFLOW_TRACKING_URI": registry})
    assert done.returncode == 0, done.stderr
    expected = pipeline.predict_proba(table[table["active"] == 1])
    np.testing.assert_allclose(Catalogue(home).get("churn").outputs, expected)


def test_a_uri_with_no_model_gets_its_cause(catalogue, customers, tmp_path):
    with pytest.raises(HowcomeError, match="MLflow can't fetch the model"):
        catalogue.add("m", (tmp_path / "gone").as_uri(), customers)


@pytest.fixture
def shop(database_url, customers, tmp_path):  # noqa: F811
    url = make_url(database_url or f"sqlite:///{tmp_path}/shop.db")
    url = url.set(drivername="postgresql+psycopg", password=url.password or PASSWORD) if database_url else url
    customers.to_sql("Customers", engine := create_engine(url), index=False)
    engine.dispose()
    return url.render_as_string(hide_password=False)


@pytest.mark.parametrize(
    ("query", "rows"), [("Customers", 120), ("""SELECT * FROM "Customers" WHERE "customerID" LIKE '00%'""", 100)]
)
def test_a_table_or_a_query_gives_the_cases(catalogue, pipeline, inputs, shop, query, rows):
    model = catalogue.add("m", pipeline, shop, query=query, target="Churn", id="customerID")
    np.testing.assert_allclose(model.outputs, pipeline.predict_proba(inputs[:rows]))


def test_a_faulty_query_gets_its_cause_and_changes_nothing(catalogue, pipeline, shop):
    faults = {
        None: "The choices are Customers",
        "customer": 'Did you mean "Customers"',
        'DROP TABLE "Customers"': "can't be read",
    }
    for query, message in faults.items():
        with pytest.raises(HowcomeError, match=message):
            catalogue.add("m", pipeline, shop, query=query)
    assert len(catalogue.add("m", pipeline, shop, query="Customers").table) == 120


def test_the_password_is_neither_kept_nor_shown(howcome, home, pipeline, shop, tmp_path):
    joblib.dump(pipeline, tmp_path / "m.joblib")
    added = howcome("add", "m", "--model", tmp_path / "m.joblib", "--data", shop, "--query", "Customers")
    assert added.returncode == 0
    kept = b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file())
    assert PASSWORD not in added.stdout + added.stderr + kept.decode("latin-1")


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://sam:{password}@/shop?host={folder}",
        "postgresql://sam:a@{password}@/shop?host={folder}",
        "nosuch://sam:{password}@/shop",
    ],
)
def test_an_unreachable_database_is_named_without_its_password(catalogue, pipeline, tmp_path, url):
    with pytest.raises(HowcomeError, match="--data") as raised:
        catalogue.add("m", pipeline, url.format(password=PASSWORD, folder=tmp_path), query="Customers")
    assert PASSWORD not in str(raised.value)
