"""The model card: the words for a model's columns and outcomes, and the rule that turns scores into decisions."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from typing import Literal, Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, Field, field_validator, model_validator

from howcome.core.case import Cell
from howcome.core.errors import suggest

CARD_FORMAT = 2
IRREGULAR_PASTS = "bought|broke|came|chose|fell|gave|got|held|left|lost|made|met|paid|ran|said|sold|took|went|won"
TYPOGRAPHY = str.maketrans("‘’“”–—", "''\"\"--")

ColumnKind = Literal["number", "count", "category", "yes_no", "one_hot", "date", "text"]
Change = Literal["free", "up", "down", "never"]
ChangedBy = Literal["choice", "effort", "time"]


def value_key(value: Cell) -> str:
    """How a cell is written as a key in a card: 1, 1.0 and "1" are the same."""
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(value)


def spelling(value: object) -> str:
    """What two ways to write one value share: 1, 1.0 and True; "Yes" and " yes."; "John's" and "John’s"."""
    text = unicodedata.normalize("NFKC", str(value)).strip().casefold().translate(TYPOGRAPHY)
    text = text.removesuffix(".") or text
    try:
        return repr(float({"true": "1", "false": "0"}.get(text, text)))
    except ValueError:
        return text


def in_two(statement: str) -> tuple[str, str] | None:
    """A statement's subject, and the rest from its verb on."""
    found = re.fullmatch(r"(.+?) ((?:is|are|was|were|has|had|does|did) .+)", statement)
    found = found or re.fullmatch(rf"((?:the|no|an?) .+?) ((?:\w+(?:[^su]s|ed)|{IRREGULAR_PASTS})\b.*)", statement)
    return (found[1], found[2]) if found else None


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    def changed(self, **fields: object) -> Self:
        """A validated copy. Unlike `model_copy`, it carries no cached property over."""
        return self.model_validate({name: getattr(self, name) for name in type(self).model_fields} | fields)


class Column(Part):
    """One detail of a case as a reader sees it: a column of the table, or a one-hot group of them."""

    name: str
    """A noun phrase that fits "your …": "monthly charges". For a count, the plural: "late payments"."""
    kind: ColumnKind = "number"
    unit: str | None = None
    """A currency sign, which goes before the number, or any other unit, which goes after: "$", "%", "years"."""
    scale: float = Field(default=1, gt=0)
    """How many of the unit a 1 in the table stands for: 1000 for a column in thousands."""
    easy_name: str | None = None
    """The name for young readers, where `name` is too hard."""
    phrase: str | None = None
    """A number in a noun phrase, where "name of value" reads badly: "{value} in the same job"."""
    clause: str | None = None
    """What a row does or is, for any value: "lives {value} from work", "is on a {value} contract".

    Like every clause it starts with its verb, as that follows "she". Its possessive is "their".
    """
    clauses: dict[str, str] = {}
    """The same for single values, keyed like `values`: "works overtime", "has no tech support"."""
    statements: dict[str, str] = {}
    """For values that are said of something other than the row: "the window is open", "nobody is home"."""
    definition: str | None = None
    """A noun phrase in easy words: "the money that is still owed"."""
    synonyms: tuple[str, ...] = ()
    values: dict[str, str] = {}
    """The words for each category or yes/no value, by `value_key`. For a one-hot group, by table column."""
    value_synonyms: dict[str, tuple[str, ...]] = {}
    otherwise: str | None = None
    """The words for a one-hot group in which no column is set."""
    yes: str | None = None
    """The `value_key` that means yes in a yes/no column."""
    missing: float | None = None
    """A number that the table has in place of an empty cell, such as a blood pressure of 0."""
    range: tuple[float, float] | None = None
    """The lowest and highest value in the table."""
    whole: bool = False
    quantity: bool = True
    """False for a number that is no amount, such as a year or a longitude: it is never "twice the usual"."""
    change: Change = "free"
    changed_by: ChangedBy = "effort"
    """Whether one can simply choose another value, has to work for it, or can only wait."""
    follows: tuple[str, ...] = ()
    """The columns of which the table shows this one to be a function, so that it moves when they do."""
    sensitive: bool = False
    """Sex, age, origin and their like."""
    owned: bool = True
    """False where it is, or may be, of something other than the row, so that it is "the …" and not "your …"."""
    readable: bool = True
    """False where the name is a code, or words that may not fit "your …". Answers then quote it."""
    in_words: bool = False
    """True where a quoted name is ordinary words, so that nobody need be told that it is a code."""
    given: bool = False
    """True where the words come from a dictionary, so that they outlast an `add` that has none."""

    def is_missing(self, value: Cell) -> bool:
        return value is None or value == self.missing

    def clause_for(self, value: Cell) -> str | None:
        """A value's clause, in which "{value}" is still to be filled in. None where the card has none."""
        return None if self.is_missing(value) else self.clauses.get(value_key(value), self.clause)


class Concept(Part):
    columns: tuple[str, ...] = Field(min_length=1)
    easy_name: str | None = None
    definition: str | None = None


class Outcome(Part):
    name: str
    """"turned down", "did not survive", "Adelie"."""
    verb: str | None = None
    """Fits "is likely to …": "leave", "have diabetes", "be approved", "not survive"."""
    noun: str | None = None
    """Fits "a 71% chance of …": "leaving", "diabetes", "being approved", "not surviving"."""
    statement: str | None = None
    """In place of a verb, where it is said of something other than the row: "the rider left a tip"."""
    synonyms: tuple[str, ...] = ()


