"""Reading users' model files, and keeping a copy that depends on none of them."""

import io
import pickle
import runpy
import sys
import sysconfig
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from howcome.core.errors import HowcomeError, suggest
from howcome.core.files import existing_file
from howcome.models.cells import cause_of
from howcome.models.libraries import catboost, lightgbm, mlflow, onnx, torch, xgboost

# Parts of a skops file that it doesn't vouch for itself, but that ordinary models hold.
TRUSTED = ("sklearn.", "xgboost.", "lightgbm.", "catboost.", "collections.", "numpy.dtype", "scipy.sparse.")
MOVED = {
    "NativeBooster": "howcome.models.libraries.boosters",
    "OnnxModel": "howcome.models.libraries.onnx",
    "StatsModel": "howcome.models.libraries.statsmodels",
    "Unlogged": "howcome.kinds.tables.model.preparation",
    "numbered": "howcome.kinds.tables.model.preparation",
}
"""Where the parts of models that were stored by release 0.1 now lie."""


def load_estimator(source: str | Path) -> Any:
    """A saved model, or for "rules.py:decide" the thing of that name in the script."""
    if mlflow.is_mlflow(source):
        return _loaded(Path(source), lambda _: mlflow.read(source), called="The MLflow model")
    script, _, name = str(source).rpartition(":")
    is_script = script.lower().endswith(".py")
    path = existing_file(script if is_script else source)
    reader = partial(_from_script, name=name) if is_script else READERS.get(path.suffix.lower(), _by_its_start)
    if not is_script and path.suffix.lower() == ".py":
        raise HowcomeError(f"Name the function in the script too, as in {path}:predict.")
    with _importing_from(path.parent):
        return _loaded(path, reader, called=str(path))


def save_copy(thing: Any, path: Path) -> None:
    """Pickles the user's own functions and classes whole, so that they load without their script or notebook."""
    import cloudpickle

    registered = cloudpickle.list_registry_pickle_by_value()
    own = [module for module in _own_modules() if module.__name__ not in registered]
    failure = None
    for by_value in (own, []):
        try:
            for module in by_value:
                cloudpickle.register_pickle_by_value(module)
            with path.open("wb") as file:
                return cloudpickle.dump(thing, file)
        except (pickle.PicklingError, TypeError, AttributeError, ValueError, RecursionError) as error:
            failure = error
        finally:
            for module in by_value:
                cloudpickle.unregister_pickle_by_value(module)
    raise HowcomeError(
        f"howcome keeps its own copy of a model, and this one can't be copied ({failure}). "
        "Open files and connections inside the function, not beside it."
    )


def load_copy(path: Path, *, name: str, read: Callable[[Path], Any] | None = None) -> Any:
    return _loaded(
        path, read or (lambda path: _Copy(io.BytesIO(path.read_bytes())).load()), called=f'The model "{name}"'
    )


class _Copy(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        return super().find_class(MOVED[name] if module == "howcome.models.foreign" else module, name)


def _loaded(path: Path, read: Callable[[Path], Any], *, called: str) -> Any:
    with warnings.catch_warnings(record=True, action="always") as caught:
        try:
            return read(path)
        except HowcomeError:
            raise
        except Exception as error:  # Loading a pickle runs its code, which may raise anything.
            raise HowcomeError(f"{called} {_fault(error)}") from error
        finally:
            _refuse_other_version(caught, called)


def _fault(error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError | AttributeError):
        package = str(error.name).partition(".")[0] if isinstance(error, ModuleNotFoundError) else ""
        if package and package not in sys.modules:
            return f'needs the Python package "{package}". Install it in the environment that howcome runs in.'
        if "__main__" in str(error):
            return (
                f"uses code from the script that saved it ({cause_of(error)}). "
                "Save it with cloudpickle, or add it from that script with Assistant().add."
            )
        return (
            f"was saved with another version of scikit-learn or of its own library ({cause_of(error)}). "
            "Install that version, or fit the model again here."
        )
    return (
        f"can't be loaded as a model ({cause_of(error)}). "
        "Save it with joblib, pickle, skops or ONNX, or in XGBoost's, LightGBM's or CatBoost's own format."
    )


def _refuse_other_version(caught: list[warnings.WarningMessage], called: str) -> None:
    """A model from another release may load and still give other numbers. A patch release is safe."""
    for warning in caught:
        if saved := getattr(warning.message, "original_sklearn_version", None):
            current = getattr(warning.message, "current_sklearn_version", "")
            if saved.split(".")[:2] != current.split(".")[:2]:
                raise HowcomeError(
                    f"{called} was saved with scikit-learn {saved}, but {current} is installed. "
                    f"Run: pip install scikit-learn=={saved}, or fit the model again, or export it to ONNX."
                )


def _own_modules() -> Iterator[ModuleType]:
    standard = sysconfig.get_path("stdlib")
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        installed = not isinstance(file, str) or file.startswith(standard) or "-packages" in file
        if not installed and module.__name__ == name and name.partition(".")[0] not in ("howcome", "__main__"):
            yield module


@contextmanager
def _importing_from(folder: Path) -> Iterator[None]:
    """A model's own modules usually lie beside its file."""
    sys.path.append(str(folder.resolve()))
    try:
        yield
    finally:
        sys.path.remove(str(folder.resolve()))


def _from_script(path: Path, name: str) -> Any:
    defined = runpy.run_path(str(path), run_name="howcome_script")
    if name not in defined:
        raise HowcomeError(f'{path} defines no "{name}". {suggest(name, (key for key in defined if key[0] != "_"))}')
    return defined[name]


def _by_its_start(path: Path) -> Any:
    """The boosting libraries save under any name, so their files are told by how they begin."""
    with path.open("rb") as file:
        start = file.read(4)
    return next((read for mark, read in STARTS.items() if start.startswith(mark)), _from_pickle)(path)


def _from_pickle(path: Path) -> Any:
    import joblib

    return joblib.load(path)


def _from_skops(path: Path) -> Any:
    from skops.io import get_untrusted_types, load

    types = get_untrusted_types(file=path)
    if unknown := [name for name in types if not name.startswith(TRUSTED)]:
        raise HowcomeError(
            f"{path} would run code that howcome can't vouch for ({', '.join(unknown[:5])}). "
            "If you trust it, load it with skops.io.load and add it with Assistant().add."
        )
    return load(path, trusted=types)


def _from_json(path: Path) -> Any:
    content = path.read_bytes()
    if b'"max_feature_idx"' in content:
        raise HowcomeError(f"{path} is LightGBM's dump_model, which can't be loaded. Save it with save_model.")
    return catboost.read(path, "json") if b'"features_info"' in content else xgboost.read(path)


READERS: dict[str, Callable[[Path], Any]] = {
    ".skops": _from_skops,
    ".onnx": onnx.read,
    ".pt": torch.read,
    ".pth": torch.read,
}
STARTS = {b"{": _from_json, b"binf": xgboost.read, b"tree": lightgbm.read, b"CBM1": catboost.read}
