"""The tools, their arguments and their results. Each is one call to the assistant."""

from abc import abstractmethod
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StrictBool

from howcome.actions.registry import registered_kinds
from howcome.actions.vocabulary import vocabulary
from howcome.app import Assistant
from howcome.core.answer import Answer
from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL, Style
from howcome.core.question_schema import question_schema
from howcome.language.parsing import LONGEST_MESSAGE
from howcome.user_profiles.access import Viewer
from howcome.user_profiles.feedback import Reason

EXAMPLE_CASES = 3

Result = dict[str, Any]


class Tool(BaseModel):
    """A subclass's docstring describes it to the agent, and its fields are its arguments."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, use_attribute_docstrings=True)

    @abstractmethod
    def run(self, assistant: Assistant, viewer: Viewer) -> Result: ...

    @classmethod
    def input_schema(cls) -> dict[str, Any]:
        return {name: part for name, part in cls.model_json_schema().items() if name not in ("title", "description")}


class Models(Tool):
    """Lists the models that can be asked about. With `model`, gives that one's card: its columns with their values,
    its outcomes, some cases' ids, and the kinds of question that it answers. Read the card before writing a `query`.
    """

    model: str | None = None
    """A name from the list."""

    def run(self, assistant: Assistant, viewer: Viewer) -> Result:
        catalogue = assistant.catalogue
        if self.model is None:
            names = viewer.models(catalogue.names())
            return {"models": [{"name": name, "demo": catalogue.is_demo(name)} for name in names]}
        viewer.require_model(self.model)
        model, sees_all = catalogue.get(self.model), viewer.sees_all(self.model)
        cases = model.case_ids[:EXAMPLE_CASES] if sees_all else viewer.own_cases(self.model)
        return vocabulary(model, sees_all=sees_all) | {"some_cases" if sees_all else "own_cases": list(cases)}


class Asking(Tool):
    model: str | None = None
    """The model's name. Default: the one in use."""
    level: Annotated[int, Field(ge=LOWEST_LEVEL, le=HIGHEST_LEVEL)] | None = None
    """The reader's years of schooling: 3 is a child, 11 most adults, 17 a specialist. Default: the user's profile."""
    style: Style | None = None
    """For this answer alone."""


class Query(Asking):
    """Answers a structured Question by running the model: why a case got its result, what-ifs, what would change it,
    comparisons, counts, rankings, error rates and fairness. It keeps no conversation. Pass `text` on to the reader as
    it is; `claims` has the exact figures. A Question that doesn't fit gets the field at fault and its valid values.

    {"case": "1042", "changes": [["debt", "add", -5000]], "asks": [{"kind": "prediction"}]}
    {"where": [[["age", "<", 30]]], "asks": [{"kind": "show", "order": "@score", "descending": true, "top": 3}]}
    {"asks": [{"kind": "compare", "scopes": [{"case": "7"}, {"case": "9"}]}]}
    """

    question: dict[str, Any] | str

    def run(self, assistant: Assistant, viewer: Viewer) -> Result:
        return _told(assistant.query(self.question, user=viewer, **self.model_dump(exclude={"question"})))

    @classmethod
    def input_schema(cls) -> dict[str, Any]:
        schema, question = super().input_schema(), question_schema(registered_kinds(explaining=True))
        schema["$defs"] |= question.pop("$defs")
        schema["properties"]["question"] = question
        return schema


class Ask(Asking):
    """Puts a person's own words, in English, as the next turn of their conversation, so "why?" and "and for her?"
    follow on from the last answer. Use it to relay a message, and `query` when you know what you want to ask.
    """

    question: str = Field(max_length=LONGEST_MESSAGE)
    """Their words."""
    case: str | None = None
    """The id of the case that "I" and "my" mean."""

    def run(self, assistant: Assistant, viewer: Viewer) -> Result:
        return _told(assistant.ask(user=viewer, **self.model_dump()))


class Rate(Tool):
    """Records whether an answer from `ask` helped the person, which tunes later answers to them. Call it only when
    they have said so.
    """

    answer_id: str
    """The `id` of the answer."""
    helpful: StrictBool
    reason: Reason | None = None
    """Why it didn't help."""

    def run(self, assistant: Assistant, viewer: Viewer) -> Result:
        assistant.rate(user=viewer.name, **self.model_dump())
        return {"rated": self.answer_id}


TOOLS: dict[str, type[Tool]] = {"models": Models, "query": Query, "ask": Ask, "rate": Rate}
READ_ONLY = ("models", "query")


def _told(answer: Answer) -> Result:
    """Without the speech and the picture, which would fill an agent's context and tell it nothing more."""
    told = answer.to_dict()
    kept = ("text", "id", "kind", "model", "version", "case", "about", "level", "style", "claims")
    return {name: told[name] for name in kept if told[name] not in (None, "")}
