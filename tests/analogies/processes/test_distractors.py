import pytest

from howcome.analogies.processes.distractors import distractor
from howcome.analogies.processes.steps import NotAProcess


def test_dependent_steps_swap_and_connectives_stay():
    told = "The cook wakes. Then, a mill grinds grain into flour. Birds sing. Finally, the flour becomes bread."
    swapped = "The cook wakes. Then, the flour becomes bread. Birds sing. Finally, a mill grinds grain into flour."
    assert distractor(told) == swapped


def test_no_distractor_opens_with_a_pronoun():
    assert not distractor("A mill grinds flour. Birds sing. This flour becomes bread.").startswith("This")


def test_a_distractor_is_never_its_own_paragraph():
    with pytest.raises(NotAProcess, match="no two different"):
        distractor("Water flows. Then water flows.")
