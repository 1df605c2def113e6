"""Turns a few words into a clause, where their grammar leaves no doubt: "owns car" into "owns a car"."""

import re
from collections.abc import Sequence

from howcome.core.card import Subject
from howcome.language.english import is_plural, plural, with_article
from howcome.language.frequencies import zipf
from howcome.language.grammar import BEFORE_A_VERB, base_of, can_be, conjugated, inflections, is_past, lemmas, negated
from howcome.models.naming.english import head_of, is_participle, is_word
from howcome.models.naming.lists import ends_in, listed
from howcome.models.naming.phrasebook import Saying, sayings

Words = Sequence[str]

AUXILIARIES = ("is", "are", "was", "were", "has", "have", "had", "does", "did", "will", "can")
PLACES = listed("places", "grammar")
DETERMINERS = listed("determiners", "grammar")
ORDINALS = ("first", "second", "third", "last")
# A noun whose plural is at most this much rarer, on the Zipf scale, is one that people count.
RAREST_PLURAL = 1.0


def predicate_of(words: Words, subject: Subject) -> str | None:
    """What is so of a row that has a yes under this name."""
    if len(words) > 1 and words[0] in (subject.one, "currently") and not can_be_had(words[1:]):
        words = words[1:]
    first, *rest = words = words[1:] if words[0] == "any" and words[1:] else words
    text = " ".join(words)
    if said := in_the_book("yes_no", text, subject):
        return said
    if "or" in words:
        return None
    if first not in AUXILIARIES and is_role(words, subject):
        return f"is {with_article(text)}"
    if first in ("no", "not", "non") and rest:
        return (said := predicate_of(rest, subject)) and negated(said)
    return _with_its_own_verb(words, subject) or _with_no_verb(words, subject)


def in_the_book(holds: str, name: str, subject: Subject) -> str | None:
    """What the phrasebook says of a yes. To have a manager is not to be one."""
    bare = re.sub("^(is|has) ", "", name.replace("-", " "))
    saying = next(sayings(holds, [bare], subject), None)
    fits = saying and ("{a X}" not in saying.said or can_be_had(saying.part.split()))
    said = filled(saying.said.partition("; ")[0], saying) if saying and fits else None
    other_verb = {"is": "has", "has": "is"}.get(name.partition(" ")[0])
    return None if said and other_verb and re.fullmatch(rf"{other_verb} an? (\w+|{re.escape(bare)})", said) else said


def filled(text: str, saying: Saying, value: str = "{value}") -> str:
    name, part = saying.matched.split(), saying.part.split()
    is_theirs = part[:1] and part[0] in ("current", "last", "first", "previous", "present")
    words = {"name": saying.matched, "first": name[0], "second": name[1:2] and name[1], "last": name[-1]}
    words |= {"X": saying.part, "a X": noun_phrase(part), "a name": noun_phrase(name), "a": "{a}", "value": value}
    words["the X"] = f"their {saying.part}" if is_theirs else noun_phrase(part, article="the")
    before, article, after = re.sub(r"{([\w ]+)}", lambda found: str(words[found[1]]), text).partition("{a} ")
    return " ".join((before + (with_article(after) if article else "")).split())


def _with_no_verb(words: Words, subject: Subject) -> str | None:
    (first, *rest), text = words, " ".join(words)
    if first == "out" and rest[:1] != ["of"]:
        return None
    if first in PLACES and rest:
        return f"is {first} {noun_phrase(rest) if first == 'near' else ' '.join(rest)}"
    if subject.personal and (text in listed("of_things") or (text.endswith("al") and text not in listed("adjectives"))):
        return None
    if is_adjective(words) or text in listed("kinds", "grammar"):
        is_known = can_be(words[-1], "ADJ") or can_be(words[-1], "VERB") or words[-1] in listed("adjectives") or rest
        return being(words) if is_known or text in listed("kinds", "grammar") else None
    if can_be(first, "ADJ") and rest[:1] == ["to"] and rest[1:] and can_be(rest[1], "VERB"):
        return f"is {text}"
    if is_participle(first) and rest[:1] and rest[0] in listed("links"):
        return f"{being([first])} {rest[0]} {noun_phrase(rest[1:])}".strip()
    if rest and subject.personal and is_past(words[-1]) and base_of(words[-1]) in done_by_people():
        return f"{words[-1]} {noun_phrase(words[:-1])}" if can_be_had(words[:-1]) else None
    is_unclear = (
        first in ORDINALS or text in ("home", "house") or (is_participle(first) and base_of(first) in done_by_people())
    )
    if can_be_had(words) and is_a_holding(words) and not is_unclear:
        return f"{'had' if {'last', 'past', 'ago'} & set(rest) else 'has'} {noun_phrase(words)}"
    return None


