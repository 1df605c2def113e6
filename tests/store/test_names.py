import pytest
from hypothesis import given
from hypothesis import strategies as st

from howcome.core.errors import HowcomeError
from howcome.store.names import checked_name, folded


@pytest.mark.parametrize(
    "name", ["Zoë Li", " zoë  li\n", "ZOË\u00a0LI", "Zoe\u0308 Li", "\ufeffZoë\u200b Li", "Ｚｏë\tLi", "Zoë Li\0"]
)
def test_spellings_of_a_name_are_one_user(name):
    assert checked_name(name) == "zoë li"


@given(st.text())
def test_a_folded_name_stays_as_it_is(name):
    assert folded(folded(name)) == folded(name)


@pytest.mark.parametrize("name", ["", "  ", "\u200b", "x" * 201, "\ufdfa" * 200])
def test_an_empty_or_huge_name_is_refused(name):
    with pytest.raises(HowcomeError, match="name"):
        checked_name(name)