class Subject(Part):
    """What one row of the table is."""

    one: str = "case"
    many: str = "cases"
    personal: bool = False
    """True where a row is about a person, who can then be addressed as "you"."""
    decided: str | None = None
    """What the decision is about, where that is not the row itself: "the heating"."""
    pronouns: dict[str, dict[str, Literal["he", "she"]]] = {}
    """By column and then by value. Any other person is "they"."""


class Timing(Part):
    """Each row is a moment."""

    column: str
    zone: str
    """The household's, by its IANA name. A time with no offset is on its clock."""
    place: str | None = None
    """The column that names a row's room or meter."""

    @field_validator("zone")
    @classmethod
    def _is_known(cls, zone: str) -> str:
        try:
            ZoneInfo(zone)
        except (LookupError, ValueError, OSError):
            raise ValueError(f'there is no time zone "{zone}". Give one such as Europe/Paris') from None
        return zone


class Card(Part):
    format: int = CARD_FORMAT
    name: str
    about: str | None = None
    """One sentence on what the model is for."""
    field: str | None = None
    """"medicine", "finance": its terms are known to readers who know it, and it is never used for analogies."""
    data_note: str | None = None
    """One sentence on where the data comes from."""
    contact: str | None = None
    """Whom to turn to about a decision. It fits "You can turn to …": "the loans team, at loans@example.com"."""
    subject: Subject = Subject()
    id_column: str | None = None
    time: Timing | None = None
    default_case: str | None = None
    target_column: str | None = None
    target: Column | None = None
    """The words and unit for what is predicted."""
    outcomes: dict[str, Outcome] = {}
    """By the model's own class as a string, in its order. Empty for a regressor."""
    decides: bool = False
    """True where the model makes the decision, and each outcome's name fits "the application was …"."""
    threshold: float | None = Field(default=None, gt=0, lt=1)
    """The probability of the second of two classes from which it is chosen. With none, the likeliest class is."""
    favourable: str | None = None
    columns: dict[str, Column] = {}
    """By the table's own column name. A one-hot group has a key of its own."""
    unused: dict[str, Column] = {}
    """The table's other columns, which the model doesn't use."""
    concepts: dict[str, Concept] = {}
    """By the name that a reader hears."""
    joint: dict[str, tuple[str, ...]] = {}
    """Number columns that mean nothing apart, such as latitude and longitude, by the name for them together."""

    @model_validator(mode="after")
    def _refers_only_to_what_it_has(self) -> Self:
        if self.favourable is not None and self.favourable not in self.outcomes:
            raise ValueError(f'favourable: no outcome "{self.favourable}". {suggest(self.favourable, self.outcomes)}')
        if self.threshold is not None and len(self.outcomes) != 2:
            raise ValueError("a threshold needs a model with exactly two classes, so leave it out")
        if both := self.columns.keys() & self.unused.keys():
            raise ValueError(f'the model uses the column "{min(both)}", so take it out of "unused"')
        seen: set[str] = set()
        for name, concept in self.concepts.items():
            for key in concept.columns:
                if key not in self.columns:
                    raise ValueError(f'the concept "{name}" has no column "{key}". {suggest(key, self.columns)}')
                if key in seen:
                    raise ValueError(f'the column "{key}" is in two concepts, so take it out of one')
                seen.add(key)
        for key, column in self.columns.items():
            for source in column.follows:
                if source == key or source not in self.columns:
                    raise ValueError(
                        f'"{key}" can\'t follow "{source}". {suggest(source, self.columns.keys() - {key})}'
                    )
        joined = [key for keys in self.joint.values() for key in keys]
        numbers = [key for key, column in self.columns.items() if column.kind == "number"]
        if not all(self.joint.values()) or len(set(joined) & set(numbers)) < len(joined):
            raise ValueError("joint: list only the card's number columns, and each of them once")
        return self

    @cached_property
    def all_columns(self) -> dict[str, Column]:
        """Those that the model uses, and then the others."""
        return self.columns | self.unused

    @cached_property
    def sources(self) -> dict[str, tuple[str, ...]]:
        """For each of `columns`, the table columns behind it."""
        return {key: tuple(col.values) if col.kind == "one_hot" else (key,) for key, col in self.columns.items()}

    @cached_property
    def owner(self) -> dict[str, str]:
        """For each table column, the key in `columns` that it belongs to."""
        return {source: key for key, sources in self.sources.items() for source in sources}

    @cached_property
    def derived(self) -> frozenset[str]:
        """The columns that advice changes only through those that they follow.

        Of two that follow each other, that is the number where the other has words, or else the later one.
        """
        rank = {key: (not column.values, at) for at, (key, column) in enumerate(self.columns.items())}
        return frozenset(
            key
            for key, column in self.columns.items()
            if any(key not in self.columns[source].follows or rank[source] < rank[key] for source in column.follows)
        )

    def value_of(self, key: str, values: Mapping[str, Cell]) -> Cell:
        """A case's value for one of `all_columns`. For a one-hot group, the table column that is set, if any is."""
        if self.all_columns[key].kind == "one_hot":
            return next((source for source in self.sources[key] if values[source]), None)
        return values[key]
