"""MLflow's folders and URIs."""

import os
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from howcome.core.errors import HowcomeError, MissingExtra
from howcome.models.cells import cause_of

URI = re.compile(r"(models|runs|mlflow-artifacts|file|s3|gs|wasbs|dbfs):/.*")
FLAVOURS = ("sklearn", "xgboost", "lightgbm", "catboost", "statsmodels", "pytorch")
"""Those that are loaded as their library's own model. MLflow's common wrapper gives a classifier's classes alone."""


def is_mlflow(source: str | Path) -> bool:
    return bool(URI.fullmatch(str(source))) or (Path(source).expanduser() / "MLmodel").is_file()


def read(source: str | Path) -> dict[str, Any]:
    """The model, with the names of its columns where its signature has them."""
    os.environ.setdefault("MLFLOW_DISABLE_TELEMETRY", "true")
    try:
        import mlflow
    except ImportError:
        raise MissingExtra("An MLflow model", "mlflow") from None

    with TemporaryDirectory(prefix="howcome-") as scratch:
        try:
            is_uri = URI.fullmatch(str(source))
            folder = (
                mlflow.artifacts.download_artifacts(str(source), dst_path=scratch)
                if is_uri
                else Path(source).expanduser()
            )
            about = mlflow.models.Model.load(str(folder))
        except (mlflow.MlflowException, OSError) as error:
            cause = re.sub(r"//[^/\s]*@", "//", cause_of(error))  # A tracking server's address may hold a password.
            raise HowcomeError(
                f"MLflow can't fetch the model ({cause}). Check its URI and MLFLOW_TRACKING_URI."
            ) from None
        flavour = next((name for name in FLAVOURS if name in about.flavors), "pyfunc")
        model = import_module(f"mlflow.{flavour}").load_model(str(folder))
    schema = about.get_input_schema()
    is_named = schema is not None and schema.has_input_names() and not schema.is_tensor_spec()
    return {"model": model} | ({"features": list(map(str, schema.input_names()))} if is_named else {})
