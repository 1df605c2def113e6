"""Whether words that fit a column are meant as that column, and whether the question is about it."""

from howcome.language.parsing.features import cues
from howcome.language.parsing.mentions import Match, Mention
from howcome.language.parsing.reading import Reading
from howcome.language.parsing.roles import follows_people, is_supposed
from howcome.language.parsing.words import grammar, is_content


def as_meant(reading: Reading, mention: Mention) -> Mention | None:
    """The mention with the options that suit its place, or None where its words are only part of the sentence."""
    match = mention.match
    if mention.entry.role == "outcome":
        return None if mention.plain else mention
    if mention.plain:
        return _supported(reading, mention)
    is_loose = not match.complete and (len(mention.places) == 1 or not match.literal)
    if _is_predicted(reading, mention, is_loose):
        return None
    columns = [rival for rival in mention.rivals if rival.entry.role == "column"]
    if is_loose and len({rival.entry.key for rival in mention.rivals}) > 1:
        return mention.only(columns) if columns else _in_group(reading, mention)
    if is_loose and not match.literal and not columns and len(mention.entry.terms) > 2:
        return _in_group(reading, mention)
    # "Other loans" is the yes/no column, and "the number of other loans" the count.
    flags = [one for one in mention.options if one.entry.role == "flag" and one.score > match.score - 0.3]
    if flags and not is_loose and "number" not in reading.words[max(0, mention.start - 2) : mention.start + 1]:
        columns = [] if len(flags[0].entry.terms) <= len(mention.entry.terms) else columns
        return mention.only(columns or (flags if mention.entry.role == "column" else mention.options))
    return mention.only(columns) if columns else mention


def is_topic(reading: Reading, mention: Mention) -> bool:
    """The question is about the column, and picks no rows by it: "does having a guarantor matter?"."""
    words, start = reading.words, mention.start
    if follows_people(reading, start) or reading.people.starting(words, mention.end) or is_supposed(reading, start):
        return False
    lead = grammar("link").skip_back(words, start)
    if reading.word(lead - 1) in {"for", "among", "with", "without"} or reading.word(start - 1) == "on":
        return reading.word(start - 1) == "on" and reading.word(start - 2) in {
            "rely",
            "relies",
            "depend",
            "depends",
            "based",
        }
    if any(other.end + 1 == lead for other in reading.mentions if other.entry.role != "outcome"):
        return reading.word(lead - 1) in {"and", "or", "than", ",", "versus"}
    if _is_plural(reading, mention):
        return False
    if words[:lead] == ["what"] and reading.word(mention.end) in {"", "?"}:
        return True
    asked = cues(words, "asks")
    weighs = bool(asked & {"matter", "define", "interact"}) or grammar("topic").within(words[max(0, lead - 2) : start])
    return weighs and not (reading.first_person and "error" in asked)


def _in_group(reading: Reading, mention: Mention) -> Mention | None:
    """The mention, if it stands where rows are picked."""
    return mention if follows_people(reading, mention.start) or _is_plural(reading, mention) else None


def _is_plural(reading: Reading, mention: Mention) -> bool:
    word = reading.word(mention.end - 1)
    return word.endswith("men") or (
        word.endswith(("ers", "ns", "es", "ts", "ors", "cs", "ks")) and len(mention.places) == 1
    )


def _supported(reading: Reading, mention: Mention) -> Mention | None:
    """An everyday word as a value: "people who own", "high earners", "low or medium"."""
    start, match = mention.start, mention.match
    if same_column := [option for option in mention.options if _continues(reading, start, option)]:
        return mention.only(same_column)
    word = reading.word(start)
    if mention.entry.role == "column" or not match.literal or not is_content(word) or word in grammar("quantifier"):
        return None
    is_verb = reading.word(start - 1) in {"who", "that", "not"} and follows_people(reading, start)
    is_verb = is_verb and word not in grammar("holding", "raise", "lower") and len(mention.rivals) == 1
    is_placed = reading.word(start - 1) in {"in", "are"} and follows_people(reading, start)
    return (
        mention if is_verb or (match.complete and (is_placed or reading.word(mention.end) in reading.people)) else None
    )


def _continues(reading: Reading, start: int, option: Match) -> bool:
    last = reading.filters[-1] if reading.filters else None
    if last is None or last.end != start - 1 or reading.word(start - 1) != "or":
        return False
    return (
        option.entry.role == "value" and reading.lexicon.card.owner.get(last.conditions[0].column) == option.entry.key
    )


def _is_predicted(reading: Reading, mention: Mention, is_loose: bool) -> bool:
    """The words name what the model predicts, and only happen to fit a column too: "likely to commit a crime"."""
    words = reading.words
    before = grammar("before_outcome").skip_back(words, mention.start)
    lead = reading.word(before - 1)
    if lead == "of" and _is_plural(reading, mention) and before == mention.start:
        return False
    if is_loose:
        is_past = lead in {"committed", "committing"} and follows_people(reading, before - 1)
        is_asked = bool(grammar("predicting").ending(words, before)) and not is_past
        return (is_asked and not (mention.entry.role != "column" and _is_plural(reading, mention))) or reading.word(
            mention.end
        ) in {"risk", "risks"}
    if mention.entry.role != "flag" or reading.people.starting(words, mention.end):
        return False
    is_doing = lead == "of" and reading.word(mention.start).endswith(("ing", "ism"))
    return lead == "will" or ((lead == "to" or is_doing) and bool(cues(words[:before], "asks") & {"chance", "predict"}))