def is_a_holding(words: Words) -> bool:
    """Whether a yes can only mean that the row has it."""
    at = head_of(words)
    known = (*listed("things"), *listed("holdings"), *listed("illnesses", "changes"), *listed("events", "changes"))
    return bool({words[at], plural(words[at])} & {*known, *(listed("holdings_after") if at else ())})


def done_by_people() -> tuple[str, ...]:
    return (*listed("deeds", "grammar"), *listed("acts", "grammar"), *listed("handlings", "grammar"))


def clause_in(text: str, subject: Subject) -> str | None:
    """The clause that a value's words already are: "works nights", "owning a home", "never smoked", "no garage"."""
    text = re.sub(r"(?<=\w\w)n['’]t\b", " not", re.sub(r"^can['’]t", "cannot", text))
    first, *rest = words = text.lower().split() or [""]
    kept = text.split()[1:]
    if first in ("no", "without") and rest and can_be_had(rest):
        return " ".join(["has no", *kept])
    if first in ("not", "non") and rest:
        return (said := clause_in(" ".join(kept), subject)) and negated(said)
    if first in ("being", "having") and rest:
        return conjugated(" ".join([first, *kept]), "she")
    if first in AUXILIARIES and rest:
        return " ".join([{"are": "is", "have": "has", "were": "was"}.get(first, first), *kept])
    if first in ("never", "formerly") and len(rest) == 1 and is_participle(rest[0]):
        if first == "never":
            return f"has never {'' if _is_own(rest[0], subject) else 'been '}{rest[0]}"
        return f"used to {base_of(rest[0])}" if _is_own(rest[0], subject) else None
    if rest and rest[-1] in listed("frequencies", "grammar") and len(rest) == 1 and _is_own(first, subject):
        said = conjugated(first, "she")
        return f"{rest[0]} {said}" if rest[0] in BEFORE_A_VERB else f"{said} {rest[0]}"
    if rest and first.endswith("s") and list(lemmas(first)) == ["VERB"]:
        return " ".join([first, *kept])
    is_an_act = is_past(first) and (first not in inflections(base_of(first), "VBN") or _is_own(first, subject))
    if (
        is_an_act
        and subject.personal
        and first not in listed("states", "grammar")
        and rest[:1]
        and rest[0] in (*DETERMINERS, *listed("links"))
    ):
        return " ".join([first, *kept])
    is_verb_form = _is_own(first, subject) and base_of(first) != first and not is_role(words, subject)
    if is_verb_form and first.endswith("ing") and rest[:1] and rest[0] in (*DETERMINERS, *listed("links")):
        return conjugated(" ".join([first, *kept]), "she")
    if is_verb_form and first.endswith("s") and subject.personal and base_of(first) in listed("habits", "grammar"):
        return " ".join([first, *kept])
    return None


def _with_its_own_verb(words: Words, subject: Subject) -> str | None:
    first, *rest = words
    if first in AUXILIARIES and rest:
        return _after_an_auxiliary(first, rest, subject)
    if first == "ever" and rest and is_participle(rest[0]):
        return f"has {'' if _is_own(rest[0], subject) else 'been '}{rest[0]} {noun_phrase(rest[1:])}".strip()
    if first in ("previously", "recently") and len(rest) == 1 and is_participle(rest[0]):
        return f"{'' if _is_own(rest[0], subject) else 'was '}{rest[0]} {'before' if first == 'previously' else first}"
    base = base_of(first)
    if base in listed("habits", "grammar") and not is_participle(first):
        # "work accident" and "drinking water" are nouns.
        is_sure = (first.endswith("s") and bool(rest)) or base == "own" or (not rest and subject.personal)
        if is_sure or (rest and rest[0] in listed("links") and rest[0] != "of" and subject.personal):
            return f"{conjugated(first, 'she')} {noun_phrase(rest)}".strip()
    if rest and first.endswith("s") and list(lemmas(first)) == ["VERB"]:
        return f"{first} {noun_phrase(rest)}"
    if rest and subject.personal and is_past(first) and base in listed("handlings", "grammar"):
        return f"{first} {noun_phrase(rest)}"
    is_a_deed = _is_own(first, subject) and is_past(first) and first not in listed("states", "grammar")
    if is_a_deed and (not rest or subject.personal or rest[0] in listed("links") or can_be(rest[0], "ADV")):
        return f"{first} {noun_phrase(rest, article='the')}".strip()
    return None


