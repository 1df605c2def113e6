"""Categories and yes/no columns in ordinary words: "people who rent", "without a guarantor"."""

from dataclasses import replace

from howcome.core.question import TRUE_LABEL, Change, Condition, Doubt
from howcome.language.parsing.matches import Match
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.reading import CHANGE, COLUMN, GROUP, OUTCOME, TARGET, Reading, Term
from howcome.language.parsing.roles import follows_people, role_at
from howcome.language.parsing.senses import as_meant, is_topic
from howcome.language.parsing.words import grammar, stem


def read_values(reading: Reading) -> None:
    """Turns mentions into terms where they are such, and leaves those that the question is about."""
    mentions, reading.mentions = reading.mentions, []
    for found in mentions:
        mention = as_meant(reading, found)
        if mention is None:
            is_hint = found.plain and found.entry.role == "column" and len(found.rivals) == 1
            if is_hint and not (found.match.complete and _read_presence(reading, found)):
                reading.hints.append(found)
        elif mention.entry.role == "outcome":
            reading.fill(OUTCOME, mention.places)
            reading.mentions.append(mention)
        elif mention.entry.role == "column":
            if not (_read_absence(reading, mention) or _read_presence(reading, mention)):
                _keep(reading, mention)
        elif is_topic(reading, mention):
            _keep(reading, mention)
        else:
            _add_term(reading, mention)


def is_denied(reading: Reading, mention: Mention) -> bool:
    """Whether the words say the opposite of the mention's entry."""
    words, entry = reading.words, mention.entry
    after = grammar("setting").skip(words, mention.end)
    is_set_false = reading.word(after) in {"false", "0"} or (reading.word(after) == "no" and after > mention.end)
    if entry.role == "flag" and is_set_false:
        return True
    lead = _reach_of_negation(reading, mention.start)
    around = [words[at] for at in range(lead, mention.end) if at not in mention.places]
    denied = grammar("negation").within(around)
    if entry.direction:
        said = words[lead : mention.end + 2]
        direction = grammar("above", "at_least").within(said) - grammar("below", "at_most").within(said)
        denied ^= direction == -entry.direction
    return denied ^ mention.match.flipped ^ entry.negated


def _reach_of_negation(reading: Reading, start: int) -> int:
    """From where a "not" would bear on the words at `start`: "not applying for a loan to buy a car"."""
    passed = grammar("link", "negation", "holding", "anyone", "above", "below", "at_least", "at_most", "to_than")
    lead = passed.skip_back(reading.words, start)
    noun = stem(reading.word(lead - 1))
    is_filler = (noun in reading.lexicon.shared or noun in reading.lexicon.topic) and reading.word(
        lead - 1
    ) not in reading.people
    if is_filler and lead - 1 not in reading.slots and reading.word(lead) in {"to", "for"}:
        lead = passed.skip_back(reading.words, lead - 1)
    if reading.word(lead - 2) in {"not", "never"} and reading.is_strange(lead - 1):
        lead -= 2  # "who did not GRADUATE from college"
    return max([lead, *(term.end for term in reading.filters if term.end <= start)])


def _keep(reading: Reading, mention: Mention) -> None:
    reading.mentions.append(mention)
    reading.fill(TARGET if mention.entry.key == TRUE_LABEL else COLUMN, mention.places)
    value = grammar("setting", "place").skip(reading.words, mention.end)
    has_values = mention.entry.role == "column" and reading.lexicon.columns[mention.entry.key].values
    if has_values and value > mention.end and reading.is_strange(value):
        reading.doubts.append(Doubt("unknown_value", reading.quote(value, value + 1), column=mention.entry.key))


def _read_absence(reading: Reading, mention: Mention) -> bool:
    """ "A missing income" and "income is blank" as an empty cell, and "the light was off" as 0."""
    key, words = mention.entry.key, reading.words
    if key not in reading.lexicon.card.columns or len(mention.rivals) > 1:
        return False
    before, at = grammar("missing").ending(words, mention.start), grammar("setting").skip(words, mention.end)
    after, span = grammar("missing").starting(words, at), reading.lexicon.span(key)
    is_off = reading.word(at) == "off" and at > mention.end and span is not None and span[0] == 0
    if not (before or after or is_off) or reading.lexicon.columns[key].kind == "one_hot":
        return False
    end = at + (after or 1) if after or is_off else mention.end
    whole = replace(mention, places=tuple(range(mention.start - before, end)))
    value, role = 0 if is_off else None, role_at(reading, whole.start, whole.end)
    _place(reading, whole, role, (Condition(key, "=", value),), Change(key, "set", value))
    return True


