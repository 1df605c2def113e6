"""Whether something said of a column picks rows, is supposed, or is stated of the case in view."""

from itertools import pairwise, takewhile
from typing import Literal

from howcome.language.parsing.reading import CASE, CHANGE, GROUP, Reading
from howcome.language.parsing.words import grammar

Role = Literal["filter", "change", "fact"]
LONGEST_CLAUSE = 60
"""In words."""


def role_at(reading: Reading, start: int, end: int) -> Role:
    """The role of a plain value, such as "a guarantor" or "an income of 500", from the words before it."""
    before = _before_links(reading, start)
    word = reading.word(before)
    if word in {"and", "or", ","} and (last := _role_just_before(reading, before)):
        return last
    if _is_ordered(reading, start, end) or _is_offered(reading, start, end):
        return "change"
    names_people = any(at < start and at not in reading.slots for at in reading.people_at)
    is_about_it = reading.words[:2] in (["it", "was"], ["it", "is"])
    about_one = reading.case is not None or is_about_it or (reading.first_person and not names_people)
    is_relative = word in grammar("relative") and not (about_one and word in {"for", "with", "without", "that"})
    is_relative = is_relative and not (
        word == "for" and reading.word(before - 1) in {"was", "were", "asked", "applied", "went", "go", "opted"}
    )
    # "Raise the pay OF women", "women convicted OF theft".
    follows_term = reading.slots.get(before) == CHANGE or reading.slots.get(before - 1) == GROUP
    is_relative |= follows_term and reading.word(start - 1) == "of" and word not in {"instead", "rid"}
    if is_supposed(reading, start) and not is_relative and not _is_subject(reading, before, start, end):
        return "change"
    if (
        about_one
        and {"with", "without"} & set(reading.words[max(0, before - 3) : before + 1])
        and "would" in reading.words
    ):
        return "change"
    return "fact" if about_one and not (is_relative and word != "when") and word != "for" else "filter"


def follows_people(reading: Reading, start: int) -> bool:
    """ "people who have …", "those over …"."""
    before = _before_links(reading, start)
    while reading.word(before) in grammar("relative", "holding") or reading.word(before) == "or":
        before = _before_links(reading, before)
    is_other_noun = (
        reading.word(before).endswith("s")
        and reading.is_strange(before)
        and reading.word(before + 1) in {"with", "who"}
    )
    return bool(reading.people.ending(reading.words, before + 1)) or reading.slots.get(before) == GROUP or is_other_noun


def is_supposed(reading: Reading, at: int) -> bool:
    """It stands after "what if", "suppose", or an "if" about something that isn't so."""
    words = reading.words
    floor = max(0, at - LONGEST_CLAUSE)
    opening = next((place for place in range(at, floor, -1) if _opens_clause(words, place)), floor)
    # "Why do you suppose …" supposes nothing.
    starts = (opening + span.start for span in grammar("supposing").spans(words[opening:at]))
    if any(not grammar("believing").ending(words, start) for start in starts):
        return True
    if grammar("opens_supposing").starting(words[opening:at], 0):
        return True
    if "would" in words and any(_is_inverted(reading, place) for place in range(opening, at)):
        return True
    last_if = max((place for place in range(opening, at) if words[place] == "if"), default=None)
    if last_if is None:
        return False
    scope = pairwise(takewhile(",".__ne__, words[last_if : at + 4]))
    is_unreal = any(word in grammar("unreal") and last not in {"have", "has", "who", "that"} for last, word in scope)
    if reading.word(last_if - 1) in grammar("asking"):
        return is_unreal and "would" in words[opening:last_if]
    is_personal = reading.word(last_if + 1) in {"we", "i", "my", "he", "she", "his", "her"} or reading.case is not None
    if not is_personal and {"is", "are", "does", "do"} & set(words[opening:last_if]) and "would" not in words:
        is_unreal = is_unreal and "was" not in words[last_if:]  # "How often is it right if nothing was paid?"
    is_present = not {"is", "are", "has", "have"}.isdisjoint(words[last_if:at])
    return is_unreal or is_personal or ("would" in words and ("change" in words or not is_present))


def supposes(reading: Reading) -> bool:
    """Some part of the message is a what-if."""
    ends = [at for at in range(1, len(reading.words)) if _opens_clause(reading.words, at)]
    return any(is_supposed(reading, end - 1) for end in (*ends, len(reading.words)))


def _is_inverted(reading: Reading, at: int) -> bool:
    """ "… had they paid", "… had a deposit been paid"."""
    if reading.word(at) != "had" or reading.word(at - 1) in grammar("relative", "pronoun"):
        return False
    return reading.word(at + 1) in {"he", "she", "they", "we", "it"} or "been" in reading.words[at + 2 : at + 5]


def _opens_clause(words: list[str], at: int) -> bool:
    is_main_clause = words[at - 1] == "," and words[at] in {"how", "what", "would", "why", "which"}
    return is_main_clause or words[at - 1] in {".", "?", "!", ";"}


def _before_links(reading: Reading, start: int) -> int:
    return grammar("link").skip_back(reading.words, start) - 1


def _role_just_before(reading: Reading, conjunction: int) -> Role | None:
    for role, terms in (("change", reading.changes), ("filter", reading.filters), ("fact", reading.facts)):
        if any(conjunction - 2 <= term.end <= conjunction for term in terms):
            return role  # type: ignore[return-value]
    return None


def _is_ordered(reading: Reading, start: int, end: int) -> bool:
    """ "change the contract to monthly", "make them unemployed"."""
    follows_to = "to" in reading.words[max(0, start - 2) : start]
    lead = reading.words[max(0, start - 4 - 2 * follows_to) : start]
    if grammar("switching").ending(reading.words, start - (reading.word(start - 1) in {"the", "my"})):
        return True
    if grammar("swapping").within(reading.words[max(0, start - 7) : start]) and {"for", "with"} & set(lead[-2:]):
        return True
    # The students of "move students to the basic plan" are the rows.
    is_moved = reading.word(end - 1).endswith("s") and reading.word(end + 1) not in grammar("affirming", "denying")
    says_to = follows_to or "to" in reading.words[start : end + (not is_moved)]
    verb = next((at for at, word in enumerate(lead) if word in grammar("set")), None)
    if verb is None or any(word in grammar("relative") for word in lead[verb:]):
        return False
    if lead[verb] in {"make", "made"}:
        return set(lead[verb + 1 : verb + 2]) <= {
            "them",
            "him",
            "her",
            "me",
            "it",
            "everyone",
            "their",
            "my",
        } and verb + 1 < len(lead)
    return says_to and not lead[verb].startswith(("go", "went"))


def _is_offered(reading: Reading, start: int, end: int) -> bool:
    """ "Would Tuesday be better?"."""
    opening = [word for word in reading.words[:start] if word not in {"a", "an", "the", "so", "and"}]
    return opening == ["would"] and grammar("better").starting(reading.words, end) > 0


def _is_subject(reading: Reading, before: int, start: int, end: int) -> bool:
    """The women in "if women were older", and the sales in "if everyone in sales were"."""
    has_verb = any(word in grammar("verb") for word in reading.words[before + 1 : end])
    if has_verb or reading.slots.get(before) == CASE or "i" in reading.words[before:start]:
        return False
    after = reading.people.skip(reading.words, end)
    opens = reading.word(before) == "if" or reading.word(before) in grammar("supposing")
    goes_on = after < len(reading.words) and reading.word(after) not in {"?", ".", ",", "instead"}
    return after > end or (goes_on and (opens or bool(reading.people.ending(reading.words, before + 1))))
