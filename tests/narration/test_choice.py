from itertools import permutations

import pytest

from howcome.core.audience import Audience
from howcome.core.errors import HowcomeError
from howcome.narration.choice import choose

SIMPLE = "Its white fur helps the fox to hide in the snow."
MIDDLE = "Its white coat is camouflage, which protects the fox from predators and conceals it from its prey."
EXPERT = (
    "Weak ultraviolet light in winter lowers the hormone that stimulates each melanocyte. "
    "The cells then secrete less pheomelanin, so the coat grows without pigment."
)


@pytest.mark.parametrize(("level", "expected"), [(1, SIMPLE), (3, SIMPLE), (9, MIDDLE), (18, EXPERT)])
def test_the_arctic_fox_is_explained_at_the_readers_level(level, expected):
    for candidates in permutations([SIMPLE, MIDDLE, EXPERT]):
        assert choose(candidates, Audience(level)) == expected


def test_one_hard_concept_rules_a_candidate_out_until_it_is_known():
    assert choose([MIDDLE, EXPERT], Audience(12, knows=("biology",))) == MIDDLE
    assert choose([MIDDLE, EXPERT], Audience(12, knows=("biology",), known_terms=frozenset({"pheomelanin"}))) == EXPERT


def test_where_all_are_too_hard_the_easiest_is_given():
    assert choose([EXPERT, MIDDLE], Audience(1)) == MIDDLE


def test_clarity_breaks_a_tie():
    clear, coded = "The rain makes the grass wet.", "The Rain makes (the Grass Wet)."
    assert choose([coded, clear], Audience(8)) == choose([clear, coded], Audience(8)) == clear


def test_a_candidate_with_no_words_comes_last():
    assert choose(["", "42", EXPERT], Audience(2)) == EXPERT


@pytest.mark.parametrize("candidates", [[], ["", " "], "One text", [None]])
def test_nothing_to_choose_from(candidates):
    with pytest.raises(HowcomeError, match="candidate"):
        choose(candidates, Audience(8))
