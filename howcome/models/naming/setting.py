"""What a table is about: its field, and what one row is."""

import re
from collections import Counter
from collections.abc import Sequence

from howcome.core.card import Subject
from howcome.language.english import plural, singular
from howcome.models.naming.clauses import AGENT
from howcome.models.naming.english import is_participle, is_word, tokens, unglued
from howcome.models.naming.lists import listed, pairs, shipped, split

LEAST_CUES = 2
SPOKEN_OF = re.compile(r"\b(?:the|an?|each|this) (\w+)\b|^(\w+)(?:['’]s)? ")
OWNER = re.compile(
    r"\bof (?:the |an? )?(\w+)(?:$|[.,:;]| in | \()|\bthe (\w+)(?:['’]s| is| was| has| had) "
    r"|^(?:is|was|does|did) the (\w+) "
)
ANYONE = re.compile(r"(?i)(?<=the )(?:individual|woman|man)\b|\brespondent\b")


def words_of(*names: str | None) -> list[str]:
    short = pairs("abbreviations")
    parts = [part.lower() for name in names if name for token in tokens(name) for part in unglued(token, short)]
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
    notes: Sequence[str] = (),
) -> Subject:
    """`notes` are a dictionary's descriptions, which speak of "the customer" or "the house's"."""
    lists = shipped("fields")
    people, requests = split(lists["people"]), split(lists["requests"])
    nouns = (*people, *requests, *split(lists["objects"]))
    words = set(" ".join(words_of(*header)).split())
    ids = [id] if id else [column for column in header[:2] if words_of(column)[-1:] == ["id"]]
    *_, named, mark = "", "", *words_of(*ids[:1])
    is_noun = mark in split(lists["ids"]) and len(named) > 2 and named.isalpha() and is_word(named)
    is_noun &= named not in split(lists["no_rows"]) and not is_participle(named)
    is_human = len(words.intersection(split(lists["human"]))) >= LEAST_CUES
    is_human &= words.isdisjoint(split(lists["crowds"]))
    rows = split(lists["fields"].get(field, {}).get("row", ""))
    notes = [ANYONE.sub("person", note) for note in notes]
    unlisted = _unlisted_row(notes, name, is_human=is_human)
    spoken_of = Counter(
        noun
        for note in notes
        for noun in {the or owner for the, owner in SPOKEN_OF.findall(note.lower())}
        if noun in (*nouns, unlisted)
    )
    people = (*people, unlisted) if is_human and unlisted else people
    if is_noun and AGENT.fullmatch(named) and words.intersection(split(lists["human"])) - {"age"}:
        people = (*people, named)
    doers = [pairs("predicted_of", "fields").get(word) for word in words_of(target)]
    candidates = [
        # A column called just "Order" or "Item" may only number the rows.
        *(word for word in words_of(*ids) if word in people or (word in nouns and len(words_of(*ids)) > 1)),
        # A visit or an encounter is still about a person, whom answers address.
        singular(named) if is_noun and not (is_human or set(rows) & set(people)) else None,
        *(noun for noun, times in spoken_of.most_common(1) if times >= LEAST_CUES and (noun in people or not is_human)),
        *(noun for noun, signs in lists["signs"].items() if len(words.intersection(split(signs))) >= LEAST_CUES),
        *(
            noun
            for word in (*map(str.lower, tokens(name)), *(word for word in words_of(target) if singular(word) == word))
            if (noun := singular(word)) in nouns and (noun in people or not is_human)
        ),
        *(noun for noun in rows if noun in words or (noun == rows[-1] and not words & set(split(lists["crowds"])))),
        "person" if is_human else None,
        *doers,
    ]
    noun = next(filter(None, candidates), "")
    if not noun:
        return Subject()
    is_someones = is_human or any(doer in people for doer in doers)
    return Subject(one=noun, many=plural(noun), personal=noun in people or (noun in requests and is_someones))


def _unlisted_row(notes: Sequence[str], name: str, *, is_human: bool) -> str | None:
    """The noun that descriptions treat as the row: "whether the nurse …", "weight of the parcel"."""
    lists, named = shipped("fields"), set(map(singular, words_of(name)))
    owners = Counter(noun for note in notes for noun in {"".join(found) for found in OWNER.findall(note.lower())})
    for noun, times in owners.most_common(1):
        is_a_noun = singular(noun) == noun and is_word(noun) and noun not in split(lists["no_rows"])
        is_borne_out = bool(AGENT.fullmatch(noun)) if is_human else times > LEAST_CUES or noun in named
        if is_a_noun and is_borne_out and noun not in listed("kin", "grammar"):
            return noun
    return None
