"""Questions as programs send them: the JSON schema, and errors that name the field at fault."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache
from typing import Any

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails, from_json

from howcome.core.errors import HowcomeError, suggest
from howcome.core.question import POINTERS, Ask, Doubt, Question, Reference, Scope, given_fields, plain

MOST_VALUES = 2_000
"""In one Question, however they are nested. Each condition is a pass over the table."""

CONDITION = '["Age", ">", 40]'
CHANGE = '["Age", "add", 5]'
SHAPES = {
    "where": f"Give a list of lists of conditions (an OR of ANDs), as in [[{CONDITION}]].",
    "goal": f"Give one condition, as in {CONDITION}.",
    "changes": f"Give a list of changes, as in [{CHANGE}].",
    "described": 'Give a list of values, as in [["Age", "set", 30]].',
}
HOLDERS: dict[str, type] = {"asks": Ask, "scopes": Scope, "doubt": Doubt, "where": Reference, "goal": Reference}


class BadQuestion(HowcomeError):
    """The Question doesn't fit the schema, the card or its action."""

    def __init__(self, field: str, problem: str) -> None:
        super().__init__(f"{field}: {problem}")
        self.field = field
        """Such as `asks[0].by`."""
        self.problem = problem
        """The message without the field, for one who asked in words."""


def require_among(name: object, choices: Iterable[str], field: str, called: str) -> None:
    if name not in (choices := list(choices)):
        raise BadQuestion(field, f'There is no {called} "{name}". {suggest(str(name), choices)}')


def read_question(data: Question | Mapping[str, Any] | str | bytes, *, pointers: bool = False) -> Question:
    """From JSON or its Python form. `pointers` allows the fields that point back into a conversation."""
    try:
        given = from_json(data) if isinstance(data, str | bytes) else plain(data)
    except ValueError as error:
        raise BadQuestion("question", f"This is not JSON ({error}).") from None
    if not isinstance(given, Mapping):
        raise BadQuestion("question", 'Give an object, as in {"case": "7", "asks": [{"kind": "why"}]}.')
    try:
        question = _adapter().validate_python(dict(given))
    except ValidationError as error:
        raise _at_fault(error.errors()) from None
    if _size(plain(question)) > MOST_VALUES:
        raise BadQuestion("question", f"It may hold {MOST_VALUES:,} values at most. Ask it in parts.")
    scopes = (scope for ask in question.asks for scope in ask.scopes)
    given_names = {name for part in (question, *scopes) for name in given_fields(part)}
    for name in given_names.intersection(() if pointers else POINTERS):
        raise BadQuestion(name, "That points back into a conversation, and there is none. Give the case or the rows.")
    return question


def question_schema(kinds: Iterable[str] = ()) -> dict[str, Any]:
    """Of a Question outside a conversation, with `kinds` as the choices for an ask's kind."""
    schema = _adapter().json_schema()
    schema["properties"] = {name: about for name, about in schema["properties"].items() if name not in POINTERS}
    schema["properties"]["same_rows"] = {"const": False, "description": "True only within a conversation."}
    del schema["$defs"]["Doubt"], schema["$defs"]["Scope"]["properties"]["listed"]
    if kinds := sorted(kinds):
        schema["$defs"]["Ask"]["properties"]["kind"]["enum"] = kinds
    return schema


@cache
def _adapter() -> TypeAdapter[Question]:
    return TypeAdapter(Question)


def _size(value: Any) -> int:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return 1 if inner is None else sum(map(_size, inner))


def _at_fault(errors: Sequence[ErrorDetails]) -> BadQuestion:
    """A value that fits no member of a union has an error for each. A wrong name or choice says the most."""
    telling = ("unexpected_keyword_argument", "literal_error", "less_than_equal", "greater_than_equal")
    error = next((error for error in errors if error["type"] in telling), errors[0])
    steps, is_unknown = error["loc"], error["type"] == telling[0]
    names = {field.name for holder in (Question, *HOLDERS.values()) for field in fields(holder)}
    known = [step for step in steps[: -1 if is_unknown else None] if isinstance(step, int) or step in names]
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in known + [steps[-1]] * is_unknown)
    field, within = path.lstrip(".") or "question", [step for step in known if isinstance(step, str)]
    if is_unknown:
        holder = HOLDERS.get(within[-1], Question) if within else Question
        choices = [field.name for field in fields(holder) if field.name not in POINTERS]
        return BadQuestion(field, f"There is no such field. {suggest(str(steps[-1]), choices)}")
    shape = SHAPES.get(within[-1], "") if within and error["type"] not in telling else ""
    return BadQuestion(field, shape or f"{error['msg']}.")
