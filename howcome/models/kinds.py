"""The kinds of model and the demos, by name, so that each is imported only when it is used."""

import hashlib
import pkgutil
import re
from functools import cache
from importlib import import_module, metadata
from pathlib import Path
from typing import Any

from howcome.core.files import DATA

_FOLDER = import_module("howcome.kinds")
PACKAGES = [import_module(found.name) for found in pkgutil.iter_modules(_FOLDER.__path__, f"{_FOLDER.__name__}.")]


def _declared(table: str) -> dict[str, str]:
    return {key: name for package in PACKAGES for key, name in getattr(package, table, {}).items()}


KINDS = _declared("KINDS")
HANDLINGS = _declared("HANDLINGS")
DEMOS = _declared("DEMOS")
DEMOS_NEED = _declared("DEMOS_NEED")
"""For a demo that takes an extra, a package of that extra."""
INTAKES = _declared("INTAKES")
"""By how a model is named, the function that takes it in. Any other is a model of a table."""
TABLE_INTAKE = "howcome.kinds.tables.model.intake:fitted_model"
DEEP_INTAKE = "howcome.kinds.deep.model.intake:deep_model"
NETWORK_INTAKE = "howcome.kinds.networks.model.model:network_model"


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
