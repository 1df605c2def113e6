"""What readers say about themselves, and the names that they give: a word to define, an interest, a model."""

from collections.abc import Sequence

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL
from howcome.core.case import Cell
from howcome.language.parsing.reading import CASE, Reading
from howcome.language.parsing.words import Phrases, grammar, is_content, listed, table, word_file

SCHOOL_STARTS_AT = 5
ADULT_LEVEL = 12
LONGEST_NAME = 6
AROUND = Phrases(listed(word_file("details")["around"]))


def first_fit(section: str, words: Sequence[str]) -> str | None:
    return next((name for name, phrases in table("details", section).items() if phrases.within(words)), None)


def style_in(words: Sequence[str]) -> str | None:
    return first_fit("style", words) or first_fit("style_if_no_other", words)


def stated_profile(reading: Reading) -> tuple[tuple[str, Cell], ...]:
    words = reading.words
    denies = any(word in {"not", "no", "nothing"} for word in words)
    about_self = reading.first_person and not denies
    level = _numbered_level(reading) or first_fit("level", words)
    style, length = style_in(words), first_fit("length", words)
    if length == "long" and ("too" in words or denies):
        length = "short"
    knows = (
        first_fit("knows", words) if about_self and not table("details", "before")["interest"].within(words) else None
    )
    knows = knows or (name_after(reading, "knows") if about_self else None)
    interests = [] if denies or length or knows else _interests(reading)
    stated = [("level", level), ("style", style), ("length", length), ("knows", knows)]
    return (*((field, value) for field, value in stated if value), *(("interest", name) for name in interests))


def name_after(reading: Reading, purpose: str) -> str | None:
    """The words that follow one of the phrases which lead up to such a name."""
    # A case is what an analogy is for, and never what it is drawn from. A model or a term may well look like an id.
    of_case = {at for at, slot in reading.slots.items() if slot == CASE and purpose == "analogy"}
    for span in table("details", "before")[purpose].spans(reading.words):
        if (name := _name_at(reading, span.stop, keeps_links=purpose == "define")) and name.start not in of_case:
            start = name.start
            while start > span.stop and reading.text[reading.tokens[start].start - 1] in "-_":
                start -= 1
            return reading.quote(start, name.stop)
    if purpose != "knows":
        unusual = (at for at, word in enumerate(reading.words) if _is_name(word) and not reading.is_common(word))
        at = next((at for at in unusual if at not in of_case), None)
        if at is not None and (name := _name_at(reading, at, keeps_links=False)):
            return reading.quote(name.start, name.stop)
    return None


def _is_name(word: str) -> bool:
    return is_content(word) and word not in AROUND


def _name_at(reading: Reading, at: int, *, keeps_links: bool) -> range | None:
    start = at
    while start < min(at + 3, len(reading.words)) and not _is_name(reading.word(start)):
        start += 1
    end = stop = start
    while stop < start + LONGEST_NAME and (word := reading.word(stop)):
        is_attached = stop > start and word[-1].isalnum() and " " not in reading.quote(stop - 1, stop + 1)
        if _is_name(word) or is_attached or (stop > start and word.isdigit()):
            end = stop + 1
        elif not (keeps_links and word in {"of", "at", "to", "per", "as"}):
            break
        stop += 1
    return range(start, end) if end > start else None


def _interests(reading: Reading) -> list[str]:
    starts = [span.stop for span in table("details", "before")["interest"].spans(reading.words)]
    starts += [
        span.start - 1
        for span in table("details", "after")["interest"].spans(reading.words)
        if _is_name(reading.word(span.start - 1))
    ]
    names: list[str] = []
    for start in starts:
        while name := _name_at(reading, start, keeps_links=False):
            said = reading.words[name.start : name.stop]
            if not (first_fit("level", said) or style_in(said) or {"answers", "explanations"} & set(said)):
                names.append(" ".join(reading.quote(name.start, name.stop).lower().removesuffix(" fan").split()))
            if reading.word(name.stop) not in {"and", ","} or reading.word(name.stop + 1) in grammar(
                "function", "opener"
            ):
                break
            start = name.stop + 1
    return list(dict.fromkeys(names))


def _numbered_level(reading: Reading) -> int | None:
    """From "I'm eight", "5th grade" or "level 12". An adult's age tells nothing of their level."""
    for at, token in enumerate(reading.tokens):
        if token.number is None:
            continue
        near = {reading.word(at - 1), reading.word(at - 2), reading.word(at + 1)}
        if near & {"grade", "grader", "level"}:
            return min(max(int(token.number), LOWEST_LEVEL), HIGHEST_LEVEL)
        if reading.word(at - 1) == "year":
            return min(max(int(token.number) - 1, LOWEST_LEVEL), ADULT_LEVEL)
        if near & {"am", "is", "years", "year", "turned", "aged"} and token.number <= SCHOOL_STARTS_AT + ADULT_LEVEL:
            return max(int(token.number) - SCHOOL_STARTS_AT, LOWEST_LEVEL)
    return None
