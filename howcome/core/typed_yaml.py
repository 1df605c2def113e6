"""YAML that people type: cards, settings, and the files beside pictures."""

import re
from enum import EnumType
from pathlib import Path
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

import yaml
from pydantic import BaseModel

from howcome.core.errors import HowcomeError
from howcome.core.files import SAFE_LOADER, Schema, read_text, validated

MOST_BYTES = 5_000_000
DEEPEST_NESTING = 10

# What copying from a web page leaves: a code fence, and no-break spaces in the indent or after a key.
PASTED = re.compile(r"^(?:```\w*|[ \xa0]*+(?:[\w ]++:\xa0)?)", re.MULTILINE)


class _TextLoader(SAFE_LOADER):  # type: ignore[misc, valid-type]
    """Leaves yes, no, 01 and 1.0 as the text that was typed. The schema knows which are numbers."""

    yaml_implicit_resolvers = {None: [("tag:yaml.org,2002:null", re.compile("(~|null|)$"))]}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise yaml.MarkedYAMLError(problem=f'"{key.value}" is given twice', problem_mark=key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)


def read_typed(schema: type[Schema], path: str | Path) -> Schema:
    return validated(schema, parse_typed(schema, read_text(path, most_bytes=MOST_BYTES), source=path), source=path)


def parse_typed(schema: type[BaseModel], text: str, *, source: str | Path) -> dict[str, Any]:
    """The content, spelled as `schema` wants it but not yet validated."""
    if len(text) > MOST_BYTES:
        raise HowcomeError(f"{source} is over {MOST_BYTES // 10**6} MB. Shorten it.")
    text = unpasted(text)
    try:
        _check_nesting(text, source)
        content = yaml.load(text, Loader=_TextLoader) or {}
    except yaml.YAMLError as error:
        raise HowcomeError(f"{source} is not valid YAML: {_problem(error, text)}") from None
    if not isinstance(content, dict):
        raise HowcomeError(f'{source} must hold "key: value" lines.')
    root = schema.model_fields.get("root")
    return as_meant(content, root.annotation if root else schema)


def unpasted(text: str) -> str:
    return PASTED.sub(lambda found: "" if "`" in found[0] else found[0].replace("\xa0", " "), text)


def _check_nesting(text: str, source: str | Path) -> None:
    depth = 0
    for event in yaml.parse(text, Loader=_TextLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST_NESTING or isinstance(event, yaml.AliasEvent):
            raise HowcomeError(f"{source} is nested too deeply, or uses *aliases. Write each entry out plainly.")


def _problem(error: yaml.YAMLError, text: str) -> str:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return " ".join(str(error).split())
    at = error.problem_mark.line
    line = "".join(text.splitlines()[at : at + 1])
    if re.match(" *\t", line):
        return f"line {at + 1} is indented with a tab. Use spaces."
    needs_quotes = re.search(r": +([%@`]|[^'\"].*: )", line)
    return f"{error.problem}, in line {at + 1}. {'Put the value in quotation marks' if needs_quotes else 'Mend it'}."


def as_meant(content: Any, wanted: Any) -> Any:
    """`Easy name` is `easy_name`, `pay, wages` a list and `0,7` a number. A key with no value is left out."""
    for kind in get_args(wanted) if get_origin(wanted) in (Union, UnionType) else [wanted]:
        origin = get_origin(kind)
        if isinstance(content, dict) and origin is dict:
            return {key: as_meant(value, get_args(kind)[1]) for key, value in content.items() if value is not None}
        if isinstance(content, dict) and (fields := getattr(kind, "model_fields", None)):
            given = {_keyword(key): value for key, value in content.items() if value is not None}
            return {key: as_meant(value, key in fields and fields[key].annotation) for key, value in given.items()}
        if isinstance(content, str):
            if origin is Literal or isinstance(kind, EnumType):
                return _keyword(content)
            if origin is tuple and get_args(kind)[0] is str:
                return re.split(r"\s*[,;]\s*", content)
            if kind is float:
                return re.sub(r"^0,(?=\d+$)", "0.", content)
    return content


def _keyword(typed: object) -> str:
    return re.sub(r"[\s/-]+", "_", str(typed).strip().casefold())
