"""Whether words that fit a column are meant as that column, and whether the question is about it."""

from howcome.language.parsing.features import cues
from howcome.language.parsing.matches import Match
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.reading import GROUP, Reading
from howcome.language.parsing.roles import follows_people, is_supposed
from howcome.language.parsing.words import grammar, is_content


def as_meant(reading: Reading, mention: Mention) -> Mention | None:
    """The mention with the options that suit its place, or None where its words are only part of the sentence."""
    match = mention.match
    if mention.entry.role == "outcome":
        return None if mention.plain else mention
    negated = _with_own_negation(reading, mention)
    if mention.plain and not (negated and reading.word(mention.start - 1) in mention.entry.words):
        return _supported(reading, mention)
    if negated:
        return negated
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
    if _is_weighed_whether(words[:start]) or (
        words[:2] in (["was", "it"], ["is", "it"]) and grammar("link").skip(words, 2) == start
    ):
        return True
    is_agent = reading.word(start - 2).endswith(("ed", "en", "made")) or _is_plural(reading, mention)
    if mention.entry.role == "flag" and reading.word(start - 1) in {"by", "per"} and not is_agent:
        return not reading.people.starting(words, mention.end)
    if follows_people(reading, start) or reading.people.starting(words, mention.end) or is_supposed(reading, start):
        return False
    if reading.word(mention.end).endswith(("men", "males")):
        return False
    if reading.word(mention.end) in {"help", "mean", "means"}:
        return True
    lead = grammar("link").skip_back(words, start)
    if reading.word(lead - 1) in grammar("relying") and reading.word(lead) == "on":
        return True
    if reading.word(lead - 1) in {"for", "among", "with", "without", "who", "whose"} or reading.word(start - 1) == "on":
        return False
    if _is_plural(reading, mention) and mention.entry.role == "value":
        return False
    if any(other.end + 1 == lead for other in reading.mentions if other.entry.role != "outcome"):
        return reading.word(lead - 1) in {"and", "or", "than", ",", "versus"}
    if _is_plural(reading, mention) or _describes_people(reading, start):
        return False
    if words[:lead] == ["what"] and reading.word(mention.end) in {"", "?"}:
        return not (reading.word(start - 1) == "the" and reading.word(mention.end - 1).endswith("ed"))
    asked = cues(["" if at in mention.places else word for at, word in enumerate(words)], "asks")
    weighs = bool(asked & {"matter", "define", "interact"}) or grammar("topic").within(words[max(0, lead - 2) : start])
    return weighs and not (reading.first_person and "error" in asked)


def _describes_people(reading: Reading, at: int) -> bool:
    """It ends a description such as "for those hoping to open a business"."""
    for span in reading.people.spans(reading.words[:at]):
        between = reading.words[span.stop : at]
        is_open = reading.word(span.start - 1) in {"for", "among", "about"} and 0 < len(between) < 6
        if is_open and (between[0].endswith("ing") or between[0] in grammar("relative")):
            return all(map(str.isalpha, between)) and not any(place in reading.slots for place in range(span.stop, at))
    return False


def _with_own_negation(reading: Reading, mention: Mention) -> Mention | None:
    """ "Never married" as the category of that name, where there is one, and not as any but "married"."""
    entry = mention.entry
    twins = [
        one
        for one in mention.options
        if one.entry.negated and one.entry.terms == entry.terms and one.entry.key == entry.key
    ]
    is_said = mention.match.flipped or bool(
        {"never", "no", "non"} & set(reading.words[max(0, mention.start - 2) : mention.start])
    )
    return mention.only(twins) if twins and is_said and entry.role == "value" else None


def _is_weighed_whether(lead: list[str]) -> bool:
    """As in "how important is whether someone …", but not "important for deciding whether …"."""
    openings = [at for at, word in enumerate(lead) if word in {"whether", "if"} and len(lead) - at < 6]
    return any(
        "matter" in cues(lead[max(0, at - 3) : at], "asks") and lead[at - 1] in {"is", "it", "matter", "of"}
        for at in openings
    )


