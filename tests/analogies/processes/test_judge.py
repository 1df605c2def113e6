import json
from contextlib import suppress
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from howcome.analogies.processes.candidates import from_library
from howcome.analogies.processes.distractors import distractor
from howcome.analogies.processes.judge import judge
from howcome.analogies.processes.steps import NotAProcess

POST = (
    "A clerk collects the letters. The clerk sorts the letters by town. "
    "A van carries them to each town. The postman delivers them to the houses."
)
FRUIT = [
    "A farmer gathers the apples.",
    "The farmer sorts the apples by size.",
    "A truck transports them to the market.",
    "The grocer hands them to the customers.",
]
CANDLE = "A flame melts the wax. The wick soaks it up. The vapour burns brightly. Soot stains the ceiling."


def test_an_analogy_is_accepted_and_mapped_step_by_step():
    verdict = judge(POST, " ".join(FRUIT))
    assert verdict.analogous
    assert [f"{match.target}." for match in verdict.mapping] == FRUIT
    assert all(match.in_order for match in verdict.mapping)
    assert {("collects", "gathers"), ("van", "truck")} <= {pair for match in verdict.mapping for pair in match.words}


def test_the_same_words_in_the_wrong_order_are_refused_and_the_swap_is_shown():
    verdict = judge(POST, " ".join(FRUIT[place] for place in (0, 3, 2, 1)))
    assert not verdict.analogous
    assert verdict.order < 0.5
    assert [match.in_order for match in verdict.mapping] == [True, False, False, False]


def test_both_paragraphs_decide():
    assert judge(POST, CANDLE).relations < 0.1
    assert judge(CANDLE, " ".join(FRUIT)).relations < 0.1


def test_connectives_layout_and_case_leave_the_score_alone():
    plain = judge(POST, " ".join(FRUIT)).score
    assert judge(POST, " Then, ".join(FRUIT)).score == plain
    assert judge(POST.upper(), "\n".join(f"- {step[:-1]}" for step in FRUIT)).score == plain


def test_padding_does_not_make_an_analogy():
    assert not judge(POST, f"{CANDLE} " * 5).analogous


def test_the_library_which_it_was_not_fitted_on_beats_its_distractors():
    pairs = [(judge(c.source, c.target), judge(c.source, distractor(c.target))) for c in from_library()]
    assert sum(right.score > swapped.score for right, swapped in pairs) >= 0.9 * len(pairs)


def test_analogies_with_few_words_in_common_rank_above_other_targets():
    pairs = [line.split("|") for line in Path(__file__).with_name("far_analogies.txt").read_text().splitlines()[1:]]
    wins = [
        judge(source, target).score > judge(source, other).score
        for source, target in pairs
        for _, other in pairs
        if other != target
    ]
    assert sum(wins) >= 0.85 * len(wins)


@given(st.lists(st.text(st.characters(), max_size=12), min_size=2, max_size=5).map(". ".join))
def test_any_text_gets_a_verdict_or_a_clear_refusal(text):
    with suppress(NotAProcess):
        verdict = judge(POST, text)
        assert 0 <= verdict.score <= 1
        json.dumps(verdict.to_dict(), allow_nan=False, ensure_ascii=False).encode()
