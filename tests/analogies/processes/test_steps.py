import pytest

from howcome.analogies.processes.steps import NotAProcess, steps_of

STEPS = ("The pump draws in water", "A filter traps the dirt", "Clean water leaves the tap")


@pytest.mark.parametrize(
    "told",
    [
        "The pump draws in water. A filter traps the dirt. Clean water leaves the tap.",
        "First, the pump draws in water. Then, after that, a filter traps the dirt. Last, clean water leaves the tap",
        "The pump draws in water, then a filter traps the dirt; as a result, clean water leaves the tap!",
        "The pump draws in water. A filter then traps the dirt. Clean water eventually leaves the tap.",
        "The pump draws in water. Once the water is drawn, a filter traps the dirt. After filtering, clean water "
        "leaves the tap.",
        "The pump draws\nin water. A filter traps\r\nthe dirt.\n\n  Clean water leaves the tap.",
        "The pump draws in water\nA filter traps the dirt\nClean water leaves the tap",
        "- the pump draws in\n  water\n- a filter traps the dirt\n- clean water leaves the tap",
        "1. The pump draws in water\n2) A filter traps the dirt\nStep 3: Clean water leaves the tap",
        "1. The pump draws in water. 2. A filter traps the dirt. 3. Clean water leaves the tap.",
        "the pump draws in water -> a filter traps the dirt → clean water leaves the tap",
        "After the pump draws in water, a filter traps the dirt. Clean water leaves the tap.",
    ],
)
def test_connectives_and_layout_leave_the_same_steps(told):
    assert steps_of(told) == STEPS


def test_numbers_and_abbreviations_end_no_step():
    assert steps_of("It adds 2.5 g of salt, e.g. sea salt. It stirs.") == (
        "It adds 2.5 g of salt, e.g. sea salt",
        "It stirs",
    )


def test_one_sentence_with_several_events_is_a_process():
    assert len(steps_of("The sun heats the sea, causing water to evaporate, and clouds form above it.")) == 3


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "is empty"),
        (" \n. Then. Finally!", "is empty"),
        ("The pump draws in water.", "only one step"),
        ("Water flows. " * 101, "over 100 steps"),
        ("x" * 5001, "over 5,000 characters"),
    ],
)
def test_what_is_no_process_is_refused_by_name(text, problem):
    with pytest.raises(NotAProcess, match=f"The target.*{problem}"):
        steps_of(text, "target")
