"""Puts together what is said of a network. Findings are changes, and a change to None takes a finding back."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from howcome.core.card import value_key
from howcome.core.question import Ask, Change, Doubt, Question
from howcome.language.parsing.amounts import is_in_its_name, value_holding
from howcome.language.parsing.labels import ABOUT_A_NETWORK
from howcome.language.parsing.lexicon import Entry, Lexicon
from howcome.language.parsing.reading import WORTH_OFFERING, Mention, Reading

AS_FOR_A_NETWORK = {
    **dict.fromkeys(("confidence", "again", "compare"), "prediction"),
    "about_data": "describe",
    "interactions": "explaining_away",
    "recourse": "find_out",
    "show": "findings",
    "dependence": "connection",
}
SAYS_FINDINGS_BACK = {"prediction", "why", "importance", *ABOUT_A_NETWORK} - {"describe", "explaining_away"}
EVERY_ONE = {"nobody", "none", "noone", "everyone", "everybody", "both", "all", "neither"}


def about_a_network(kinds: Sequence[str], reading: Reading) -> Question:
    asked = [(one, reading.entry(one)) for one in reading.having("a", "o") if one.is_on_card]
    about = tuple(dict.fromkeys(entry.key for _, entry in asked if entry))
    states = [value_key(entry.value) for _, entry in asked if entry and entry.sort == "value"]
    findings: dict[str, str | None] = {}
    for mention in _stated(reading):
        for key, state in _findings(mention, reading):
            if findings.setdefault(key, state) != state:
                reading.ask_back(Doubt("no_value", mention.words, key))
    if reading.says("only"):
        findings = {key: no for stated in findings for key, no in _peers(stated, reading.lexicon)} | findings
    asks = [Ask(AS_FOR_A_NETWORK.get(kind, kind), about=about, outcome=next(iter(states), None)) for kind in kinds]
    if findings and not any(ask.kind in SAYS_FINDINGS_BACK for ask in asks):
        asks.insert(0, Ask("prediction"))
    changes = () if reading.doubts else tuple(Change(key, "set", state) for key, state in findings.items())
    return Question(tuple(asks), same_rows=True, changes=changes)


def _stated(reading: Reading) -> list[Mention]:
    """In "John and Mary didn't call", a denial after the last of several holds for them all."""
    for topic in filter(_is_a_topic, reading.having("c", "f")[1:]):
        reading.mentions.remove(topic)
        reading.absorbed.update(topic.span.places)
    stated, message = reading.having("c", "f"), reading.message
    for first, second in reversed(list(pairwise(stated))):
        is_joined = message.words[first.span.places.stop : second.span.places.start] == ["and"]
        if is_joined and second.span.sign == "!=" and message.word(second.span.places.stop).endswith(("n't", "not")):
            first.span.sign = "!="
    return stated


def _is_a_topic(mention: Mention) -> bool:
    """What a finding is about is not thereby found."""
    start = mention.span.places.start
    before = [word for word in mention.message.words[max(0, start - 2) : start] if word not in ("the", "a", "an")]
    return before[-1:] in (["about"], ["regarding"], ["concerning"]) and mention.span.sign == "="


def _findings(mention: Mention, reading: Reading) -> Iterator[tuple[str, str | None]]:
    lexicon, sign = reading.lexicon, mention.span.sign
    alike = [key for key, chance in mention.link.columns.items() if chance > WORTH_OFFERING]
    said = set(reading.message.words)
    if len(alike) > 1 and (EVERY_ONE & said or {"no", "one"} <= said):
        entries = [lexicon.named(key) for key in alike]
    else:
        entries = list(filter(None, [reading.entry(mention, exactly=not mention.number and sign != "=?")]))
    for entry in entries:
        state = None if sign in ("=?", "maybe") else _state(mention, entry, lexicon)
        if state is None and sign != "=?":
            reading.ask_back(Doubt("no_value", mention.words, entry.key))
        else:
            yield entry.key, value_key(state.value) if state else None


def _state(mention: Mention, entry: Entry, lexicon: Lexicon) -> Entry | None:
    if mention.number and not is_in_its_name(mention, entry):
        return value_holding(mention.number.number or 0, entry.key, lexicon)
    is_denied = mention.span.sign == "!="
    if entry.value is None:
        if (nothing := lexicon.nothing(entry.key)) is None:
            return None
        entry, is_denied = nothing, not is_denied
    return lexicon.opposite(entry) if is_denied else entry


def _peers(key: str, lexicon: Lexicon) -> Iterator[tuple[str, str]]:
    """The yes/no nodes whose names share a word with this one's, each with its no: two people's calls."""
    terms = {term for name in lexicon.named(key).terms[:1] for term in name}
    for entry in lexicon.entries:
        if entry.sort == "yes" and entry.key != key and entry.terms and terms.intersection(entry.terms[0]):
            yield entry.key, value_key(lexicon.by_key[entry.key][1].value)
