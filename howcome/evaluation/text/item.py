"""One explanation to score, with whatever is known about it."""

import unicodedata
from functools import partial
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, field_validator, model_validator

from howcome.core.card import spelling

LONGEST_TEXT = 20_000
MOST_FACTS = 500
MOST_CLAIMS = 20_000
MOST_REFERENCES = 100
LONGEST_COMPARED = 5_000
"""ROUGE-L's work is the product of two texts' lengths."""

Plain = AfterValidator(partial(unicodedata.normalize, "NFKC"))
Text = Annotated[str, StringConstraints(max_length=LONGEST_TEXT), Plain]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT), Plain]


class Stated(BaseModel):
    """A claim of an answer, as JSON."""

    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    kind: str
    said: bool = False
    feature: str | None = None
    name: str | None = None
    effect: float = 0.0


class Item(BaseModel):
    model_config = ConfigDict(extra="allow", allow_inf_nan=False)

    text: Text
    edges: Annotated[list[tuple[Words, Words]], Field(max_length=MOST_FACTS)] | None = None
    claims: Annotated[list[Stated], Field(max_length=MOST_CLAIMS)] | None = None
    names: dict[str, Words] = {}
    references: Annotated[list[Words], Field(min_length=1, max_length=MOST_REFERENCES)] | None = None
    informativeness: float | None = None
    """People's rating, where there is one."""
    clarity: float | None = None

    @field_validator("references", mode="before")
    @classmethod
    def _one_is_a_list_of_one(cls, references: Any) -> Any:
        return [references] if isinstance(references, str) else references

    @field_validator("edges")
    @classmethod
    def _one_spelling_a_node(cls, edges: list[tuple[str, str]] | None) -> list[tuple[str, ...]] | None:
        first: dict[str, str] = {}
        return [tuple(first.setdefault(spelling(node), node) for node in edge) for edge in edges] if edges else None

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        if sum(claim.said for claim in self.claims or ()) > MOST_FACTS:
            raise ValueError(f'over {MOST_FACTS} claims are "said". Mark only those that the text gives')
        if self.references and max(map(len, [self.text, *self.references])) > LONGEST_COMPARED:
            raise ValueError(f"a text and its references may have {LONGEST_COMPARED:,} characters each. Shorten them")
        return self
