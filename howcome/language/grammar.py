"""Parts of speech, and the forms of a card's clauses."""

from functools import cache
from typing import Literal

Form = Literal["she", "base", "ing", "past", "they_past"]
PartOfSpeech = Literal["NOUN", "VERB", "ADJ", "ADV"]

TAGS = {"she": "VBZ", "base": "VB", "ing": "VBG", "past": "VBD", "they_past": "VBD"}
BE = {"she": "is", "base": "be", "ing": "being", "past": "was", "they_past": "were"}
MODALS = ("can", "cannot", "will", "may", "must", "should", "could", "would")
BEFORE_A_VERB = ("never", "always", "often", "rarely", "sometimes", "also", "still", "only", "already")
PARTICLES = ("at", "for", "in", "of", "off", "on", "out", "to", "up", "with")
NEVER_AFTER_NO = ("the", "their", "one", "two", "three", "several", "multiple", "many", "more", "high", "low", "good")


@cache
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """By each part of speech that the word can be, its dictionary forms. Empty for an unknown word."""
    from lemminflect import getAllLemmas

    return getAllLemmas(word.lower()) if word else {}


def can_be(word: str, part: PartOfSpeech) -> bool:
    return part in lemmas(word)


@cache
def inflections(lemma: str, tag: str) -> tuple[str, ...]:
    """The spellings for a Penn Treebank tag of a verb or noun, with the usual one first."""
    from lemminflect import getAllInflections, getAllInflectionsOOV

    part = "VERB" if tag.startswith("V") else "NOUN"
    known = getAllInflections(lemma, part) or getAllInflectionsOOV(lemma, part)
    return known.get(tag) or known.get("VBD" if tag == "VBN" else "", (lemma,))


def base_of(verb: str) -> str:
    from lemminflect import getAllLemmasOOV

    known = lemmas(verb).get("VERB") or (
        verb.endswith(("s", "ed", "ing")) and getAllLemmasOOV(verb, "VERB").get("VERB")
    )
    return verb if not known or verb in known else known[0]


def is_past(clause: str) -> bool:
    """True of "joined 2 months ago" and "was born abroad"."""
    verb = clause.partition(" ")[0]
    return verb in inflections(base_of(verb), "VBD")


@cache
def conjugated(clause: str, form: Form) -> str:
    """A clause or an infinitive, in any of its forms, in another.

    "does not work late" is also "not work late", "not working late" and "did not work late".
    """
    words = clause.split(" ")
    if words[0] in MODALS:
        return clause
    if words[0] in BEFORE_A_VERB and words[1:]:
        return f"{words[0]} {conjugated(' '.join(words[1:]), form)}"
    negative = "not" in words[:2] and len(words) > 1
    if negative:
        words.remove("not")
        if words[0] in ("do", "does", "did") and words[1:] and not clause.startswith("not "):
            del words[0]
    base, rest = base_of(words[0]), words[1:]
    if base == "be" and form == "ing" and rest[1:] and _is_under_way(rest[0]):
        return " ".join(["not"] * negative + rest)
    second = 2 if rest[:1] and rest[0] in PARTICLES else 1
    if base != "be" and rest[second - 1 : second] == ["and"] and rest[second:] and can_be(rest[second], "VERB"):
        rest[second] = conjugated(rest[second], "base" if negative and form != "ing" else form)
    verb = BE[form] if base == "be" else inflections(base, TAGS[form])[0]
    if not negative:
        return " ".join([verb, *rest])
    if form in ("base", "ing"):
        return " ".join(["not", verb, *rest])
    is_auxiliary = base == "be" or (base == "have" and _starts_with_a_participle(rest))
    return " ".join([verb, "not", *rest] if is_auxiliary else [conjugated("do", form), "not", base, *rest])


def _is_under_way(word: str) -> bool:
    """ "Is using it" becomes "using it", where "is willing to" becomes "being willing to"."""
    return word.endswith("ing") and "VERB" in lemmas(word) and "ADJ" not in lemmas(word)


def negated(clause: str) -> str:
    """ "has a pet" as "has no pet", and "worked late" as "did not work late". It also takes a negation away."""
    verb, *rest = clause.split(" ")
    if verb in MODALS:
        return " ".join([{"can": "cannot", "cannot": "can"}.get(verb, f"{verb} not"), *rest])
    form: Form = "past" if is_past(clause) else "she"
    if rest[:1] in (["no"], ["not"], ["never"]):
        return conjugated(" ".join(rest[1:]), form) if base_of(verb) == "do" else " ".join([verb, *rest[1:]])
    takes_no = bool(rest) and rest[0] not in NEVER_AFTER_NO and "up" not in rest and not rest[0][0].isdigit()
    if base_of(verb) == "have" and takes_no and "or" not in rest and not _starts_with_a_participle(rest):
        return " ".join([verb, "no", *rest[rest[0] in ("a", "an") :]])
    return conjugated(f"not {clause}", form)


def infinitive(clause: str) -> str:
    """Fits "is likely …": "to leave", "not to survive"."""
    base = conjugated(clause, "base")
    return f"not to {base.removeprefix('not ')}" if base.startswith("not ") else f"to {base}"


def _starts_with_a_participle(words: list[str]) -> bool:
    """As in "has been ill" and "has moved", but not in "has paid leave"."""
    if not words or not can_be(words[0], "VERB") or words[0] not in inflections(base_of(words[0]), "VBN"):
        return False
    return words[0] == "been" or not words[1:] or words[1] in ("a", "an") or not can_be(words[1], "NOUN")
