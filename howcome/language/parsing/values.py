"""Categories and yes/no columns in ordinary words: "people who rent", "without a guarantor"."""

from howcome.core.question import Change, Condition, Doubt
from howcome.language.parsing.mentions import Match, Mention
from howcome.language.parsing.reading import CHANGE, COLUMN, GROUP, OUTCOME, Reading, Term
from howcome.language.parsing.roles import follows_people, is_supposed, role_at
from howcome.language.parsing.words import grammar, is_content, table


def read_values(reading: Reading) -> None:
    """Turns mentions into terms where they are such, and leaves those that the question is about."""
    mentions, reading.mentions = reading.mentions, []
    for found in mentions:
        mention = _as_meant(reading, found)
        if mention is None:
            continue
        if mention.entry.role == "outcome":
            reading.fill(OUTCOME, mention.places)
            reading.mentions.append(mention)
        elif mention.entry.role == "column":
            if not _read_presence(reading, mention):
                _keep(reading, mention)
        elif _is_topic(reading, mention):
            _keep(reading, mention)
        else:
            _add_term(reading, mention)


def is_denied(reading: Reading, mention: Mention) -> bool:
    """Whether the words say the opposite of the mention's entry."""
    words, entry = reading.words, mention.entry
    lead = grammar("link", "negation", "holding", "above", "below", "at_least", "at_most", "to_than").skip_back(
        words, mention.start
    )
    lead = max([lead, *(term.end for term in reading.filters if term.end <= mention.start)])
    around = [words[at] for at in range(lead, mention.end) if at not in mention.places]
    after = grammar("setting").skip(words, mention.end)
    denials = any(word in grammar("negation") for word in around) or words[max(0, lead - 2) : lead] in (
        ["no", "longer"],
        ["other", "than"],
    )
    if entry.role == "flag" and (
        reading.word(after) in {"false", "0"} or (reading.word(after) == "no" and after > mention.end)
    ):
        return True
    if entry.direction:
        said = words[lead : mention.end + 2]
        direction = grammar("above", "at_least").within(said) - grammar("below", "at_most").within(said)
        denials ^= direction == -entry.direction
    return denials ^ mention.match.flipped ^ entry.negated


def _as_meant(reading: Reading, mention: Mention) -> Mention | None:
    """The mention, or None where its words are only part of the sentence."""
    start, match = mention.start, mention.match
    if mention.entry.role == "outcome":
        return None if mention.plain else mention
    in_group = follows_people(reading, start) and reading.word(start - 1) not in reading.people
    if mention.plain:
        is_verb = reading.word(start - 1) in {"who", "that", "not"} and in_group and is_content(reading.word(start))
        is_adjective = (
            match.complete
            and reading.word(mention.end) in reading.people
            and reading.word(start) not in grammar("quantifier", "function")
        )
        same_column = [one for one in mention.options if _continues(reading, start, one)]
        if same_column:
            return mention.only(same_column)
        return mention if (is_verb or is_adjective) and match.literal and mention.entry.role != "column" else None
    is_loose = not match.complete and (len(mention.places) == 1 or not match.literal)
    if _is_predicted(reading, mention, is_loose):
        return None
    if is_loose and len({rival.entry.key for rival in mention.rivals}) > 1:
        columns = [rival for rival in mention.rivals if rival.entry.role == "column"]
        return mention.only(columns) if columns else None
    if (
        is_loose
        and not match.literal
        and mention.entry.role != "column"
        and len(mention.entry.terms) > 2
        and not in_group
    ):
        return None
    flags = [one for one in mention.options if one.entry.role == "flag" and one.score > match.score - 0.1]
    if flags and mention.entry.role == "column" and "number" not in reading.words[max(0, start - 2) : start + 1]:
        return mention.only(flags)
    columns = [one for one in mention.rivals if one.entry.role == "column"]
    return mention.only(columns) if columns else mention


def _continues(reading: Reading, start: int, option: Match) -> bool:
    """The "medium" of "a low or medium salary"."""
    last = reading.filters[-1] if reading.filters else None
    return bool(
        last
        and last.end == start - 1
        and reading.word(start - 1) == "or"
        and option.entry.role == "value"
        and last.conditions[0].column == option.entry.source
    )


