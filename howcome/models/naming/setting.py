"""What a table is about: its field, and what one row is."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from howcome.core.card import Subject
from howcome.language.english import plural, singular
from howcome.models.naming.clauses import AGENT
from howcome.models.naming.english import is_participle, is_word, tokens, unglued
from howcome.models.naming.given import first_phrase
from howcome.models.naming.lists import listed, pairs, reworded, shipped, split
from howcome.models.naming.phrasebook import sayings

LEAST_CUES = 2
SPOKEN_OF = re.compile(r"\b(?:the|an?|each|this) (\w+)\b|^(\w+)(?:['’]s)? ")
ANOTHER = re.compile(r"(?<!in )(?<!at )(?<!since )\bthe (\w+)|(\w+)['’]s ")
ANYONE = re.compile(r"(?i)(?<=the )individual\b|\b(?:respondent|participant|(?:faculty|staff|crew|team) member)\b")


def words_of(*names: str | None) -> list[str]:
    short = pairs("abbreviations")
    text = re.sub("['’]s", "", " ".join(filter(None, names)))
    parts = [part.lower() for token in tokens(text) for part in unglued(token, short)]
    return [short.get(part, part).partition("|")[0] or part for part in parts]


def field_of(header: Sequence[str]) -> str | None:
    words = {*words_of(*header), *(token.lower() for name in header for token in tokens(name))}
    words |= set(map(singular, words))
    votes = {name: len(words.intersection(split(field["cues"]))) for name, field in shipped("fields")["fields"].items()}
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] >= LEAST_CUES else None


def subject_of(
    header: Sequence[str],
    field: str | None,
    *,
    name: str,
    target: str | None,
    id: str | None,
    notes: Mapping[str, str] | None = None,
    flags: Sequence[str] = (),
) -> Subject:
    """`flags` are the columns of two values. `notes`, the descriptions, never name the row, but can cast doubt."""
    lists = shipped("fields")
    people, requests = split(lists["people"]), split(lists["requests"])
    nouns = (*people, *requests, *split(lists["objects"]))
    words = set(" ".join(words_of(*header)).split())
    ids = [id] if id else [column for column in header[:2] if words_of(column)[-1:] == ["id"]]
    *_, named, mark = "", "", *words_of(*ids[:1])
    is_noun = mark in split(lists["ids"]) and len(named) > 2 and named.isalpha() and is_word(named)
    is_noun &= named not in split(lists["no_rows"]) and not is_participle(named)
    traits, is_a_crowd = words.intersection(split(lists["human"])), not words.isdisjoint(split(lists["crowds"]))
    traits |= {flag for flag in flags if _is_only_of_people(words_of(flag)) and traits.isdisjoint(words_of(flag))}
    is_human = len(traits) >= LEAST_CUES and not is_a_crowd
    is_living = not (is_a_crowd or {" ".join(words_of(column)) for column in header}.isdisjoint(split(lists["living"])))
    rows = split(lists["fields"].get(field, {}).get("row", ""))
    spoken_of = Counter(noun for note in (notes or {}).values() for noun in _spoken_of(note.lower()))
    if is_noun and AGENT.fullmatch(named) and traits - {"age"} and named not in split(lists["occasions"]):
        people = (*people, named)
    # A column called just "Order" or "Item" may only number the rows.
    by_id = [word for word in words_of(*ids) if word in (*people, *requests) or (word in nouns and words_of(*ids)[1:])]
    if not by_id and any(spoken_of[noun] >= LEAST_CUES for noun in split(lists["occasions"])):
        return Subject()
    doers = [pairs("predicted_of", "fields").get(word) for word in words_of(target)]
    candidates = [
        *by_id,
        # A visit or an encounter is still about a person, whom answers address.
        singular(named) if is_noun and not (is_human or set(rows) & set(people)) else None,
        *(noun for noun, signs in lists["signs"].items() if len(words.intersection(split(signs))) >= LEAST_CUES),
        *(
            noun
            for word in (
                *map(str.lower, tokens(name)),
                *(word for word in words_of(target)[:-1] if singular(word) == word),
            )
            if (noun := singular(word)) in nouns
            and (noun in people or noun in ("animal", "bird") or not (is_human or is_living))
        ),
        *(noun for noun in rows if noun in words or (noun == rows[-1] and not is_a_crowd)),
        *(() if is_human else doers),
    ]
    if noun := next(filter(None, candidates), ""):
        noun = pairs("makers", "fields").get(noun, noun) if is_human or traits - {"age"} else noun
        is_someones = is_human or any(doer in people for doer in doers)
        return Subject(one=noun, many=plural(noun), personal=noun in people or (noun in requests and is_someones))
    of_kin = sum(bool(set(words_of(column)) & set(listed("parents", "fields"))) for column in header)
    # A row with an age and a sex is about a person, but one person may have several.
    is_someone = (is_human or is_living) and of_kin < LEAST_CUES
    return Subject(one="person" if is_human and is_someone else "case", personal=is_someone)


def _is_only_of_people(words: list[str]) -> bool:
    saying = next(sayings("yes_no", [" ".join(words)], Subject(one="customer", personal=True)), None)
    return bool(words[1:] and saying and saying.rows != "any" and not saying.said.startswith("has {"))


def _spoken_of(note: str) -> set[str]:
    return {the or owner for the, owner in SPOKEN_OF.findall(note)}


def is_of_another(description: str, name: str, subject: Subject) -> bool:
    """Whether it may be of something that neither the row nor its name is: "Rating of the hotel", of a guest."""
    text = ANYONE.sub("person", reworded(first_phrase(description), "shorter")).lower()
    nouns = {noun for found in ANOTHER.findall(text) if (noun := "".join(found)) not in name.lower().split()}
    own = {
        subject.one,
        *listed("no_owners", "fields"),
        *["hospital"] * (subject.one == "patient"),
        *(listed("people", "fields") if subject.personal else ()),
    }
    return bool(nouns - own) or (subject.one in ("case", *listed("occasions", "fields")) and not subject.personal)
