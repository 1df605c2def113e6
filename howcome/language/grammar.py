"""Parts of speech, and the forms of a card's clauses."""

from functools import cache
from typing import Literal

Form = Literal["she", "they", "base", "ing", "past", "they_past"]
PartOfSpeech = Literal["NOUN", "VERB", "ADJ", "ADV"]

TAGS = {"she": "VBZ", "they": "VB", "base": "VB", "ing": "VBG", "past": "VBD", "they_past": "VBD"}
BE = {"she": "is", "they": "are", "base": "be", "ing": "being", "past": "was", "they_past": "were"}
MODALS = ("can", "cannot", "will", "may", "must", "should", "could", "would")


@cache
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """By each part of speech that the word can be, its dictionary forms. Empty for an unknown word."""
    from lemminflect import getAllLemmas

    return getAllLemmas(word.lower())


def can_be(word: str, part: PartOfSpeech) -> bool:
    return part in lemmas(word)


@cache
def inflections(lemma: str, tag: str) -> tuple[str, ...]:
    """The spellings for a Penn Treebank tag, with the usual one first."""
    from lemminflect import getAllInflections, getAllInflectionsOOV

    part = "VERB" if tag.startswith("V") else "NOUN" if tag.startswith("N") else "ADJ"
    known = getAllInflections(lemma, part) or getAllInflectionsOOV(lemma, part)
    return known.get(tag) or known.get("VBD" if tag == "VBN" else "", ())


def base_of(verb: str) -> str:
    return next(iter(lemmas(verb).get("VERB", ())), None) or verb.removesuffix("s")


def is_past(clause: str) -> bool:
    """True of "joined 2 months ago" and "was born abroad", which no advice or what-if should put in the present."""
    verb = clause.partition(" ")[0]
    return verb in inflections(base_of(verb), "VBD")


@cache
def conjugated(clause: str, form: Form) -> str:
    """A clause that follows "she", in another form. One in the past stays there after "she" and "they".

    "does not work late" is "do not work late", "not work late", "not working late" and "did not work late".
    """
    verb, *rest = clause.split(" ")
    if form == "she" or verb in MODALS:
        return clause
    if form == "they" and is_past(clause):
        form = "they_past"
    base = base_of(verb)
    if form in ("base", "ing") and rest[:1] in (["not"], ["never"]):
        base, after = (rest[1], rest[2:]) if base == "do" and rest[1:] else (base, rest[1:])
        return " ".join([rest[0], _inflected(base, form), *after])
    return " ".join([_inflected(base, form), *rest])


def infinitive(clause: str) -> str:
    """Fits "is likely …": "to leave", "not to survive"."""
    base = conjugated(clause, "base")
    return f"not to {base.removeprefix('not ')}" if base.startswith("not ") else f"to {base}"


def _inflected(base: str, form: Form) -> str:
    return BE[form] if base == "be" else inflections(base, TAGS[form])[0]
