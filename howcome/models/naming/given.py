"""Fits what people write in a dictionary, or type in reply, to the sentences that answers are made of."""

import re
from collections.abc import Sequence

from howcome.language.complexity.terms import glossary
from howcome.language.grammar import can_be, lemmas
from howcome.models.naming.dictionary import Entry
from howcome.models.naming.english import head_of, is_participle
from howcome.models.naming.lists import listed, reworded

LONGEST_NAME = 6
"""In words other than the small ones, for a description to serve as one."""
STEM = 5
NEVER_IN_A_NAME = re.compile(
    r"(?i)\b(is|are|was|were|has|have|had|does|do|did|whether|if|that|which|who|how|what|when|where|see|otherwise|levels)\b"
    r"|[=<>^*\"“?]|,\D|^\w+ or \w+$"
)


def plain(text: str) -> str:
    """Without the capitals of a heading: "First Class" is "first class", and "vote for Labour" and "New York" stay."""
    words = text.split(" ")
    is_ordinary = [_is_ordinary(re.split(r"\W", word.lstrip("("))[0].lower()) for word in words]
    capitals = [at for at, word in enumerate(words) if word[:1].isupper() and (word[1:2].islower() or word == "A")]
    is_a_heading = not any(word.islower() and word not in listed("small_words") for word in words)
    if is_a_heading and all(is_ordinary[at] for at in capitals):
        return " ".join(
            word.lower() if at in capitals and (word != "A" or not at) else word for at, word in enumerate(words)
        )
    starts_a_name = 1 in capitals and words[0].lower() not in listed("small_words") and "'" not in words[0]
    return text[0].lower() + text[1:] if capitals[:1] == [0] and is_ordinary[0] and not starts_a_name else text


def _is_ordinary(word: str) -> bool:
    is_a_term = word.endswith(("tion", "ity", "ial", "sis", "ness", "ment"))
    is_a_term |= word in listed("prefixes") or any(term.name.islower() for term in glossary().get(word, ()))
    return (bool(lemmas(word)) or is_a_term or word in listed("small_words")) and word.title() not in listed("months")


def first_phrase(description: str) -> str:
    """Up to the first stop, and without what is in brackets."""
    return reworded(description, "opening")


def as_name(text: str) -> str:
    """ "The customer's age" as "customer's age"."""
    return re.sub(r"(?i)^(the|an?|their|your) ", "", plain(text.strip().rstrip("?.:")))


def name_in(description: str) -> str | None:
    """The start of a description, where that is a noun phrase."""
    start = first_phrase(re.sub(r"^(\w+ \w+): ([a-z]+(?: [a-z]+)?)$", r"\1 for \2", description))
    text = as_name(re.split(r" (?:at|for|in|of) each | (?:on a scale|from \d+ to \d|between \d+ and \d)", start)[0])
    return text if is_noun_phrase(text.split()) else None


def is_noun_phrase(words: Sequence[str]) -> bool:
    words = words[2:] if list(words[:2]) == ["per", "capita"] else words
    if (
        not words
        or NEVER_IN_A_NAME.search(re.sub(r" (since|until) .+", "", " ".join(words)))
        or {words[0], words[-1]} & set(listed("links"))
    ):
        return False
    noun = re.split("[-/]", words[head_of(words)])[-1]
    has_words = sum(bool(re.search(r"[^\W\d]{2}", word)) for word in words) > len(words) // 2 and "through" not in words
    return has_words and noun[:1].isalpha() and (can_be(noun, "NOUN") or noun.endswith("ing") or not lemmas(noun))


def is_brief(words: Sequence[str]) -> bool:
    return sum(word not in listed("small_words") for word in words) <= LONGEST_NAME


def has_all(words: Sequence[str], text: str) -> bool:
    """Whether each word that means something is in the text, in some form."""
    stems = {word[:STEM] for word in re.findall(r"\w+", text.lower())}
    return all(
        word[:STEM] in stems
        for word in re.findall(r"\w+", " ".join(words).lower())
        if word not in listed("small_words")
    )


def as_definition(entry: Entry, name: str, *, scale: bool) -> str | None:
    """Fits "… means …". For a `scale`, it also tells what the numbers with words stand for."""
    text = plain(re.split(r"(?<=[a-z)]{3})[.;] (?=[A-Za-z])", entry.description or "")[0].rstrip(" .:,;"))
    text = re.sub(r" \([^()]{30,}\)$", "", text)
    text, is_a_rest = re.subn(rf"(?i)^{re.escape(name)}(?:[,:] | \((?=[^()]+\)$))([^()]+)\)?$", r"\1", text)
    if (found := re.fullmatch(r"([^,]+), (from \d.+)", text)) and has_all(name.split(), found[1]):
        text = found[2]
    first, *rest = text.split() or [""]
    if has_all(text.split(), f"number yearly monthly {name} {entry.unit}"):
        text = ""
    elif text.endswith("?"):
        text = f"the answer to “{text[0].upper()}{text[1:-1].rstrip()}?”"
    elif first in listed("links") and first not in ("a", "an", "the"):
        text = f"a number {text}" if scale and re.match(r"from \d", text) else ""
    elif is_participle(first) and set(rest[:1]) & set(listed("links")):
        text = f"the {name} {text}"
    elif first[:1].isdigit():
        pass
    elif first not in ("a", "an", "the", "whether", "how") and (
        name_in(text) or set(rest[:1]) & {"of", "that", "when", "where", "why"} or first in listed("no_amount")
    ):
        text = f"the {text}"
    elif first not in ("a", "an", "the", "whether", "how", "what", "which", "when", "where"):
        says_nothing = is_a_rest or (has_all(name.split(), text) and first in ("has", "is", "had", "was"))
        text = "" if says_nothing else f"“{text}”"
    if scale and entry.values:
        text = re.sub(r",? (?:from )?\d+ to \d+$", "", text)
        *others, last = (f"{code} is {plain(words)}" for code, words in entry.values.items())
        ends = " and ".join(filter(None, [", ".join(others), last]))
        return f"{text or 'a number'}, where {ends}"
    return text or None
