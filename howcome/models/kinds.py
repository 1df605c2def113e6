"""The kinds of model and the demos, by name, so that each is imported only when it is used."""

import hashlib
import re
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import Any

from howcome.core.files import DATA

KINDS = {
    "table": "howcome.models.tabular.model:TableModel",
    "network": "howcome.models.network_model:NetworkModel",
    "image": "howcome.models.deep.model:ImageModel",
    "text": "howcome.models.deep.model:TextModel",
}
DEEP_INTAKE = "howcome.models.deep.intake:deep_model"
INTAKES = {
    r"(?i).*\.(bif|net|x?dsl|bifxml|xmlbif|xml|uai|[jb]gum)": "howcome.models.network_model:network_model",
    r"hf:.*": DEEP_INTAKE,
}
"""By how a model is named, the function that takes it in. Any other is a model of a table."""
TABLE_INTAKE = "howcome.models.tabular.intake:fitted_model"
DEMOS = {
    "loan": "howcome.models.demos:loan",
    "heating": "howcome.models.demos:heating",
    "wine": "howcome.models.demos:wine",
    "alarm": "howcome.models.network_model:alarm",
    "bugs": "howcome.models.deep.demos:bugs",
    "reviews": "howcome.models.deep.demos:reviews",
}


def intake_for(model: Any, data: Any) -> str:
    named = str(model) if isinstance(model, str | Path) else ""
    in_folder = isinstance(data, str | Path) and Path(data).expanduser().is_dir()
    of_texts = isinstance(data, list | tuple) and all(isinstance(text, str) for text in data)
    if in_folder or of_texts or (named and Path(named, "config.json").is_file()):
        return DEEP_INTAKE
    return next((intake for pattern, intake in INTAKES.items() if re.fullmatch(pattern, named)), TABLE_INTAKE)


def is_fresh(name: str, current: dict[str, Any]) -> bool:
    return "added" in current or name not in DEMOS or current.get("recipe") == recipe(name)


@cache
def recipe(demo: str) -> str:
    """What a demo was built from. It is built again after an upgrade."""
    files = b"".join(path.read_bytes() for path in sorted((DATA / "demos").glob(f"{demo}.*")))
    return " ".join(
        [metadata.version("howcome"), metadata.version("scikit-learn"), hashlib.sha256(files).hexdigest()[:12]]
    )
