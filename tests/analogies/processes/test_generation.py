import pytest

from howcome.analogies.processes.generation import Writer
from howcome.core.errors import HowcomeError

SOURCE = "Rain falls on the hills. Rivers carry it to the sea."


@pytest.mark.parametrize("name", ["google/flan-t5-small", "distilbert/distilgpt2"])
def test_a_model_writes_a_target_without_its_prompt(name):
    candidate = Writer(name, seed=1).candidate(SOURCE, "transport")
    assert (candidate.source, candidate.domain, candidate.written_by) == (SOURCE, "transport", name)
    assert candidate.target.endswith(".")
    assert "We are describing" not in candidate.target


def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(HowcomeError, match="could not be loaded"):
        Writer(str(tmp_path))
