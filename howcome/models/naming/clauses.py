"""Clauses for a column's values: "is on a monthly plan", "weighs {value}". None is better than a wrong one."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from howcome.core.card import Column, Subject
from howcome.language.english import singular, with_article
from howcome.language.grammar import base_of, can_be, conjugated, negated
from howcome.models.naming.english import is_participle
from howcome.models.naming.lists import ends_in, listed, pairs, shipped, split
from howcome.models.naming.predicates import (
    can_be_had,
    clause_in,
    habitually,
    is_adjective,
    is_deed,
    is_role,
    noun_phrase,
    predicate_of,
    with_period,
)
from howcome.models.naming.values import is_code

MOST_VALUES = 40
LONGEST_VALUE = 4
"""In words."""
GROWN, OLDEST = 17, 110
"""The highest age in a table that counts it in years, and not in decades or months, lies between these."""
SORTS = ("type", "kind", "style", "name", "category")
SEXES = {"male": "he", "man": "he", "female": "she", "woman": "she"}
AGENT = re.compile(r"\w{3,}(er|or|ist|ian|ant|ent|tive|ee|man)")

Frame = Mapping[str, str]


def clauses_of(column: Column, subject: Subject) -> dict[str, Any]:
    """The fields `clause` and `clauses`, from the column's other words."""
    clause, clauses = None, dict[str, str | None]()
    words = re.sub(rf"(?<!\ba )(?<!\ban )\b{re.escape(subject.one)}(?:'s)?(?= |$)", "", column.name).split()
    if words[1:2] == ["of"] and words[0] in SORTS and words[2:]:
        words = [*words[2:], words[0]]
    if column.kind == "yes_no":
        clauses = {key: clause_in(text, subject) for key, text in column.values.items()}
    elif not (column.readable and column.owned and words):
        pass
    elif column.kind == "number":
        clause = _of_a_number(words, column, subject)
        if clause and column.unit in listed("times") and column.whole and column.range and column.range[0] == 0:
            clauses = {"0": clause.replace("{value}", f"less than {with_article(singular(str(column.unit)))}")}
    elif column.kind == "count":
        clause, clauses = _of_a_count(words)
    elif len(column.values) <= MOST_VALUES and 2 * sum(map(is_code, column.values.values())) < len(column.values):
        clauses = {key: _of_a_value(text, words, subject) for key, text in column.values.items()}
    return {"clause": clause, "clauses": {key: said for key, said in clauses.items() if said}}


def _of_a_value(value: str, name: list[str], subject: Subject) -> str | None:
    words, thing = value.lower().replace("-", " ").split(), name[:-1] if name[-1] in SORTS else name
    if not words or value.lower() in listed("vague_values", "grammar") or is_code(value):
        return None
    if words in (["yes"], ["no"], ["none"]):
        said = predicate_of(thing, subject) if thing else None
        return said if words == ["yes"] or not said else negated(said)
    if said := clause_in(
        value.replace("-", " ") if words[0] in ("no", "non", "not", "never") else value, subject
    ) or _habit(words, name):
        return said
    return None if len(words) > LONGEST_VALUE or words[0] in ("no", "not") else _with_its_name(value, name, subject)


def _with_its_name(value: str, name: list[str], subject: Subject) -> str | None:
    words, thing = value.lower().replace("-", " ").split(), name[:-1] if name[-1] in SORTS else name
    if words[-1] == "class" == name[-1] and len(words) > 1:
        return f"is in {value}"
    if subject.personal and words[-1] in listed("roles") and is_role(words, subject) and words[-1] in name:
        return f"is {with_article(value)}"
    if (
        len(words) > len(thing) > 0
        and words[-len(thing) :] == thing
        and can_be_had(thing)
        and not _frames("category_frames", thing, subject)
    ):
        return f"has {noun_phrase(value.split())}"
    is_plain = all(word.islower() or word.isupper() or not word.isalpha() for word in value.split())
    frames = _frames("category_frames", thing, subject)
    for frame in frames:
        if _suits(words, frame.get("values")) and (is_plain or "has" not in frame["clause"]):
            return _filled(frame["clause"], value, thing)
    if (
        name[-1] in SORTS
        and is_plain
        and not frames
        and _suits(words, "adjectives")
        and not is_role(thing or [""], subject)
    ):
        if not thing:
            return f"is {with_article(f'{value} {subject.one}')}" if subject.one != "case" else None
        return f"has {noun_phrase([value, *thing])}" if can_be_had(thing) else None
    return None


def _habit(value: Sequence[str], name: Sequence[str]) -> str | None:
    """An "exercise" of "daily", or a "travel" of "non travel"."""
    verb = name[-2] if name[1:] and name[-1] == "frequency" else name[-1]
    if base_of(verb) not in listed("habits", "grammar"):
        return None
    if list(value) == ["non", verb]:
        return negated(conjugated(verb, "she"))
    is_how_often = verb == name[0] and " ".join(value) in listed("frequencies", "grammar")
    return habitually(verb, value[0]) if is_how_often else None


