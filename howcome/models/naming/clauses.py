"""Clauses for a column's values: "is on a monthly plan", "weighs {value}". None is better than a wrong one."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from howcome.core.card import Column, Subject
from howcome.language.english import head, is_plural, singular, with_article
from howcome.language.frequencies import zipf
from howcome.language.grammar import can_be, negated
from howcome.models.naming.lists import ends_in, listed, pairs, shipped, split
from howcome.models.naming.phrasebook import Saying, sayings
from howcome.models.naming.predicates import (
    can_be_had,
    clause_in,
    filled,
    is_adjective,
    is_role,
    noun_phrase,
    predicate_of,
)
from howcome.models.naming.values import is_code

MOST_VALUES, RARE = 100, 3.9
LONGEST_VALUE = 4
"""In words."""
SORTS = ("type", "kind", "style", "name", "category")
SEXES = {"male": "he", "man": "he", "female": "she", "woman": "she"}
NUMBER = re.compile(r"(\d+|none|one|two|three|four|five|six)( or more| to \d+)?")
AGENT = re.compile(r"\w{3,}(er|or|ist|ian|ant|ent|tive|ee|man)")


def clauses_of(
    column: Column, subject: Subject, written: str = "", holds: Sequence[str] = ("category",)
) -> dict[str, Any]:
    """The fields `clause` and `clauses`, from the column's other words. `written` still has its unit in it."""
    clause, clauses = None, dict[str, str | None]()
    if column.kind == "yes_no":
        clauses = {key: clause_in(text, subject) for key, text in column.values.items()}
    elif not (column.readable and column.owned):
        pass
    elif not column.values:
        clause, clauses = _of_a_number(column, subject, written)
    elif len(column.values) <= MOST_VALUES:
        book = [saying for kind in holds for saying in sayings(kind, _names(column, subject), subject)]
        name = _own_words(column, subject)
        are_words = 2 * sum(map(is_code, column.values.values())) < len(column.values)
        for key, text in column.values.items():
            said = next(filter(None, (_as_in_the_book(text, saying, are_words=are_words) for saying in book)), None)
            said = said or _of_a_number_in_words(text, column.name)
            clauses[key] = said or (_of_a_value(text, name, subject, bool(book)) if are_words and name else None)
    return {"clause": clause, "clauses": {key: said for key, said in clauses.items() if said}}


def saying_for(column: Column, subject: Subject, written: str) -> Saying | None:
    """The first in the phrasebook for a column's name that its values bear out."""
    if column.kind in ("category", "one_hot"):
        book = sayings("category", _names(column, subject), subject)
        said = column.values.values()
        return next((each for each in book if not each.said or any(_as_in_the_book(text, each) for text in said)), None)
    book = sayings("number", [*_names(column, subject), written], subject)
    return next((saying for saying in book if column.range and _bears_out(column, saying)), None)


def _own_words(column: Column, subject: Subject) -> list[str]:
    words = re.sub(rf"(?<!\ba )(?<!\ban )\b{re.escape(subject.one)}(?:'s)?(?= |$)", "", column.name).split()
    return [*words[2:], words[0]] if words[1:2] == ["of"] and words[0] in SORTS and words[2:] else words


def _names(column: Column, subject: Subject) -> list[str]:
    """With and without a "type" or a "monthly"."""
    words = _own_words(column, subject)
    if column.values:
        return [column.name, " ".join(words), " ".join(words[:-1] if words and words[-1] in SORTS else words)]
    return [" ".join(words), _period(" ".join(words))[1], column.name.removeprefix("number of ")]


def _period(name: str) -> tuple[str, str]:
    """ "monthly rent" and "rent per month" as "a month" and "rent"."""
    first, _, rest = name.partition(" ")
    if found := re.fullmatch(r"(.+) per (year|month|week|day|hour)", name):
        return with_article(found[2]), found[1]
    return (pairs("per", "grammar")[first], rest) if first in pairs("per", "grammar") else ("", name)


def _bears_out(column: Column, saying: Saying) -> bool:
    (low, high), unit, (per, thing) = column.range or (0, 0), column.unit, _period(column.name)
    if (per and saying.matched == thing and "{per}" not in saying.said) or (unit and saying.unit not in ("", unit)):
        return False
    if bounds := re.fullmatch(r"(-?\d+)\.\.(\d+)", saying.needs):
        is_bare = not unit or bool(saying.unit) or not saying.said
        return (
            is_bare and low >= min(0, int(bounds[1])) and int(bounds[1]) <= high <= int(bounds[2]) and column.scale == 1
        )
    are_things = column.kind == "count" or not saying.part or is_plural(head(saying.matched))
    return {
        "count": are_things
        and column.whole
        and low >= 0
        and column.scale == 1
        and unit in (None, saying.matched.split()[-1]),
        "label": not column.quantity and column.change == "never",
        "time": unit in listed("times") and low >= 0,
        "money": unit in listed("currencies"),
        "unit": unit not in (None, "%") and low >= 0,
    }.get(saying.needs, True)


def _of_a_number(column: Column, subject: Subject, written: str) -> tuple[str | None, dict[str, str | None]]:
    if not ((saying := saying_for(column, subject, written)) and saying.said):
        return None, {}
    clause = filled(saying.said.replace("{per}", _period(column.name)[0]), saying)
    before, _, things = clause.partition("{value} ")
    if saying.needs == "count" or singular(things) in listed("countable"):
        return clause, {"0": f"{before}no {things}", "1": f"{before}1 {singular(things)}"}
    if (unit := column.unit or saying.unit) in listed("times") and column.whole and (column.range or (1,))[0] == 0:
        return clause, {"0": clause.replace("{value}", f"less than {with_article(singular(unit))}")}
    return clause, {}


