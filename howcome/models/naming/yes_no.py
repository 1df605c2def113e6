"""Words for a column of yes and no."""

import re
from collections.abc import Mapping
from typing import Any

from howcome.core.card import Column, Subject, in_two
from howcome.language.english import is_plural
from howcome.language.grammar import conjugated, negated
from howcome.models.naming.english import is_participle
from howcome.models.naming.facts import Fact
from howcome.models.naming.given import is_brief
from howcome.models.naming.lists import listed
from howcome.models.naming.names import Name
from howcome.models.naming.phrasebook import opposite, sayings
from howcome.models.naming.predicates import can_be_had, clause_in, in_the_book, noun_phrase, predicate_of


def yes_no_fields(name: Name, answers: tuple[str, str], given: Mapping[str, str], subject: Subject) -> dict[str, Any]:
    """`given` has the user's own words for the answers, if any."""
    yes, no = answers
    fields: dict[str, Any] = {"kind": "yes_no", "yes": yes, "values": {yes: "yes", no: "no"} | dict(given)}
    stated = name.fact if name.fact and name.fact.has_verb else _thing_in_a_state(name, subject)
    if stated and (statements := stated.statements()):
        label = name.label if name.given else re.sub("^there is an? ", "", statements[0])
        return fields | {"name": label, "readable": False, "statements": dict(zip(answers, statements, strict=True))}
    described = _as_described(name.fact, subject) if name.fact else None
    fact = described or (clause_in(given[yes], subject) if yes in given else None)
    # Under "whether any alarm sounded", a yes that is called "sounded" is not of the row.
    is_of_another = name.fact and is_participle(given.get(yes, "")) and given[yes] in name.fact.words[1:]
    fact = fact or (predicate_of(given[yes].split(), subject) if yes in given and not is_of_another else None)
    is_named_for_it = name.readable and not (name.fact and (name.fact.of or not name.given))
    fact = fact or (predicate_of(name.words, subject) if is_named_for_it else None)
    if fact is None:
        is_short = name.fact and not (name.given or name.fact.of) and is_brief(name.fact.words)
        return fields | {"name": " ".join(name.fact.words) if name.fact and is_short else name.label, "readable": False}
    if fact.startswith(("has a ", "has an ")) and fact.split()[-1] in listed("events", "changes"):
        fact = fact.replace("has ", "has had ", 1)
    clauses = {yes: fact, no: (no in given and not described and clause_in(given[no], subject)) or _denied(fact, name)}
    words = {key: re.sub(r"being (?=\w+ing$)", "", conjugated(clause, "ing")) for key, clause in clauses.items()}
    noun = next((saying.name for saying in sayings("yes_no", [name.text], subject)), None) or _noun_for(fact, name)
    return fields | {"name": noun, "readable": True, "values": words | dict(given), "clauses": clauses}


def _thing_in_a_state(name: Name, subject: Subject) -> Fact | None:
    """ "window_open" and "report_filed" are of the window and the report, and not of the row."""
    words = name.fact.words if name.fact and not name.fact.has_verb and not name.readable else name.words
    if not (words and (name.readable or name.fact)) or subject.one in words[:1]:
        return None
    if parts := in_two(in_the_book("statement", " ".join(words), subject) or ""):
        return Fact(tuple(parts[1].split()), of=parts[0]) if "the" not in parts[0] or can_be_had(words[:-1]) else None
    at = next((at for at, word in enumerate(words) if at and (is_participle(word) or word == "present")), 0)
    if not (at and can_be_had(words[:at])) or predicate_of(words, subject) or is_plural(words[at - 1]):
        return None
    if words[at] in listed("states", "grammar"):
        return Fact(("is", *words[at:]), of=" ".join(["the", *words[:at]]))
    return Fact(("was", *words[at:]), of=re.sub("^(?!an? )", "the ", noun_phrase(words[:at])))


def _as_described(fact: Fact, subject: Subject) -> str | None:
    if fact.of:
        return None
    has_no_article = fact.words[0] in ("has", "had") and len(fact.words) == 2
    return " ".join(fact.words) if fact.has_verb and not has_no_article else predicate_of(fact.words, subject)


def renamed_yes_no(column: Column, subject: Subject) -> Column:
    """With the values and clauses that suit its new name."""
    yes = column.yes or next(iter(column.values))
    no = next(key for key in column.values if key != yes)
    said = clause_in(column.name, subject) or column.name
    fields = yes_no_fields(Name(column.name, tuple(said.split())), (yes, no), {}, subject)
    return column.changed(values=fields["values"], clauses=fields.get("clauses", {}), readable=fields["readable"])


def _denied(fact: str, name: Name) -> str:
    if fact.startswith("says yes to "):
        return fact.replace("yes", "no", 1)
    if name.words[:1] == ("ever",) and fact.startswith("has "):
        return fact.replace("has ", "has never ", 1)
    return opposite(fact) or negated(fact)


def _noun_for(fact: str, name: Name) -> str:
    """Fits "your …"."""
    verb, _, rest = fact.partition(" ")
    thing = re.sub(r"^(had |been )?(an? |the )?", "", rest)
    if thing in ("female", "male"):
        return "sex"
    if verb == "owns":
        return f"{thing} ownership"
    if re.match(r"(is|was|has been) ", fact):
        return (
            f"{thing} status"
            if len(rest.split()) <= 2 and rest.split()[0] not in listed("links")
            else conjugated(fact, "ing")
        )
    is_a_noun = verb in ("has", "had") and not is_participle(rest.partition(" ")[0])
    is_a_noun |= thing == name.text and can_be_had(name.words)
    return thing if is_a_noun and thing else conjugated(fact, "ing")
