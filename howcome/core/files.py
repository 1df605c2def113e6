"""Where howcome keeps things, and reading the text files that users write."""

import os
from pathlib import Path
from typing import Any, TypeVar

import yaml
from bs4 import UnicodeDammit
from platformdirs import user_cache_path, user_data_path
from pydantic import BaseModel, ValidationError

from howcome.core.errors import HowcomeError, NotFound, suggest

PACKAGE = Path(__file__).resolve().parent.parent
DATA = PACKAGE / "data"

Schema = TypeVar("Schema", bound=BaseModel)


def home_folder() -> Path:
    return Path(os.environ.get("HOWCOME_HOME") or user_data_path("howcome")).expanduser()


def cache_folder() -> Path:
    """For what can be made again: converted models and embeddings of shipped data. Never for users' data."""
    return Path(os.environ.get("HOWCOME_CACHE") or user_cache_path("howcome")).expanduser()


def existing_file(path: str | Path) -> Path:
    path = Path(path).expanduser()
    if not path.is_file():
        problem = "is a folder, not a file" if path.is_dir() else "doesn't exist"
        raise NotFound(f"{path} {problem}. Check the path.")
    return path


def read_text(path: str | Path) -> str:
    text = UnicodeDammit(existing_file(path).read_bytes(), user_encodings=["utf-8", "cp1252"]).unicode_markup
    if text is None or "\0" in text:
        raise HowcomeError(f"{path} is not a text file. Save it as UTF-8 text.")
    return text


def read_yaml(path: str | Path) -> Any:
    try:
        return yaml.load(read_text(path), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise HowcomeError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from None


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
