import pytest

from tests.kinds.tables.actions.tables import question


@pytest.fixture
def query(assistant):
    """Takes a model's name, a kind, conditions that must all hold, and any other fields."""

    def send(model, kind, *conditions, user="sam", level=11, **fields):
        return assistant.query(question(kind, *conditions, **fields), model=model, user=user, level=level)

    return send
