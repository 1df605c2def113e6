"""Words for a column of yes and no."""

import re
from collections.abc import Mapping
from typing import Any

from howcome.core.card import Column, Subject
from howcome.language.grammar import base_of, conjugated, is_past, negated
from howcome.models.naming.english import is_participle
from howcome.models.naming.facts import Fact
from howcome.models.naming.given import is_brief
from howcome.models.naming.lists import listed, pairs
from howcome.models.naming.names import Name
from howcome.models.naming.predicates import AUXILIARIES, can_be_had, clause_in, predicate_of


def yes_no_fields(name: Name, answers: tuple[str, str], given: Mapping[str, str], subject: Subject) -> dict[str, Any]:
    """`given` has the user's own words for the answers, if any."""
    yes, no = answers
    fields: dict[str, Any] = {"kind": "yes_no", "yes": yes, "values": {yes: "yes", no: "no"} | dict(given)}
    stated = name.fact if name.fact and name.fact.has_verb else _thing_in_a_state(name, subject)
    if stated and (statements := stated.statements()):
        label = name.label if name.given else re.sub("^there is an? ", "", statements[0])
        return fields | {"name": label, "readable": False, "statements": dict(zip(answers, statements, strict=True))}
    fact = clause_in(given[yes], subject) if yes in given else None
    fact = fact or (_as_described(name.fact, subject) if name.fact else None)
    fact = fact or (predicate_of(given[yes].split(), subject) if yes in given else None)
    is_named_for_it = name.readable and not (name.fact and (name.fact.of or not name.given))
    fact = fact or (predicate_of(name.words, subject) if is_named_for_it else None)
    if fact is None:
        is_short = name.fact and not (name.given or name.fact.of) and is_brief(name.fact.words)
        return fields | {"name": " ".join(name.fact.words) if name.fact and is_short else name.label, "readable": False}
    if fact.startswith(("has a ", "has an ")) and fact.split()[-1] in listed("events", "changes"):
        fact = fact.replace("has ", "has had ", 1)
    clauses = {yes: fact, no: (no in given and clause_in(given[no], subject)) or _denied(fact, name)}
    words = {key: re.sub(r"being (?=\w+ing$)", "", conjugated(clause, "ing")) for key, clause in clauses.items()}
    return fields | {"name": _noun_for(fact), "readable": True, "values": words | dict(given), "clauses": clauses}


def _thing_in_a_state(name: Name, subject: Subject) -> Fact | None:
    """ "window_open" is of the window, and not of the row."""
    *thing, state = name.words or [""]
    if name.readable and thing[:1] in (["someone"], ["somebody"], ["anyone"], ["anybody"]):
        return Fact(("is", *name.words[1:]), of="someone")
    is_one = name.readable and state in listed("positions", "grammar") and thing and thing != [subject.one]
    return Fact(("is", state), of=" ".join(["the", *thing])) if is_one and can_be_had(thing) else None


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


def states_a_fact(name: Name) -> bool:
    """ "has_type", "part_time_job" and "repeated_year" are true or false, where "job" and "year" are codes."""
    first, *rest = name.words or [""]
    is_one = bool(rest) and (name.head in listed("things") or name.text in pairs("occasions"))
    is_one |= bool(name.fact) or (bool(rest) and first in listed("adjectives"))
    is_a_verb = (
        is_past(first) or first == "own" or (first.endswith("s") and base_of(first) in listed("habits", "grammar"))
    )
    return is_one or first in AUXILIARIES or (bool(rest) and is_a_verb)


def _denied(fact: str, name: Name) -> str:
    if fact.startswith("says yes to "):
        return fact.replace("yes", "no", 1)
    if fact in ("is female", "is male"):
        return "is male" if fact == "is female" else "is female"
    return (
        fact.replace("has ", "has never ", 1)
        if name.words[:1] == ("ever",) and fact.startswith("has ")
        else negated(fact)
    )


def _noun_for(fact: str) -> str:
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
    is_a_noun = (verb in ("has", "had") and not is_participle(rest.partition(" ")[0])) or thing in pairs(
        "verbs_of_nouns", "grammar"
    )
    return thing if is_a_noun and thing else conjugated(fact, "ing")
