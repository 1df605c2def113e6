"""Settles what is asked, from the tagger's chances for each kind and from what the spans turned out to name."""

from collections.abc import Sequence

from howcome.core.question import Doubt
from howcome.language.parsing import labels
from howcome.language.parsing.message import OF_ANY_NUMBER
from howcome.language.parsing.networks import AS_FOR_A_NETWORK
from howcome.language.parsing.reading import Mention, Reading, is_clear, is_spelt

OUT_OF_SCOPE = "out_of_scope"
SURE_OF_KIND, POSSIBLE = 0.5, 0.05
TAKING_BACK = ("reset", "undo")
WITH_COLUMNS = {*TAKING_BACK, "define", "contest", "cannot_change", "can_change", "chart", OUT_OF_SCOPE}
"""The kinds about the talk that can come with a column or a value."""
ALIKE = (
    {"prediction", "confidence", "dependence", "again", "compare"},
    {"importance", "dependence", "why"},
    {"importance", "dependence", "tipping_point"},
    {"prediction", "confidence", "labels", "count", "statistic"},
    {"recourse", "tipping_point", "cannot_change", "another"},
    {"errors", "error_patterns", "show"},
    {"show", "statistic"},
    {"show", "define"},
    {"undo", "reset"},
    {"simpler", "restyle", "unhelpful", "set_profile"},
    {"upset", "dislike_outcome"},
    {"yes", "okay", "thanks"},
    {"about_data", "about_model", "describe"},
)
"""Where the tagger wavers between the kinds of one set, the answer to either mostly serves for the other."""


def kinds_of(reading: Reading, after: str | None, *, is_of_a_network: bool) -> tuple[list[str], Doubt | None]:
    chances = _weighed(reading, after, is_of_a_network)
    total = sum(chances.values())
    reading.tagging.kinds.update({kind: chance / total for kind, chance in chances.items()})
    first, second = max(chances, key=chances.__getitem__), reading.tagging.second
    if first == OUT_OF_SCOPE:
        return [first], None
    if first in TAKING_BACK and second is None and _speaks_of_data(reading):
        second = max(labels.ABOUT_ROWS, key=lambda kind: chances[kind] + reading.tagging.seconds[kind])
    kinds = list(dict.fromkeys([first, *([second] if second and second != OUT_OF_SCOPE else [])]))
    kinds = [kind for kind in kinds if kind != "again"] or kinds
    sure = chance_of([first, *kinds], chances)
    options = tuple(sorted(chances.keys() - {OUT_OF_SCOPE}, key=chances.__getitem__, reverse=True)[:3])
    doubt = None if sure >= SURE_OF_KIND else Doubt("unclear", options=options)
    return _of_advice([_as_it_can_be(kind, reading, after) for kind in kinds], reading, after), doubt


def chance_of(kinds: Sequence[str], chances: dict[str, float]) -> float:
    """That the answer to these kinds serves."""
    sets = [alike for alike in ALIKE if kinds[0] in alike] or [set()]
    return max(sum(chances[kind] for kind in {*alike, *kinds}) for alike in sets) / sum(chances.values())


def is_far_fetched(doubt: Doubt, reading: Reading) -> bool:
    """Guesses are no help where the message may well be off topic, and has none of the card's words."""
    is_a_guess = doubt.kind in ("unclear", "which_column") and bool(reading.strange_words)
    return is_a_guess and reading.tagging.kinds[OUT_OF_SCOPE] > POSSIBLE and not _has_the_cards_words(reading)


def _has_the_cards_words(reading: Reading) -> bool:
    return any(hints - OF_ANY_NUMBER for hints in reading.message.hints)


