"""The made-up tables beside what their models give, by pandas alone, and a short way to write Questions."""

from functools import cache

import numpy as np
import pandas as pd

from tests import made_up


def inputs_of(name, rows):
    return rows[made_up.TABLES[name]()["model"].feature_names_in_]


def scored(name, rows):
    """With the columns `predicted`, and `score` or for each class `p_CLASS`."""
    table = made_up.TABLES[name]()
    model, inputs = table["model"], inputs_of(name, rows)
    if not hasattr(model, "classes_"):
        return rows.assign(predicted=model.predict(inputs), score=model.predict(inputs))
    chances, classes = model.predict_proba(inputs), model.classes_.astype(str)
    chosen = (chances[:, 1] >= table["threshold"]).astype(int) if "threshold" in table else chances.argmax(axis=1)
    by_class = {f"p_{label}": chances[:, place] for place, label in enumerate(classes)}
    return rows.assign(predicted=classes[chosen], score=chances[:, 1], **by_class)


@cache
def frame(name):
    """Indexed by case id, with the true result as `truth`."""
    table = made_up.TABLES[name]()
    data, truth = table["data"], table["data"][table["target"]]
    ids = pd.Index(data[table["id"]] if "id" in table else data.index).astype(str)
    return scored(name, data).assign(truth=truth if name == "houses" else truth.astype(str)).set_axis(ids)


def question(kind, *conditions, case=None, changes=(), described=(), **ask):
    where = [conditions] if conditions else []
    return {"asks": [{"kind": kind, **ask}], "where": where, "case": case, "changes": changes, "described": described}


def rows_of(part, rows):
    """The rows that a claim's `part` picks out."""
    signs = {"=": "eq", "!=": "ne", "<": "lt", "<=": "le", ">": "gt", ">=": "ge"}
    names = {"@label": "truth", "@prediction": "predicted", "@score": "score"}
    met = np.ones(len(rows), dtype=bool)
    for name, sign, value in part["where"][0]:
        cells = rows[names.get(name, name)]
        met &= cells.isna() if value is None else getattr(cells, signs[sign])(value)
    return rows[met]
