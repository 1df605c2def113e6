"""Where howcome keeps things, and reading the text files that users write."""

import os
from pathlib import Path
from typing import Any, TypeVar

import yaml
from platformdirs import user_cache_path, user_data_path
from pydantic import BaseModel, ValidationError

from howcome.core.errors import HowcomeError, NotFound, suggest

PACKAGE = Path(__file__).resolve().parent.parent
DATA = PACKAGE / "data"
MOST_BYTES = 1_000_000_000
SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

Schema = TypeVar("Schema", bound=BaseModel)


def home_folder() -> Path:
    return Path(os.environ.get("HOWCOME_HOME") or user_data_path("howcome")).expanduser()


def cache_folder() -> Path:
    """For what can be made again: converted models and embeddings of shipped data. Never for users' data."""
    return Path(os.environ.get("HOWCOME_CACHE") or user_cache_path("howcome")).expanduser()


def existing_file(path: str | Path, *, most_bytes: int | None = None) -> Path:
    path = Path(path).expanduser()
    if not path.is_file():
        problem = "is a folder, not a file" if path.is_dir() else "doesn't exist"
        raise NotFound(f"{path} {problem}. Check the path.")
    if most_bytes is not None and path.stat().st_size > most_bytes:
        raise HowcomeError(f"{path} is over {most_bytes / 10**6:,g} MB, the most for such a file. Pass a smaller one.")
    return path


def read_text(path: str | Path, *, most_bytes: int = MOST_BYTES) -> str:
    """A file that a user saved. Shipped files are UTF-8, and need none of this."""
    from bs4 import UnicodeDammit

    content = existing_file(path, most_bytes=most_bytes).read_bytes()
    return (content and UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup) or ""


def read_yaml(path: Path) -> Any:
    """A shipped file. For those that users type, see `typed_yaml`."""
    return yaml.load(path.read_bytes(), Loader=SAFE_LOADER)


def validated(schema: type[Schema], content: object, *, source: str | Path) -> Schema:
    """`content` as `schema`, or an error that names the first key at fault."""
    try:
        return schema.model_validate(content)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"]))
        if fault["type"] == "extra_forbidden":
            hint = suggest(str(fault["loc"][-1]), _all_keys(schema))
            raise HowcomeError(f'{source} has an unknown key "{key}". {hint}') from None
        problem = fault["msg"].removeprefix("Value error, ").rstrip(".")
        raise HowcomeError(f"{source}: {f'{key}: ' if key else ''}{problem}.") from None


def _all_keys(schema: type[BaseModel]) -> list[str]:
    described = schema.model_json_schema()
    return [key for part in (described, *described.get("$defs", {}).values()) for key in part.get("properties", ())]
