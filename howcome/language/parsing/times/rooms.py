"""The rooms or meters that a message names."""

import re
from dataclasses import replace

from howcome.core.case import Cell
from howcome.core.question import Ask, Condition, Doubt, Question, Scope, Where, both
from howcome.language.parsing.lexicon import Entry
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.words import is_content, stem
from howcome.language.times.words import home_words

AT_ONCE = re.compile(r"\b(?:at once|simultaneous|overlap|(?:on|running|going|off|flagged|heating) together)")
SEVERAL = re.compile(r"\b(?:both|all(?! day| night| week)|they|them|two|three)\b")
OF_AN_EVENT = ("prediction", "show", "count", "compare")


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
    noun = own.split()[-1]
    is_its_own = lexicon.by_term.get(stem(noun)) == [entry] and stem(noun) not in lexicon.target_terms
    return [*names, noun] if is_its_own and is_content(noun) and noun not in home_words("a place") else names


def _said(name: str, reading: Reading) -> list[int]:
    words, parts = [word.removesuffix("'s") for word in reading.message.words], name.replace("'s", "").split()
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
    key, named = place_key(reading), list(dict.fromkeys(rooms(reading).values()))
    if key is None or not named or not home_words("leaving out").isdisjoint(reading.message.words):
        return question
    ask, said = question.asks[0], {reading.message.words[at] for at in rooms(reading)}
    reading.doubts[:] = [
        one for one in reading.doubts if not (one.words and said.issuperset(one.words.lower().split()))
    ]
    if named[1:]:
        is_compared = (
            ask.kind == "compare" or ask.scopes or not home_words("a comparison").isdisjoint(reading.message.words)
        )
        return _side_by_side(question, key, named) if is_compared and not ask.by else question
    here = ((Condition(key, "=", named[0]),),)
    if any(one.column == key for side in ask.scopes for group in side.where for one in group):
        is_against_all = any(side.rest for side in ask.scopes) and not reading.says("rest")
        return (
            replace(question, asks=(replace(ask, scopes=(Scope(), Scope(where=here))),)) if is_against_all else question
        )
    # The denial in "why wasn't the office heating on?" is not of the office.
    is_denied = any(one[:2] == (key, "!=") for group in question.where for one in group)
    asks = (_not_of(key, replace(one, negated=True) if one.outcome and is_denied else one) for one in question.asks)
    asks = (replace(one, about=its_own(one.about, reading), features=its_own(one.features, reading)) for one in asks)
    changes = tuple(one for one in question.changes if one.column != key)
    return replace(question, asks=tuple(asks), where=both(here, _without(key, question.where)), changes=changes)


def _not_of(key: str, ask: Ask) -> Ask:
    """ "Was that the cellar one?" is about the cellar, and not about the column of rooms."""
    if key not in (*ask.features, *ask.about) or ask.kind not in ("importance", "show", "again", "statistic"):
        return ask
    features, about = (tuple(name for name in names if name != key) for names in (ask.features, ask.about))
    if features or about or ask.order or ask.statistic:
        return replace(ask, features=features, about=about)
    return Ask("again" if ask.kind == "again" else "prediction", outcome=ask.outcome, negated=ask.negated)


def its_own(columns: tuple[str, ...], reading: Reading) -> tuple[str, ...]:
    """A room's temperature is not the one outside it, unless the words say so."""
    elsewhere = home_words("outside") | home_words("rooms")
    names = {key: set(column.name.split()) for key, column in reading.card.columns.items()}
    name, said = names.get(columns[0], set()) if len(columns) == 1 else set(), set(reading.message.words)
    if not name & elsewhere or not said.isdisjoint(home_words("outside") | (name & elsewhere)):
        return columns
    own = tuple(key for key, other in names.items() if other >= name - elsewhere and not other & elsewhere)
    return own if len(own) == 1 else columns


def _without(key: str, where: Where) -> Where:
    kept = tuple(dict.fromkeys(tuple(one for one in group if one.column != key) for group in where))
    return kept if all(kept) else ()


def _side_by_side(question: Question, key: str, named: list[Cell]) -> Question:
    ask = question.asks[0]
    if ask.scopes[:1] == (Scope(),) and ask.scopes[-1].time:
        question, ask = replace(question, time=ask.scopes[-1].time), replace(ask, scopes=())
    if any(side.time for side in ask.scopes) or any(one.column != key for one in question.changes):
        return question
    sides = tuple(Scope(where=((Condition(key, "=", room),),)) for room in named)
    columns = tuple(name for name in (*ask.features, *ask.about, ask.order) if name and name[0] != "@" and name != key)
    is_its_own = ask.kind in ("score", "errors", "labels") or (ask.kind == "statistic" and ask.statistic != "mean")
    ask = replace(ask, scopes=sides) if is_its_own else Ask("compare", columns[:1], scopes=sides, outcome=ask.outcome)
    is_of_results = all(one.column[0] == "@" for group in _without(key, question.where) for one in group)
    where = () if is_of_results else _without(key, question.where)
    return replace(question, asks=(ask,), where=where, changes=())


def together(question: Question, reading: Reading) -> Question:
    """ "When were both on at once?" is about the times that their runs share."""
    key, ask, text = place_key(reading), question.asks[0], " ".join(reading.message.words)
    if key is None or not reading.card.outcomes or ask.kind not in OF_AN_EVENT or not is_at_once(reading):
        return question
    places = [one.value for one in reading.lexicon.by_key[key] if one.sort == "value"]
    named = list(dict.fromkeys(rooms(reading).values()))
    named = named if named[1:] else places if re.search(r"\b(?:all|every)\b", text) else []
    sides = tuple(Scope(where=((Condition(key, "=", room),),)) for room in named)
    reading.doubts.clear()
    overlap = Ask("overlap", scopes=sides, outcome=ask.outcome)
    return replace(question, asks=(overlap,), where=_without(key, question.where), changes=(), same_rows=False)


def is_at_once(reading: Reading) -> bool:
    text = " ".join(reading.message.words)
    is_of_several = SEVERAL.search(text) or len(set(rooms(reading).values())) > 1
    is_of_both = re.search(r"\b(?:when|long|ever|often|last time)\b.* both\b", text)
    is_meant = AT_ONCE.search(text) or (is_of_several and "at the same time" in text) or is_of_both
    return bool(place_key(reading) and is_meant)