def _read_presence(reading: Reading, mention: Mention) -> bool:
    """ "With no children" as a count of 0, "with children" as more, and "another child" as one more."""
    key = mention.entry.key
    if not reading.lexicon.is_numeric(key) or len(mention.rivals) > 1:
        return False
    column = reading.lexicon.columns[key]
    start = grammar("link", "negation", "holding").skip_back(reading.words, mention.start)
    lead = set(reading.words[start : mention.start])
    role = role_at(reading, mention.start, mention.end)
    if lead & {"no", "without", "never", "nobody"} or ("not" in lead and lead & {"have", "had", "any", "did"}):
        _place(reading, mention, role, (Condition(key, "=", 0),), Change(key, "set", 0))
        return True
    if role == "change" and grammar("one_more").ending(reading.words, mention.start):
        _place(reading, mention, role, (), Change(key, "add", 1))
        return True
    can_be_none = column.kind == "count" and not (column.range and column.range[0] > 0)
    is_had = lead & {"with", "have", "had", "has", "been"} and "the" not in lead
    is_of_rows = follows_people(reading, mention.start) or reading.word(start - 1) in {"them", "many", "these"}
    if can_be_none and is_had and role == "filter" and is_of_rows:
        _place(reading, mention, role, (Condition(key, ">", 0),), None)
        return True
    return False


def _add_term(reading: Reading, mention: Mention) -> None:
    entry, denied = mention.entry, is_denied(reading, mention)
    lead = reading.words[max(0, mention.start - 4) : mention.start]
    link = grammar("link").skip_back(reading.words, mention.start)
    role = role_at(reading, mention.start, mention.end)
    if reading.changes and (
        lead[-2:] in (["instead", "of"], ["rather", "than"]) or reading.word(link - 1) in {"instead", "than"}
    ):
        reading.fill(CHANGE, range(link - 1, mention.end))
        return
    is_swapped = reading.word(link - 1) in grammar("swapping") and reading.word(mention.end) in {"for", "with"}
    if is_swapped or (reading.word(mention.start - 1) == "from" and reading.word(mention.end) == "to"):
        reading.fill(CHANGE, range(link - 1 if is_swapped else mention.start - 1, mention.end + is_swapped))
        return
    own = lead[lead.index("and") :] if "and" in lead else lead
    if role == "change" and grammar("ending").within(own) and "no" not in own:
        denied = not denied
    rivals = [
        rival for rival in mention.rivals if rival.entry.key == entry.key or rival.entry.terms[:1] == entry.terms[:1]
    ]
    if role != "filter" or len(rivals) < len(mention.rivals) or entry.direction:
        reading.ask_back(mention)
        rivals = rivals[:1]
    conditions = tuple(_condition(rival, denied) for rival in rivals)
    change = Change(entry.source, "set", conditions[0].value) if conditions[0].comparison == "=" else None
    if role == "change" and change is None:
        reading.doubts.append(Doubt("no_value", reading.quote(mention.start, mention.end), column=entry.key))
    _place(reading, mention, role, conditions, change, either=not denied)


def _condition(match: Match, denied: bool) -> Condition:
    entry = match.entry
    if denied and entry.other is not None:
        return Condition(entry.source, "=", entry.other)
    return Condition(entry.source, "!=" if denied else "=", entry.value)


def _place(
    reading: Reading,
    mention: Mention,
    role: str,
    conditions: tuple[Condition, ...],
    change: Change | None,
    *,
    either: bool = False,
) -> None:
    start, end = mention.start, mention.end
    after = grammar("setting").skip(reading.words, end)
    if mention.entry.role == "flag" and (
        reading.word(after) in {"true", "false", "1", "0"} or (after > end and reading.word(after) in {"yes", "no"})
    ):
        end = after + 1
        reading.loose = [at for at in reading.loose if at != after]
    certain = follows_people(reading, start) or bool(reading.people.starting(reading.words, end))
    term = Term(start, end, conditions, either, change, certain or (len(mention.places) > 1 and mention.match.complete))
    if role == "filter":
        reading.filters.append(term)
        reading.fill(GROUP, range(start, end))
    elif role == "change":
        reading.changes += [term] if change else []
        reading.fill(CHANGE, range(start, end))
    else:
        reading.facts.append(term)
        _keep(reading, mention)