def _weighed(reading: Reading, after: str | None, is_of_a_network: bool) -> dict[str, float]:
    chances, linked = dict(reading.tagging.kinds), [one for one in reading.mentions if one.span.role != "name"]
    named = [one for one in linked if one.is_on_card]
    sure = [one for one in reading.having("f", "c", "o", "a", "hi", "lo") if one.span.sure > 0.9]
    # Where there are many classes, people also ask about one that the model lacks.
    if any(_is_the_cards(one) or (one.span.role == "o" and len(reading.card.outcomes) > 2) for one in sure):
        # Off-topic messages are taught with no spans, so a sure one that spells the card's own word is a sign against.
        chances[OUT_OF_SCOPE] *= 0.005
    elif named and len(named) == len(linked) and not any(one.link.entry for one in named):
        chances[OUT_OF_SCOPE] *= 20
    if not _has_the_cards_words(reading) and not any(map(is_clear, named)):
        chances[OUT_OF_SCOPE] *= 4 ** min(3, len(reading.strange_words))
    for kind in set(labels.ABOUT_THE_TALK) - WITH_COLUMNS if _speaks_of_data(reading) else ():
        chances[kind] *= 0.05
    models = [at for at, hints in enumerate(reading.message.hints) if "model" in hints]
    is_gone_to = any("to" in reading.message.words[max(0, at - 2) : at] for at in models)
    if models and (chances["switch_model"] > POSSIBLE / 5 or is_gone_to):
        chances["switch_model"], chances[OUT_OF_SCOPE] = chances["switch_model"] + chances[OUT_OF_SCOPE], 0
    for kind, stands_for in AS_FOR_A_NETWORK.items() if is_of_a_network else ():
        chances[stands_for], chances[kind] = chances[stands_for] + chances[kind], 0
    if after and chances["again"] > POSSIBLE:
        chances["again"] *= 1.5
    if not reading.having("hi", "lo") and reading.having("top"):
        chances["errors"] *= 5
    return chances


def _as_it_can_be(kind: str, reading: Reading, after: str | None) -> str:
    """One case has no accuracy and no share, and only a list of so many has a split."""
    if kind == "score" and len(reading.having("case")) == 1 and not reading.having("f"):
        return "errors"
    if kind == "count" and reading.says("share") and not reading.mentions and after not in ("rows", "list"):
        return "confidence"
    if kind == "compare" and len(reading.having("a")) > 1 and not reading.having("case", "c", "f", "t", "nth"):
        return "importance"
    if kind == "dependence" and _is_among_values(reading):
        reading.mentions[0].span.role = "by"
        return "prediction"
    if kind == "show" and reading.having("by") and not reading.having("top"):
        sorters = reading.having("hi", "lo")
        return "count" if not sorters else "statistic" if any(one.is_on_card for one in sorters) else "confidence"
    return kind


def _is_among_values(reading: Reading) -> bool:
    """ "Which plan does best?" names no case, and so is about the table."""
    entry = reading.mentions[0].link.entry if len(reading.mentions) == 1 and reading.having("a") else None
    is_of_a_case = reading.says("me") or reading.says("he")
    return entry is not None and entry.sort == "category" and reading.message.word(0) == "which" and not is_of_a_case


def _is_the_cards(mention: Mention) -> bool:
    """A superlative seldom spells what it ranks by."""
    is_ranked = mention.span.role in ("hi", "lo") and (not mention.is_on_card or is_clear(mention))
    return (is_ranked and any("subject" in hints for hints in mention.message.hints)) or is_spelt(mention)


def _speaks_of_data(reading: Reading) -> bool:
    sure = (one for one in reading.having("f", "c", "a", "by", "hi", "lo") if one.span.sure > 0.9)
    return any(not one.is_on_card or is_clear(one) for one in sure)


def _of_advice(kinds: list[str], reading: Reading, after: str | None) -> list[str]:
    """ "I can't do that, what else?" rules out what it names or, naming nothing, what was just advised."""
    kept = reading.having("keep")
    names_a_column = any(one.is_on_card and is_clear(one) for one in kept)
    if {"cannot_change", "another"} <= set(kinds) or {"cannot_change", "recourse"} <= set(kinds):
        return ["recourse" if names_a_column else "cannot_change"]
    if kinds == ["recourse"] and kept and not names_a_column and after in ("advice", "whatif", "curve"):
        reading.mentions = [one for one in reading.mentions if one not in kept]
        return ["cannot_change"]
    return kinds
