"""The columns that an ask is about."""

from collections.abc import Sequence

from howcome.core.question import TRUE_LABEL, Doubt
from howcome.language.parsing.features import cues
from howcome.language.parsing.inference import nearest_column
from howcome.language.parsing.kinship import common_details
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.words import grammar, stem

NEEDS_THE_RIGHT_COLUMN = {"importance", "statistic", "cannot_change", "contest", "define", "interactions"}
SPLITTABLE = {"score", "count", "statistic", "labels", "prediction", "confidence", "errors", "error_patterns"}


def split_by(reading: Reading, kind: str, places: range) -> str | None:
    """The column of "accuracy by sex"."""
    mentions = (one for one in (*reading.mentions, *reading.hints) if one.start in places and kind in SPLITTABLE)
    return next((one.entry.key for one in mentions if splits(reading, one)), None)


def columns_asked_about(reading: Reading, kind: str, places: range) -> tuple[str, ...]:
    mentions = _named(reading, kind, places) or _hinted(reading, kind, places)
    if kind == "importance" and mentions:
        mentions += [one for one in reading.hints if one not in mentions and _is_set_beside(reading, one, mentions)]
    if kind in NEEDS_THE_RIGHT_COLUMN:
        for mention in mentions:
            reading.ask_back(mention)
    columns = [
        source
        for one in mentions
        for source in (reading.lexicon.sources(one.entry.key) if one.entry.role == "column" else [one.entry.source])
    ]
    stated = [*reading.facts, *(reading.filters if kind == "cannot_change" else ())]
    columns += [term.conditions[0].column for term in stated if term.start in places]
    return tuple(dict.fromkeys(columns)) or _by_meaning(reading, kind, places)


def splits(reading: Reading, mention: Mention) -> bool:
    before = mention.start - (reading.word(mention.start - 1) in {"the", "their", "different"})
    if mention.entry.key in reading.lexicon.card.columns:
        if before == 1 and reading.word(0) == "which" and reading.lexicon.columns[mention.entry.key].values:
            return True
        return bool(grammar("splitting").ending(reading.words, before))
    # An outcome also follows "by" and "between" in other senses, so it splits only where it ends the sentence.
    is_last = not any(word.isalnum() for word in reading.words[mention.end :])
    return is_last and reading.word(before - 1) in {"by", "per", "each"}


def _named(reading: Reading, kind: str, places: range) -> list[Mention]:
    mentions = [
        one
        for one in reading.mentions
        if one.start in places
        and one.entry.role != "outcome"
        and not (kind in SPLITTABLE and splits(reading, one))
        and not (kind == "importance" and one.entry.key == TRUE_LABEL)
    ]
    if kind == "importance" and _asks_for_list(reading.words[places.start : places.stop]):
        return [one for one in mentions if one.match.complete and one.match.literal]
    # Beside a clear name, a word that fits several columns is only part of the sentence.
    return [one for one in mentions if len(one.rivals) == 1 or one.match.complete] or mentions


def _is_set_beside(reading: Reading, hint: Mention, others: list[Mention]) -> bool:
    is_listed = any(reading.words[one.end : hint.start] in (["or"], ["and"]) for one in others) and hint.match.literal
    return is_listed or "than" in reading.words[max(0, hint.start - 2) : hint.start]


def _asks_for_list(words: Sequence[str]) -> bool:
    return "factor" in cues(words, "others") and bool({"top", "most", "which", "what"} & set(words))


def _hinted(reading: Reading, kind: str, places: range) -> list[Mention]:
    """The "old" of "how old are they?", and the "young" of "am I too young?"."""
    hints = [one for one in reading.hints if one.start in places and not splits(reading, one)]
    if kind == "statistic":
        return sorted(hints, key=lambda one: reading.word(one.start - 1) != "how")[:1]
    others = cues(reading.words, "others")
    if "factor" in others or kind not in {"importance", "show"} or (kind == "show" and "data" in others):
        return []
    return [one for one in hints if _is_singled_out(reading, one.start) or _is_subject(reading, one)][:1]


def _is_subject(reading: Reading, hint: Mention) -> bool:
    """As in "did the type matter?" and "was it the class?"."""
    opening = [word for word in reading.words[: hint.start] if word not in {"the", "it"}]
    return hint.match.literal and opening in (["is"], ["was"], ["do"], ["does"], ["did"])


def _is_singled_out(reading: Reading, at: int) -> bool:
    """As in "my past", "too young" and "because I have been away"."""
    lead = grammar("link", "holding").skip_back(reading.words, at)
    return reading.word(at - 1) in {"my", "how", "too", "am", "i", "does"} or reading.word(lead - 1) in {
        "because",
        "it",
        "i",
    }


def _by_meaning(reading: Reading, kind: str, places: range) -> tuple[str, ...]:
    """The column meant by words that the card doesn't have: "my pay packet", "the average wealth"."""
    at = next((at for at in places if _is_unknown(reading, at) and _stands_for_column(reading, kind, at)), None)
    if at is None:
        return ()
    end = at + 1 + reading.is_strange(at + 1)
    if key := nearest_column(reading.lexicon, " ".join(reading.words[at:end]), list(reading.lexicon.columns)):
        return reading.lexicon.sources(key)
    if kind != "cannot_change":
        reading.doubts.append(Doubt("unknown_column", reading.quote(at, end)))
    return ()


def _is_unknown(reading: Reading, at: int) -> bool:
    """A word such as "age" is familiar from other tables, and must not be passed over where this one lacks it."""
    word = reading.word(at)
    is_detail = stem(word) in common_details() and at not in reading.slots and word not in reading.people
    is_own = stem(word) in reading.lexicon.topic or reading.lexicon.matches(word)
    return reading.is_strange(at) or (is_detail and not is_own)


def _stands_for_column(reading: Reading, kind: str, at: int) -> bool:
    is_owned = reading.word(at - 1) in {"my", "his", "her"}
    match kind:
        case "statistic":
            return is_owned or "statistic" in cues(reading.words[max(0, at - 2) : at], "asks")
        case "importance":
            lead = grammar("link").skip_back(reading.words, at)
            before = reading.word(at - 1 - (reading.word(at - 1) == "the" and at == 2))
            is_subject = before in {"does", "is", "do"} or reading.word(lead - 1) == "i"
            return is_owned or is_subject or bool(grammar("topic").ending(reading.words, lead))
    return is_owned and kind == "cannot_change"
