"""The rooms or meters that a message names."""

from dataclasses import replace

from howcome.core.case import Cell
from howcome.core.question import Condition, Doubt, Question, Where, both
from howcome.language.parsing.lexicon import Entry
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.words import is_content, stem
from howcome.language.times.words import home_words


def place_key(reading: Reading) -> str | None:
    return reading.card.time.place if reading.card.time else None


def names_a_place(mention: Mention, reading: Reading) -> bool:
    entry = mention.link.entry if mention.is_on_card else None
    return entry is not None and entry.key == place_key(reading)


def rooms(reading: Reading) -> dict[int, Cell]:
    """For each word that is part of a room's name, that room."""
    entries = [one for one in reading.lexicon.by_key.get(place_key(reading) or "?", ()) if one.sort == "value"]
    found: dict[int, Cell] = {}
    for names_of in (_other_names, lambda entry, _: entry.phrases):
        found |= {at: one.value for one in entries for name in names_of(one, reading) for at in _said(name, reading)}
    return found


def _other_names(entry: Entry, reading: Reading) -> list[str]:
    """ "The lounge" for the living room and "the freezer" for the chest freezer, if they name nothing else."""
    lexicon, own = reading.lexicon, entry.phrases[0]
    alike = next((names for line in home_words("rooms") if own in (names := line.split("/"))), [])
    names = [name for name in alike if not lexicon.words.issuperset(name.split())]
    parts = (
        word
        for word in own.split()
        if is_content(word)
        and word not in home_words("a place")
        and (word not in home_words("plain") or own.endswith(word))
    )
    is_its_own = {word: lexicon.by_term.get(stem(word)) == [entry] for word in parts}
    return [*names, *(word for word, is_it in is_its_own.items() if is_it and stem(word) not in lexicon.target_terms)]


def _said(name: str, reading: Reading) -> list[int]:
    words, parts = list(map(stem, reading.message.words)), list(map(stem, name.split()))
    if not parts or len(parts[0]) < 3 or not parts[0].isalpha():
        return []
    starts = (start for start in range(len(words)) if words[start : start + len(parts)] == parts)
    return [at for start in starts for at in range(start, start + len(parts))]


def unknown_room(reading: Reading) -> Doubt | None:
    """One that the home has no readings for. The linker would take it for the likest that it has."""
    key, lexicon = place_key(reading), reading.lexicon
    if key not in lexicon.columns or rooms(reading):
        return None
    names = (name for line in home_words("rooms") for name in line.split("/"))
    said = [at for name in names if not lexicon.words.issuperset(name.split()) for at in _said(name, reading)[:2]]
    is_one_of_its_own = any(names_a_place(one, reading) and _is_spelt(one) for one in reading.mentions)
    if not said or is_one_of_its_own:
        return None
    first = min(said)
    return Doubt("unknown_value", reading.message.quote(range(first, first + 1 + (first + 1 in said))), key)


def _is_spelt(mention: Mention) -> bool:
    names = {word for phrase in (mention.link.entry.phrases if mention.link.entry else ()) for word in phrase.split()}
    return any(token.word in names - home_words("a place") for token in mention.tokens)


def in_its_place(question: Question, reading: Reading) -> Question:
    """A room that is named is never passed over, or the answer would be another room's."""
    key = place_key(reading)
    named = list(dict.fromkeys(rooms(reading).values())) if key else []
    if key is None or not named or not home_words("leaving out").isdisjoint(reading.message.words):
        return question
    ask, said = question.asks[0], {reading.message.words[at] for at in rooms(reading)}
    reading.doubts[:] = [
        one for one in reading.doubts if not (one.words and said.issuperset(one.words.lower().split()))
    ]
    if named[1:]:
        return question
    here = ((Condition(key, "=", named[0]),),)
    if any(one.column == key for side in ask.scopes for group in side.where for one in group):
        return question
    # The denial in "why wasn't the office heating on?" is not of the office.
    is_denied = any(one[:2] == (key, "!=") for group in question.where for one in group)
    asks = (replace(one, negated=True) if one.outcome and is_denied else one for one in question.asks)
    changes = tuple(one for one in question.changes if one.column != key)
    return replace(question, asks=tuple(asks), where=both(here, _without(key, question.where)), changes=changes)


def _without(key: str, where: Where) -> Where:
    kept = tuple(dict.fromkeys(tuple(one for one in group if one.column != key) for group in where))
    return kept if all(kept) else ()


def in_rooms(reading: Reading) -> list[Where]:
    named = dict.fromkeys(room for _, room in sorted(rooms(reading).items()))
    return [((Condition(str(place_key(reading)), "=", room),),) for room in named]