def _after_an_auxiliary(verb: str, rest: Words, subject: Subject) -> str | None:
    text = " ".join(rest)
    if verb in ("is", "are", "was", "were"):
        if rest[0].endswith("ing") and len(rest) == 1 and _is_own(rest[0], subject):
            return f"is {text}"
        if _is_own(rest[0], subject) and is_participle(rest[0]) and len(rest) == 1 and subject.personal:
            return predicate_of(rest, subject)
        if is_adjective(rest) or (is_participle(rest[0]) and not can_be_had(rest)) or rest[0] in PLACES:
            return f"was {text}" if verb.startswith("w") else being(rest) if is_adjective(rest) else f"is {text}"
        is_noun = can_be(rest[head_of(rest)], "NOUN") and text not in listed("kinds", "grammar")
        is_noun &= bool(rest[1:]) or text in listed("roles") or not can_be(text, "ADJ")
        return f"{'was' if verb.startswith('w') else 'is'} {noun_phrase(rest) if is_noun else text}"
    if verb in ("has", "have", "had"):
        verb = "has" if verb == "have" else verb
        if rest[0] == "been" or (is_participle(rest[0]) and _is_own(rest[0], subject)):
            return f"{verb} {rest[0]} {noun_phrase(rest[1:]) if rest[0] != 'been' else ' '.join(rest[1:])}".strip()
        return f"{verb} been {text}" if is_participle(text) and len(rest) == 1 else f"{verb} {noun_phrase(rest)}"
    if not can_be(rest[0], "VERB") and rest[0] != "not":
        return None
    return f"can {text}" if verb == "can" else conjugated(text, "past" if verb == "did" else "she")


def _is_own(verb: str, subject: Subject) -> bool:
    return is_deed(verb, subject) or (base_of(verb) in listed("habits", "grammar") and not is_participle(verb))


def is_deed(verb: str, subject: Subject) -> bool:
    """Whether such a row does this itself. A row of no known kind may be a person."""
    is_someone = subject.one == "case" or (subject.personal and subject.one not in listed("requests", "fields"))
    acts = listed("acts", "grammar") if is_someone else ()
    return base_of(verb) in (*listed("deeds", "grammar"), *acts)


def being(words: Words) -> str:
    last = words[-1].rpartition("-")[2]
    is_event = is_participle(last) and last not in listed("states", "grammar") and not can_be(last, "ADJ")
    return f"{'was' if is_event else 'is'} {' '.join(words)}"


def is_adjective(words: Words) -> bool:
    """ "remote", "insured", "self employed", "gluten free"."""
    *before, last = words
    if before and last in listed("adjective_endings", "grammar"):
        return True
    parts = lemmas(last)
    is_one = last in listed("adjectives") or is_participle(last) or ("ADJ" in parts and "NOUN" not in parts)
    is_one |= not parts and last.endswith(("less", "ous", "ful", "ible", "able", "ive", "tic"))
    return is_one and all(word in ("self", "non", "semi", "very") or word.endswith("ly") for word in before)


def is_role(words: Words, subject: Subject) -> bool:
    """A noun for what a row is: "smoker", "new customer"."""
    if " ".join(words) in listed("roles"):
        return True
    is_plain = len(words) > 1 and not {*listed("links"), *DETERMINERS, "not"} & set(words)
    return is_plain and not words[0].endswith("s") and ends_in(words, (*listed("roles"), subject.one))


def can_be_had(words: Words) -> bool:
    """A noun phrase for a thing, and not for a measure, whose yes stands for some limit that the name leaves out."""
    head = words[head_of(words)]
    if words[0] in (*AUXILIARIES, *listed("links")) or head.isdigit() or is_participle(words[-1]):
        return False
    if head in (*listed("measures"), *listed("no_amount"), *listed("nominal")) and head not in listed("things"):
        return words[0] in ("high", "low", "raised", "abnormal", "normal", "good", "bad", "poor")
    is_noun = can_be(head, "NOUN") or head.endswith("ing") or head.isupper() or (not lemmas(head) and is_word(head))
    return (
        is_noun and not is_adjective([head]) and not (head == words[0] and words[1:2] == ["to"] and can_be(head, "ADJ"))
    )


def noun_phrase(words: Words, *, article: str = "a") -> str:
    """With an article, where its noun needs one."""
    text = " ".join(words)
    if not words or words[0] in DETERMINERS or words[0][0].isdigit():
        return text
    if words[0] in (*listed("links"), *PLACES, "up"):
        return f"{words[0]} {noun_phrase(words[1:], article=article)}".strip()
    if not is_countable(words[head_of(words)]):
        return text
    return with_article(text) if article == "a" else f"{article} {text}"


def is_countable(noun: str) -> bool:
    if noun in listed("things") or noun in listed("roles"):
        return True
    if noun.lower() in listed("uncountable", "grammar") or re.search("(ing|[^s]s)$", noun) or is_plural(noun):
        return False
    if (lemmas(noun) and not can_be(noun, "NOUN")) or can_be(noun, "ADV") or is_adjective([noun]):
        return False
    always_counted = can_be(noun, "NOUN") and noun not in inflections(noun, "NNS")
    return zipf(noun) - zipf(plural(noun)) < RAREST_PLURAL * (1.5 if always_counted else 1)
