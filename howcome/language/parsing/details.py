"""Filling in an ask: its columns, metric, outcome, term and so on."""

from collections.abc import Sequence
from dataclasses import replace

from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Ask, Condition, Doubt
from howcome.language.parsing.features import cues
from howcome.language.parsing.inference import nearest_column
from howcome.language.parsing.lexicon import raw
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.preferences import first_fit, name_after, stated_profile, style_in
from howcome.language.parsing.reading import Reading, Term
from howcome.language.parsing.values import is_denied
from howcome.language.parsing.words import grammar, is_content, stem

WITH_FEATURES = {"importance", "statistic"}
SPLITTABLE = {"score", "count", "statistic", "labels", "prediction", "confidence", "errors", "error_patterns"}
OUTCOME_PICKS_ROWS = {"count", "statistic", "show"}


def ranks(reading: Reading) -> dict[int, int]:
    """The numbers that say how many things to list ("the top three"), by their place."""
    found = {}
    for at, token in enumerate(reading.tokens):
        if token.number is None or token.form or not token.number == int(token.number) > 0 or at in reading.slots:
            continue
        after = at + 1
        while reading.word(after) in grammar("ranking") or reading.word(after) in {
            "significant",
            "influential",
            "relevant",
        }:
            after += 1
        is_listed = (
            reading.word(after).removesuffix("s") in grammar("factor")
            or after > at + 1
            or reading.word(after) == "examples"
        )
        is_column = any(
            mention.start == at + 1 and mention.match.complete and not mention.plain for mention in reading.mentions
        )
        if reading.word(at - 1) in {"top", "first", "best"} or (is_listed and not is_column):
            found[at] = int(token.number)
    return found


def build_ask(reading: Reading, kind: str, places: range) -> Ask:
    """The ask of this kind that the tokens at `places` make."""
    words = reading.words[places.start : places.stop]
    mentions = [mention for mention in reading.mentions if mention.start in places]
    named = [mention for mention in mentions if mention.entry.role != "outcome"]
    by = next((one for one in named if kind in SPLITTABLE and _splits(reading, one)), None)
    columns = _columns(reading, kind, [one for one in named if one is not by], places)
    ask = Ask(kind, by=by.entry.key if by else None)
    ask = replace(ask, features=columns) if kind in WITH_FEATURES else replace(ask, about=columns)
    if outcome := next((one for one in mentions if one.entry.role == "outcome"), None):
        ask = replace(ask, outcome=str(outcome.entry.value), negated=_is_undone(reading, outcome))
    match kind:
        case "importance" | "why" | "similar":
            top = next((count for at, count in ranks(reading).items() if at in places), None)
            return replace(
                ask, top=top or (1 if kind == "importance" and not columns and _asks_for_one(words) else None)
            )
        case "score":
            return replace(ask, metric=first_fit("metric", words))
        case "statistic":
            return replace(ask, statistic=first_fit("statistic", words))
        case "recourse":
            goals = (term.conditions[0] for term in (*reading.filters, *reading.facts))
            return replace(ask, goal=next((goal for goal in goals if goal.column == TRUE_LABEL), None))
        case "define" | "analogy" | "switch_model":
            return replace(ask, term=name_after(reading, kind))
        case "restyle":
            return replace(ask, term=style_in(words))
        case "set_profile":
            return Ask(kind, profile=stated_profile(reading))
    return ask


def outcome_filters(reading: Reading, kinds: set[str]) -> list[Term]:
    """An outcome picks rows in "how many left?" and "people who were declined", but not in "why were they declined?"."""
    terms = []
    for mention in reading.mentions:
        if mention.entry.role != "outcome":
            continue
        lead = reading.words[max(0, mention.start - 5) : mention.start]
        is_relative = (
            bool({"who", "that"} & set(lead))
            and reading.people.within(reading.words[: mention.start])
            and "whether" not in lead
        )
        is_actual = bool({"actually", "really", "truly", "true", "actual", "labeled", "labelled"} & set(lead))
        if kinds <= OUTCOME_PICKS_ROWS or (
            (is_relative or is_actual) and kinds.isdisjoint({"why", "recourse", "confidence"})
        ):
            is_predicted = not is_actual and (grammar("predicted").within(lead) or reading.lexicon.card.decides)
            column, label = PREDICTED_LABEL if is_predicted else TRUE_LABEL, str(mention.entry.value)
            others = [other for other in reading.lexicon.card.outcomes if other != label]
            condition = Condition(column, "=", raw(label))
            if is_denied(reading, mention):
                condition = (
                    Condition(column, "=", raw(others[0])) if len(others) == 1 else condition._replace(comparison="!=")
                )
            terms.append(Term(mention.start, mention.end, (condition,)))
    return terms


