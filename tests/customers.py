import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


@pytest.fixture
def customers():
    random, rows = np.random.default_rng(0), 120
    frame = pd.DataFrame(
        {
            "customerID": [f"{number:04}" for number in range(rows)],
            "Age": random.integers(18, 80, rows),
            "MonthlyCharges": random.uniform(20, 120, rows).round(2),
            "Contract": random.choice(["Monthly", "One year", "Two year"], rows),
        }
    )
    risk = frame["MonthlyCharges"] / 20 + 2 * (frame["Contract"] == "Monthly") + random.normal(size=rows)
    return frame.assign(Churn=np.where(risk > 4.4, "Yes", "No"))


@pytest.fixture
def inputs(customers):
    return customers[["Age", "MonthlyCharges", "Contract"]]


@pytest.fixture
def pipeline_for():
    def build(last=None, **encoding):
        prepare = make_column_transformer(
            (make_pipeline(SimpleImputer(), StandardScaler()), ["Age", "MonthlyCharges"]),
            (OneHotEncoder(**{"handle_unknown": "ignore", "sparse_output": False} | encoding), ["Contract"]),
        )
        return make_pipeline(prepare, LogisticRegression() if last is None else last)

    return build


@pytest.fixture
def pipeline(pipeline_for, inputs, customers):
    return pipeline_for().fit(inputs, customers["Churn"])


@pytest.fixture
def churn(catalogue, pipeline, customers):
    return catalogue.add("churn", pipeline, customers, target="Churn", id="customerID")
