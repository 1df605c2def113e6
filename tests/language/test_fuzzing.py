"""The parser never crashes or hangs, and its work grows with the message and the card no faster than it must."""

import cProfile
import json
import pstats
import random
from functools import cache

import pytest
from hypothesis import given, strategies

from howcome.core.card import Card, Column
from howcome.kinds.networks.model.model import alarm
from howcome.language.parsing import LONGEST_MESSAGE, Parser
from howcome.language.parsing.words import english, word_set
from tests.language.parsing.made_up import model_for, parser_for
from tests.language.parsing.suites import meaning, suite

ODD = [
    *["1e999", "9" * 40, "0." + "0" * 30 + "1", "-0", ".5", "1,000,000,000,000,000,000", "nan", "0", "1", "2", "half"],
    *["billion billion", "twenties", "double", "a factor of", "between", "from", "to", "by", "wait", "missing", "off"],
    *[
        "$",
        "-",
        "(",
        ")",
        "%",
        "<",
        "=",
        "+",
        "#",
        ",",
        ".",
        "?",
        "'",
        "|",
        "{group}",
        "and",
        "or",
        "not",
        "if",
        "case",
    ],
    *["²", "½", "٣", "İ", "ß", "ǅ", "e\u0301", "\u200b", "\u202e", "\ud800", "\0", "\n", "👎", "为"],
]
OF_A_NETWORK = [
    "John",
    "Mary",
    "called",
    "alarm",
    "burglary",
    "earthquake",
    "is",
    "was",
    "did",
    "why",
    "likely",
    "neither",
    "nor",
    "only",
    "forget",
    "given",
    "P",
    "a",
]


@cache
def reader(name):
    if name == "alarm":
        return alarm().card, Parser(alarm().card, has_case=lambda _: False, kind="network")
    return model_for(name).card, parser_for(name)


def check_is_sound(name, text):
    card, parser = reader(name)
    question = parser.parse(text)
    json.dumps(question.to_dict(), allow_nan=False)
    named = [term.column for terms in (*question.where, question.changes) for term in terms]
    named += [column for ask in question.asks for column in (*ask.features, *ask.about)]
    assert question.asks, text
    assert {name for name in named if name[0] != "@"} <= set(card.owner), text
    assert {change.column for change in question.changes} <= set(card.owner), text
    assert set(parser.find_columns(text)) <= set(card.columns), text
    if doubt := question.doubt:
        assert doubt.words in question.text, text
        assert doubt.column in {None, *card.columns}, text
        assert doubt.kind != "which_column" or set(doubt.options) <= set(card.columns), text


@pytest.mark.parametrize("name", ["churn", "alarm"])
@given(text=strategies.text(max_size=200))
def test_any_text_is_read(name, text):
    check_is_sound(name, text)


def jumbles(name, rng, rounds):
    said = OF_A_NETWORK * 20 if name == "alarm" else [word for text, _ in suite(name) for word in text.split()]
    pools = [said, said, said, ODD, sorted(word_set("function"))]
    for length in [*range(1, 21)] * rounds + [300]:
        yield " ".join(rng.choice(rng.choice(pools)) for _ in range(length))[: LONGEST_MESSAGE - 100]


@pytest.mark.parametrize("name", ["staff", "churn", "insurance", "cars", "alarm"])
def test_any_jumble_of_words_is_read(name):
    for text in jumbles(name, random.Random(0), rounds=5):
        check_is_sound(name, text)


def calls(function, *arguments):
    profile = cProfile.Profile()
    profile.runcall(function, *arguments)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize(
    ("name", "repeated"),
    [
        *(("staff", words) for words in ["why ", "not ", "1,", "1.", "aA", "a-", "case 1 ", "single ", "people with "]),
        *(("staff", words) for words in ["age over 30 and (", "women or men and renters or ", "i like x and ", "if "]),
        *(("alarm", words) for words in ["John called and ", "John or Mary or ", "not ", "alarm ", "why , ", "a "]),
    ],
)
def test_work_grows_with_the_length_of_a_message(name, repeated):
    short, long = ((repeated * LONGEST_MESSAGE)[:size] for size in (LONGEST_MESSAGE // 4, LONGEST_MESSAGE))
    check_is_sound(name, short)
    parse = reader(name)[1].parse
    assert calls(parse, long) < 6 * calls(parse, short) + 20_000


def rare_words(count):
    return [word for word in english() if word.isalpha() and len(word) > 5][3000 : 3000 + count]


def many_columns(count):
    return {f"{word}_sensor": Column(name=f"{word} sensor", range=(0, 100)) for word in rare_words(count)}


def many_categories(count):
    return {
        "shop": Column(name="shop", kind="category", values={f"{w} outlet": f"{w} outlet" for w in rare_words(count)})
    }


def ask_of(columns, kind):
    parser = Parser(Card(name="large", columns=columns), has_case=lambda _: False, kind=kind)
    parser.parse("How many have a sensor over 5, or are not in the outlet?")
    parser.parse("outlet sensor " * 35)


@pytest.mark.parametrize("kind", ["table", "network"])
@pytest.mark.parametrize("columns", [many_columns, many_categories])
def test_work_grows_with_the_size_of_a_card(columns, kind):
    ask_of(columns(500), kind)
    assert calls(ask_of, columns(500), kind) < 5 * calls(ask_of, columns(125), kind)


def test_one_of_ten_thousand_categories_is_found():
    parser = Parser(Card(name="large", columns=many_categories(10_000)), has_case=lambda _: False)
    last = rare_words(10_000)[-1]
    assert meaning(parser.parse(f"How many are in the {last} outlet?")) == f"[shop={last} outlet] count"
    assert calls(parser.parse, "How many are in an outlet? " * 70) < 2_000_000


@pytest.mark.parametrize(
    "text",
    [
        "How many people have " + " or ".join(f"an age of {age}" for age in range(20, 45)),
        "How many are " + " and ".join(f"aged under {20 + at} or over {60 + at}" for at in range(7)),
        "How many are " + "married or single or " * 50,
    ],
)
def test_a_question_with_too_many_parts_is_asked_back_and_not_cut_short(text):
    assert parser_for("staff").parse(text).doubt.kind == "unclear"