def _is_predicted(reading: Reading, mention: Mention, is_loose: bool) -> bool:
    """The words name what the model predicts, and only happen to be a column's too: "likely to commit a crime"."""
    words = reading.words
    before = mention.start
    while reading.word(before - 1) in {
        "a",
        "an",
        "the",
        "be",
        "have",
        "having",
        "get",
        "getting",
        "another",
        "new",
        "more",
        "future",
    }:
        before -= 1
    if is_loose:
        return bool(grammar("predicting").ending(words, before)) or reading.word(mention.end) in {"risk", "risks"}
    if mention.entry.role == "column" or reading.word(before - 1) not in {"to", "will", "of"}:
        return False
    asks_chance = table("cues", "asks")["chance"].within(words[:before]) and reading.word(before - 1) != "of"
    return (
        mention.entry.role == "flag"
        and (asks_chance or reading.word(before - 1) == "will")
        and not reading.people.starting(words, mention.end)
    )


def _is_topic(reading: Reading, mention: Mention) -> bool:
    """The question is about the column: "does having a guarantor matter?"."""
    words, start = reading.words, mention.start
    if follows_people(reading, start) or reading.people.starting(words, mention.end) or is_supposed(reading, start):
        return False
    lead = grammar("link").skip_back(words, start)
    if reading.word(lead - 1) in {"for", "among", "with", "without"} or words[start - 1 : start] == ["on"]:
        return False
    if any(other.end + 1 == lead for other in reading.mentions if other.entry.role != "outcome"):
        return reading.word(lead - 1) in {"and", "or", "than", ",", "versus"}
    is_plural = words[mention.end - 1] in {"men", "women"} or (len(mention.places) == 1 and words[start].endswith("s"))
    cues = table("cues", "asks")
    weighs = any(cues[name].within(words) for name in ("matter", "define", "interact")) or grammar("topic").within(
        words[max(0, lead - 2) : start]
    )
    return weighs and not is_plural and not (reading.first_person and cues["error"].within(words))


def _keep(reading: Reading, mention: Mention) -> None:
    reading.mentions.append(mention)
    if mention.match.literal or reading.word(mention.start) not in reading.common:
        reading.fill(COLUMN, mention.places)
        column = reading.lexicon.columns[mention.entry.key]
        link = grammar("setting").skip(reading.words, mention.end)
        word = reading.word(link)
        is_strange = is_content(word) and word not in reading.common and not reading.lexicon.matches(word)
        if mention.entry.role == "column" and column.values and link > mention.end and is_strange:
            reading.doubts.append(Doubt("unknown_value", reading.quote(link, link + 1), column=mention.entry.key))


def _read_presence(reading: Reading, mention: Mention) -> bool:
    """ "with no children" as a count of 0, and "with children" as more."""
    key = mention.entry.key
    column = reading.lexicon.columns[key]
    if not reading.lexicon.is_numeric(key) or (column.range and column.range[0] > 0) or len(mention.rivals) > 1:
        return False
    lead = reading.words[grammar("link", "negation", "holding").skip_back(reading.words, mention.start) : mention.start]
    denied = bool({"no", "without", "never"} & set(lead)) or (
        "not" in lead and bool({"have", "had", "any"} & set(lead))
    )
    role = role_at(reading, mention.start, mention.end)
    if denied:
        _place(reading, mention, role, (Condition(key, "=", 0),), Change(key, "set", 0))
    elif (
        column.kind == "count"
        and role == "filter"
        and follows_people(reading, mention.start)
        and set(lead) & {"with", "have", "had", "has", "been"}
        and not {"the", "a"} & set(lead)
    ):
        _place(reading, mention, role, (Condition(key, ">", 0),), None)
    else:
        return False
    return True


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
    if reading.word(mention.start - 1) == "from" and reading.word(mention.end) == "to":
        reading.fill(CHANGE, range(mention.start - 1, mention.end))
        return
    if role == "change" and grammar("ending").within(lead) and "no" not in lead:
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
    term = Term(start, end, conditions, either, change, certain or len(mention.places) > 1 and mention.match.complete)
    if role == "filter":
        reading.filters.append(term)
        reading.fill(GROUP, range(start, end))
    elif role == "change":
        reading.changes += [term] if change else []
        reading.fill(CHANGE, range(start, end))
    else:
        reading.facts.append(term)
        _keep(reading, mention)