def _suits(words: Sequence[str], wanted: str | None) -> bool:
    if wanted == "people":
        return words[-1] in (*listed("roles"), *listed("jobs", "grammar")) or (
            bool(AGENT.fullmatch(words[-1])) and not words[-1].endswith("ment")
        )
    if wanted == "nouns":
        return not is_adjective(words)
    if wanted in ("ways_of_life", "terms_of_work"):
        return ends_in(words, listed(wanted, "grammar"))
    return wanted is None or is_adjective(words) or (len(words) == 1 and can_be(words[0], "ADJ"))


def _filled(clause: str, value: str, name: Sequence[str]) -> str:
    if "{name}" in clause:
        # "a two year contract", "a 12 months plan" and "a basic plan plan".
        value = re.sub(r"^(\w+) (day|week|month|year)s?$", r"\1-\2", value.removesuffix(f" {name[-1]}"))
    before, article, after = clause.partition("{a} ")
    before, after = (part.replace("{name}", " ".join(name)).replace("{value}", value) for part in (before, after))
    return before + (with_article(after) if article else "")


def _frames(kind: str, name: Sequence[str], subject: Subject) -> list[Frame]:
    text = " ".join(name)
    rows = {"people" if subject.personal else "things" if subject.one != "case" else "", None}
    rows |= {sort for sort in ("workers", "goods") if subject.one in listed(sort, "grammar")}
    return [
        frame
        for frame in shipped("grammar")[kind]
        if frame.get("of") in rows
        and any(
            text == wanted or (wanted.startswith("* ") and f" {text}".endswith(wanted[1:]) and _is_compound(name))
            for wanted in split(frame["names"])
        )
    ]


def _is_compound(name: Sequence[str]) -> bool:
    return not {*listed("links"), "previous", "prior", "last", "father", "mother", "parent", "spouse"} & set(name)


def _of_a_number(name: list[str], column: Column, subject: Subject) -> str | None:
    low, high = column.range or (-1, -1)
    if name == ["age"] and not column.unit:
        return "is {value} years old" if subject.personal and low >= 0 and GROWN < high < OLDEST else None
    if name[0] == "year" and len(name) == 2 and is_participle(name[1]) and low > 1500:
        return f"{'' if is_deed(name[1], subject) else 'was '}{name[1]} in {{value}}"
    if not column.unit:
        return None
    unit = "time" if column.unit in listed("times") else "money" if column.unit in listed("currencies") else "any"
    per = pairs("per", "grammar").get(name[0], "")
    thing = name[1:] if per else name
    if thing[-2:-1] == ["per"] and thing[-1] in ("year", "month", "week", "day", "hour"):
        thing, per = thing[:-2], with_article(thing[-1])
    for frame in _frames("number_frames", thing, subject) if thing else ():
        if frame["unit"] == unit and ("{per}" in frame["clause"] or not per):
            return " ".join(frame["clause"].replace("{per}", per).replace("{name}", " ".join(thing)).split())
    return _of_a_stretch(name, subject) if len(name) > 1 and not per else None


def _of_a_stretch(name: list[str], subject: Subject) -> str | None:
    """ "time at company", "time employed" and "distance to station"."""
    measure, link, *rest = name
    if measure == "distance" and link in ("to", "from") and rest and not (subject.personal and rest == ["home"]):
        return f"is {{value}} from {_definite(rest)}"
    if measure != "time":
        return None
    if link == "since" and rest and can_be_had(rest) and " ".join(rest).replace(" ", "").isalpha():
        return f"has gone {{value}} since {_definite(rest)}"
    if link in ("at", "in", "with", "on") and rest:
        return f"has spent {{value}} {link} {_definite(rest)}"
    if link == "worked" and subject.personal and rest[:1] == ["per"] and len(rest) == 2:
        return f"works {{value}} {with_article(rest[1])}"
    if link == "spent" and len(rest) == 1 and rest[0].endswith("ing") and subject.personal:
        return f"has spent {{value}} {rest[0]}"
    if link == "as" and rest:
        return f"has been {noun_phrase(rest)} for {{value}}"
    return f"has been {link} for {{value}}" if link in listed("states", "grammar") and not rest else None


def _definite(words: Sequence[str]) -> str:
    if words[0] in ("current", "last", "first", "previous", "present"):
        return " ".join(["their", *words])
    return " ".join(["the", *words]) if words[0] == "nearest" else noun_phrase(words, article="the")


def _of_a_count(name: list[str]) -> tuple[str | None, dict[str, str | None]]:
    """ "claims last year" as "had {value} claims last year"."""
    found = re.fullmatch(r"(\w+s|\w+ \w+s) ((?:in the )?(?:last|past) .+)", " ".join(with_period(name)))
    if not found:
        return None, {}
    things, when = found.groups()
    return f"had {{value}} {things} {when}", {"0": f"had no {things} {when}", "1": f"had 1 {singular(things)} {when}"}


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