def _in_group(reading: Reading, mention: Mention) -> Mention | None:
    """The mention, if it stands where rows are picked."""
    return mention if follows_people(reading, mention.start) or _is_plural(reading, mention) else None


def _is_plural(reading: Reading, mention: Mention) -> bool:
    word = reading.word(mention.end - 1)
    is_inflected = mention.entry.role == "value" and word.endswith("s") and word not in mention.entry.words
    is_plural = is_inflected or word.endswith(("ers", "ns", "es", "ts", "ors", "cs", "ks"))
    return word.endswith("men") or (is_plural and len(mention.places) == 1)


def _supported(reading: Reading, mention: Mention) -> Mention | None:
    """An everyday word as a value: "people who own", "high earners", "low or medium"."""
    start, match = mention.start, mention.match
    if same_column := [option for option in mention.options if _continues(reading, start, option)]:
        return mention.only(same_column)
    word = reading.word(start)
    flags = [option for option in mention.options if option.entry.role == "flag" and option.complete]
    stands_alone = reading.word(mention.end) in {"", "?", ".", ",", "and", "or"}
    if flags and stands_alone and reading.word(start - 1) in {"who", "not", "are"} and follows_people(reading, start):
        return mention.only(flags)
    ends_what_if = reading.first_person and reading.word(mention.end) in {"", "?"}
    is_mine = (reading.word(start - 1) == "my" or ends_what_if) and is_supposed(reading, start)
    if is_mine and match.literal and mention.entry.role == "flag" and len(mention.rivals) == 1:
        return mention
    if flags and not match.literal and reading.word(mention.end) in reading.people:
        return mention.only(flags)
    lead = reading.words[max(0, grammar("link").skip_back(reading.words, start) - 1) : start]
    is_named = mention.entry.role == "column" and match.literal and len(mention.rivals) == 1
    is_measured = "statistic" in cues(lead, "asks") and word not in grammar("padding", "light", "factor", "unit")
    is_counted = reading.words[max(0, start - 2) : start] == ["how", "many"] and word in grammar("unit")
    if is_named and (is_measured or is_counted):
        return mention
    if word in grammar("time") and "in" in reading.words[max(0, start - 2) : start]:
        return mention
    if mention.entry.role == "column" or not match.literal or not is_content(word) or word in grammar("quantifier"):
        return None
    is_verb = reading.word(start - 1) in {"who", "that", "not"} and follows_people(reading, start)
    is_verb = is_verb and word not in grammar("holding", "raise", "lower") and len(mention.rivals) == 1
    is_placed = reading.word(start - 1) == "in" or (reading.word(start - 1) == "are" and follows_people(reading, start))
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
    words, entry = reading.words, mention.entry
    before = grammar("before_outcome").skip_back(words, mention.start)
    lead, following = reading.word(before - 1), reading.word(mention.end)
    names_people = (_is_plural(reading, mention) and before == mention.start) or following in reading.people
    if entry.role != "column" and (names_people or lead == "whether" or lead == "committed"):
        return False
    if is_loose and (grammar("predicting").ending(words, before) or following in {"risk", "risks"}):
        return True
    if entry.role != "flag" or len(mention.places) > 1:
        return False
    if reading.word(mention.start).endswith("ism") or following in grammar("after_outcome"):
        return not follows_people(reading, mention.start) and reading.word(mention.start - 1) not in {
            "my",
            "does",
            "is",
        }
    is_foretold = (
        bool(cues(words[:before], "asks") & {"chance", "predict"})
        or "whether" in words[:before]
        or "if" in words[:before]
    )
    is_doing = lead == "of" and reading.word(mention.start).endswith("ing")
    is_bare_verb = (
        before == mention.start
        and following in {"", "?", "again", "or"}
        and not reading.word(mention.start).endswith("ed")
    )
    after_subject = reading.slots.get(before - 1) == GROUP or bool(reading.people.ending(words, before))
    is_event = lead == "to" or is_doing or (is_bare_verb and after_subject)
    is_to_come = lead == "will" or (lead == "to" and bool(grammar("predicting").ending(words, before)))
    return is_to_come or (is_foretold and is_event and not is_supposed(reading, before))
