"""Fits what people write in a dictionary, or type in reply, to the sentences that answers are made of."""

import re
from collections.abc import Mapping

from howcome.language.grammar import base_of, can_be, conjugated, lemmas
from howcome.models.naming.dictionary import Entry
from howcome.models.naming.english import is_participle
from howcome.models.naming.lists import listed

KINDS_OF_ROW = ("people", "requests", "objects")
LONGEST_NAME = 8
"""In words, for a description to serve as one."""
NO_UNITS = re.compile(
    r"(?i).*\b(binary|bool\w*|categor\w+|class|code|count|date|flag|id|index|integer|label|level|nominal|number|numeric"
    r"|ordinal|rank|rating|ratio|scale|score|string|text|unitless|yes)\b.*|[\d.]+ ?(-|–|/|to) ?[\d.]+"
)
ROW = "|".join(["individual", "case", "row", *(noun for kind in KINDS_OF_ROW for noun in listed(kind, "fields"))])
"""What is said of anything else, such as the mother or the subject line, is no clause for the row."""
WHETHER = re.compile(
    rf"(?i)^(?:(?:\w+ )?(?:whether(?: or not)?|if)|1 if|true if) "
    rf"(?:they |it |(?:the |an? |this )?(?:{ROW}) )(.+?)(?: or not)?$"
)
THERE_IS = re.compile(r"(?i)^(?:is there|are there|(?:whether|if) there (?:is|are)) (.+?)(?: or not)?$")
QUESTION = re.compile(rf"(?i)^(is|was|has|does|did) (?:they |it |th(?:e|is) (?:{ROW}) )(.+)$")
ASKS = re.compile(r"(?i)(?:whether|if|1 if|true if|is|are|was|were|does|do|did) ")


def plain(text: str) -> str:
    """Without the capitals of a heading: "First Class" is "first class", and "New York" stays."""
    words = text.split(" ")
    is_ordinary = [
        bool(lemmas(re.split(r"\W", word.lstrip("("))[0])) and word.title() not in listed("months") for word in words
    ]
    capitals = [at for at, word in enumerate(words) if word[:1].isupper() and word[1:2].islower()]
    if all(is_ordinary[at] or words[at].lower() in listed("links") for at in capitals):
        return " ".join(word.lower() if at in capitals else word for at, word in enumerate(words))
    return text[0].lower() + text[1:] if capitals[:1] == [0] and is_ordinary[0] and 1 not in capitals else text


def as_name(text: str) -> str:
    """ "The customer's age" as "customer's age", and "Whether they own a car" as "owns a car"."""
    text = re.sub(r"^(#|No\.) of ", "number of ", text.strip().rstrip("?.:")).replace(" / ", " or ")
    text = re.sub(r'^"(\w+)"', r"\1", text)
    if found := THERE_IS.match(text):
        return _tidied(f"has {found[1]}")
    if found := WHETHER.match(text):
        return _tidied(found[1])
    if found := QUESTION.match(text):
        return _tidied(conjugated(found[2], "she") if found[1].lower() == "does" else f"{found[1].lower()} {found[2]}")
    return re.sub(r"(?i)^(the|an?|their|your) ", "", plain(text))


def _tidied(fact: str) -> str:
    """ "has any limitation" and "has a health insurance" each lose a word."""
    articles = "any|an?" if fact.rpartition(" ")[2] in listed("uncountable", "grammar") else "any"
    return re.sub(rf"^(has|had) (?:{articles}) ", r"\1 ", plain(fact))


def fact_in(description: str) -> tuple[str, ...]:
    """The words for what a yes means, from "Whether the customer has a partner" or "Has a loan?"."""
    text = re.split(r"[.,;:] |[(\[]", description)[0].strip().rstrip(".?")
    is_one = (
        THERE_IS.match(text)
        or WHETHER.match(text)
        or QUESTION.match(text)
        or re.match(r"(?i)(has|is|was|had) (?!the )", text)
    )
    return tuple(as_name(text).split()) if is_one and len(text.split()) <= 2 * LONGEST_NAME else ()


def asks_of_another(description: str) -> bool:
    """ "Whether the mother smokes" is a yes or no, but not one about the row."""
    return bool(ASKS.match(description)) and not fact_in(description)


def name_in(description: str) -> str | None:
    """The start of a description, where that is short enough to be a name."""
    description = re.sub(r"^(\w+ \w+): ([a-z]+(?: [a-z]+)?)$", r"\1 for \2", description)
    start = re.split(r"[.,;:(\[] |[(\[]| [-–—] | (?:at|for|in|of) each ", description)[0]
    if asks_of_another(start):
        return None
    text = as_name(start)
    words = text.split()
    is_a_phrase = 0 < len(words) <= LONGEST_NAME and words[0] not in (
        "how",
        "what",
        "which",
        "when",
        "where",
        "this",
        "see",
    )
    return text if is_a_phrase else None


def as_unit(text: str, units: Mapping[str, str]) -> tuple[str | None, str | None]:
    """The unit as it is shown, and the period of an amount of money: "USD per month" is "$" and "month"."""
    if NO_UNITS.fullmatch(text):
        return None, None
    found = re.fullmatch(r"(.+?) ?(?:/|\bper |\ban? )(year|month|week|day|hour)", text, re.IGNORECASE)
    if found and (unit := as_unit(found[1], units)[0]) in listed("currencies"):
        return unit, found[2].lower()
    typed = text.lower().removeprefix("in ").removeprefix("us ").removeprefix("degrees ")
    known = {"us$": "$", "pounds sterling": "£", "yrs": "years", "hrs": "hours", "min": "minutes", "mins": "minutes"}
    return {**known, **units}.get(typed) or (f"{typed}s" if f"{typed}s" in listed("times") else None) or plain(
        text
    ), None


def as_definition(entry: Entry, name: str, *, scale: bool) -> str | None:
    """Fits "… means …". For a `scale`, it also tells what the numbers with words stand for."""
    text = plain(re.split(r"(?<=[a-z]{3})\. (?=[A-Z])", entry.description or "")[0].rstrip(" .:,;"))
    if re.fullmatch(rf"(number of )?{re.escape(name)}( in \w+| \(.*\))?", as_name(text), re.IGNORECASE):
        text = ""
    is_common = text[:4].lower() == name[:4] or lemmas(re.split(r"\W", text)[0])
    if re.match(r"(An?|The) ", text) or (re.match("[A-Z][a-z]", text) and is_common):
        text = text[0].lower() + text[1:]
    first, *rest = text.split() or [""]
    if (first in listed("links") and first not in ("a", "an", "the")) or (
        is_participle(first) and set(rest[:1]) & set(listed("links"))
    ):
        text = f"the {name} {text}"
    elif asks_of_another(text) and text.endswith("?"):
        text = f"the answer to “{text[0].upper()}{text[1:]}”"
    elif (
        text.endswith("?")
        or first in ("has", "is", "was", "had")
        or (first.endswith("s") and base_of(first) in listed("habits", "grammar"))
    ):
        text = ""
    elif (
        (can_be(first, "NOUN") or can_be(first, "ADJ")) and not is_participle(first) and {"of", "in", "for"} & set(rest)
    ):
        text = text if first in ("a", "an", "one", "true", "yes", "whether") else f"the {text}"
    if scale and entry.values:
        ends = ", ".join(f"{code} is {plain(words)}" for code, words in entry.values.items())
        return f"{text or 'a number'}, where {ends}"
    return text or None