def _is_undone(reading: Reading, outcome: Mention) -> bool:
    lead = reading.words[max(0, outcome.start - 6) : outcome.start]
    opening = max((at for at, word in enumerate(lead) if word in {",", "and", "but", "?", "."}), default=-1)
    denied = any(
        word in {"not", "never", "avoid", "stop", "prevent", "unlikely", "no", "non"} for word in lead[opening + 1 :]
    )
    return denied ^ outcome.match.flipped ^ outcome.entry.negated


def _splits(reading: Reading, mention: Mention) -> bool:
    before = mention.start - (reading.word(mention.start - 1) in {"the", "their", "different"})
    return bool(grammar("splitting").ending(reading.words, before))


def _columns(reading: Reading, kind: str, mentions: Sequence[Mention], places: range) -> tuple[str, ...]:
    words = reading.words[places.start : places.stop]
    sure = [one for one in mentions if one.match.complete and one.match.literal]
    if kind == "importance":
        asks_for_list = "factor" in cues(words, "others") and bool({"top", "most", "which", "what"} & set(words))
        mentions = [one for one in (sure if asks_for_list else mentions) if one.entry.key != TRUE_LABEL]
    if any(len(one.rivals) == 1 and one.match.literal for one in mentions):
        mentions = [one for one in mentions if one in sure or (len(one.rivals) == 1 and one.start in reading.slots)]
    if kind in WITH_FEATURES | {"cannot_change", "contest", "define", "interactions"}:
        for mention in mentions:
            reading.ask_back(mention)
    columns = [
        source
        for one in mentions
        for source in (reading.lexicon.sources(one.entry.key) if one.entry.role == "column" else [one.entry.source])
    ]
    columns += [term.conditions[0].column for term in reading.facts if term.start in places]
    if not columns and (
        kind == "statistic" or (kind in {"importance", "show"} and not cues(words, "others") & {"factor", "data"})
    ):
        hints = [
            one
            for one in reading.hints
            if one.start in places
            and (
                kind == "statistic"
                or one.match.complete
                and reading.word(one.start - 1) in {"my", "how", "too", "am", "i"}
            )
        ]
        columns = [source for hint in hints[:1] for source in reading.lexicon.sources(hint.entry.key)]
    if not columns and kind in WITH_FEATURES | {"cannot_change"}:
        columns = list(_by_meaning(reading, kind, places))
    return tuple(dict.fromkeys(columns))


def _by_meaning(reading: Reading, kind: str, places: range) -> tuple[str, ...]:
    """The column meant by words that the card doesn't have: "my pay", "the average wealth"."""
    lexicon = reading.lexicon
    for at in places:
        word = reading.word(at)
        is_named = (
            reading.word(at - 1) in {"my", "his", "her"}
            or (kind == "statistic" and "statistic" in cues(reading.words[max(0, at - 2) : at], "asks"))
            or (
                kind == "importance"
                and (reading.word(at - 1) in {"does", "is", "do"} or grammar("topic").ending(reading.words, at))
            )
        )
        if (
            is_named
            and is_content(word)
            and word not in reading.common
            and at not in reading.slots
            and stem(word) not in lexicon.topic
        ):
            end = at + 1 + (is_content(reading.word(at + 1)) and reading.word(at + 1) not in reading.common)
            if key := nearest_column(lexicon, " ".join(reading.words[at:end]), list(lexicon.columns)):
                return lexicon.sources(key)
            reading.doubts.append(Doubt("unknown_column", reading.quote(at, end)))
            break
    return ()


def _asks_for_one(words: Sequence[str]) -> bool:
    """ "the most important feature", as against "features"."""
    return any(
        word in grammar("factor") and words[at + 1 : at + 2] not in (["importance"], ["importances"])
        for at, word in enumerate(words)
    ) and bool({"most", "top", "biggest", "main", "strongest"} & set(words))
