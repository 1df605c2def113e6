import pytest

from howcome.store.database import Database


@pytest.fixture
def store(home):
    yield (database := Database(None, home))
    database.close()
