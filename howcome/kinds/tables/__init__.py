"""Classifiers and regressors of a table's rows, which may be moments in time."""

_MODEL = f"{__name__}.model"

KINDS = {"table": f"{_MODEL}.model:TableModel"}
HANDLINGS = {"table": f"{__name__}.actions.handling:Tables"}
DEMOS = {name: f"{_MODEL}.demos:{name}" for name in ("loan", "heating", "wine")}
