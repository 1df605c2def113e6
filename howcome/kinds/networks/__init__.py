"""Bayesian networks."""

_MODEL = f"{__name__}.model.model"

KINDS = {"network": f"{_MODEL}:NetworkModel"}
HANDLINGS = {"network": f"{__name__}.actions.handling:Networks"}
INTAKES = {r"(?i).*\.(bif|net|x?dsl|bifxml|xmlbif|xml|uai|[jb]gum)": f"{_MODEL}:network_model"}
DEMOS = {"alarm": f"{_MODEL}:alarm"}
