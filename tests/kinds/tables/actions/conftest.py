import pytest

from tests.kinds.tables.actions.tables import question


@pytest.fixture
def query(assistant):
    """Takes a model's name, a kind, conditions that must all hold, and any other fields."""

    def send(model, kind, *conditions, user="sam", level=11, **fields):
        return assistant.query(question(kind, *conditions, **fields), model=model, user=user, level=level)

    return send


@pytest.fixture
def ask(household, request):
    """The answer to the last of some messages about a home, which is the test module's HOME unless another is named."""

    def send(*messages, model=None, user="sam"):
        model = model or getattr(request.module, "HOME", "boiler")
        return [household.ask(message, model=model, user=user, level=9, style="plain") for message in messages][-1]

    return send