def _as_in_the_book(value: str, saying: Saying, *, are_words: bool = True) -> str | None:
    words = value.lower().replace("-", " ").split()
    if "=" in saying.said:
        options = (part.partition("=") for part in saying.said.split("; "))
        said = next((clause for values, _, clause in options if " ".join(words) in split(values)), None)
        return said and filled(said, saying, value.lower())
    is_plain = all(word.islower() or word.isupper() or not word.isalpha() for word in value.split())
    is_vague = saying.needs not in shipped("grammar") and (
        not words or words[0] in ("yes", "no", "not", "none") or value.lower() in listed("vague_values", "grammar")
    )
    if saying.needs == "codes":
        return filled(saying.said, saying, value) if re.fullmatch(r"\d+|[A-Z]\d*", value) else None
    if is_vague or is_code(value) or not are_words or len(words) > LONGEST_VALUE or not _suits(value, saying.needs):
        return None
    value = re.sub(r"^(?=University of |United |Netherlands|Philippines)", "the " * (saying.needs == "names"), value)
    if "{name}" in saying.said:
        # "a two year contract", "a 12 months plan" and "a basic plan plan".
        value = value.removesuffix(f" {saying.matched.split()[-1]}")
        value = re.sub(r"^(\w+) (day|week|month|year)s?$", r"\1-\2", value)
    return filled(saying.said, saying, value) if is_plain or not saying.said.startswith("has") else None


def _suits(value: str, wanted: str) -> bool:
    words = value.lower().replace("-", " ").split()
    if wanted == "jobs":
        is_an_agent = AGENT.fullmatch(words[-1]) and not words[-1].endswith("ment") and not is_adjective(words[-1:])
        return bool(is_an_agent) or ends_in(words, (*listed("roles"), *listed("jobs", "grammar")))
    if wanted in shipped("grammar"):
        return " ".join(words).removeprefix("very ") in listed(wanted, "grammar")
    return {
        "adjectives": is_adjective(words) or (len(words) == 1 and can_be(words[0], "ADJ")),
        "medicines": bool(re.search("(in|ine|ol|ole|ide|mab|one|pril|therapy)$", value)) and zipf(value) < RARE,
        "nouns": not is_adjective(words),
        "names": value[0].isupper() and not value.isupper(),
        "bands": bool(re.fullmatch(r"(over |under )?\d+( to \d+| or \w+)?( years)?", value)),
    }.get(wanted, True)


def _of_a_number_in_words(value: str, name: str) -> str | None:
    """ "children" of "0", "one" and "3 or more"."""
    things = name.removeprefix("number of ")
    if not (is_plural(things) and singular(things).split()[-1] in listed("countable") and NUMBER.fullmatch(value)):
        return None
    return f"has {'no' if value in ('0', 'none') else value} {singular(things) if value in ('1', 'one') else things}"


def _of_a_value(value: str, name: list[str], subject: Subject, is_in_the_book: bool) -> str | None:
    """What the value's own words say, or what they do together with the column's name."""
    words, thing = value.lower().replace("-", " ").split(), name[:-1] if name[-1] in SORTS else name
    if not words or value.lower() in listed("vague_values", "grammar") or is_code(value):
        return None
    if words in (["yes"], ["no"], ["none"]):
        said = predicate_of(thing, subject) if thing else None
        return said if words == ["yes"] or not said else negated(said)
    plain = value.replace("-", " ") if words[0] in ("no", "non", "not", "never") else value
    if said := clause_in(plain, subject):
        return said
    if len(words) > LONGEST_VALUE or words[0] in ("no", "not"):
        return None
    if words[-1] == "class" == name[-1] and len(words) > 1:
        return f"is in {value}"
    if subject.personal and words[-1] in listed("roles") and is_role(words, subject) and words[-1] in name:
        return f"is {with_article(value)}"
    if (
        len(words) > len(thing) > 0
        and words[-len(thing) :] == thing
        and can_be_had(thing)
        and not is_role(thing, subject)
    ):
        return f"has {noun_phrase(value.split())}"
    if (
        name[-1] in SORTS
        and value.islower()
        and not is_in_the_book
        and is_adjective(words)
        and not is_role(thing or [""], subject)
    ):
        if not thing:
            return f"is {with_article(f'{value} {subject.one}')}" if subject.one != "case" else None
        return f"has {noun_phrase([value, *thing])}" if can_be_had(thing) else None
    return None


def pronouns_of(columns: Mapping[str, Column], subject: Subject) -> dict[str, dict[str, str]]:
    """From a column that gives a person's own sex in words."""
    found: dict[str, dict[str, str]] = {}
    for key, column in columns.items() if subject.personal or subject.one == "case" else ():
        if column.yes and (sex := SEXES.get(column.clauses.get(column.yes, "").removeprefix("is "))):
            found[key] = {
                value: sex if value == column.yes else {"he": "she", "she": "he"}[sex] for value in column.values
            }
        elif column.name.removeprefix(f"{subject.one} ") in ("sex", "gender") and column.owned:
            for value, words in column.values.items():
                if pronoun := SEXES.get(words.lower()):
                    if column.kind == "one_hot":
                        found[value] = {"1": pronoun, "True": pronoun}
                    else:
                        found.setdefault(key, {})[value] = pronoun
    return found
