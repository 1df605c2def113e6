from contextlib import closing
from datetime import timedelta

import pytest

from howcome import Assistant
from howcome.core.settings import load_settings
from howcome.store.answers import Answers
from howcome.store.schema import now
from howcome.store.tables.readers import ratings
from howcome.store.upkeep import expire
from tests.store.examples import saved


@pytest.mark.parametrize(
    ("days", "kept"), [({}, [1, 1, 1]), ({"claims": 90}, [1, 0, 0]), ({"claims": 90, "answers": 365}, [1, 0])]
)
def test_old_answers_lose_their_claims_and_go_only_if_that_is_set(database, home, days, kept):
    for age in 1, 100, 400:
        answer = saved(database, time=now() - timedelta(age))
        with database.write() as connection:
            connection.execute(ratings.insert(), {"answer_id": answer.id, "user": "sam", "helpful": True})
    expire(database, load_settings().retention.model_copy(update=days), home)
    assert [len(answer.claims) for answer in Answers(database).recent("sam")] == kept


def test_a_backup_of_a_home_in_use_is_a_home(assistant, howcome, tmp_path):
    answer = saved(assistant.database)
    assert howcome("backup", tmp_path / "copy").returncode == 0
    assert "Name a new folder" in howcome("backup", tmp_path / "copy").stderr
    with closing(Assistant(home=tmp_path / "copy")) as restored:
        assert Answers(restored.database).get(answer.id).text == answer.text
        assert restored.catalogue.get("loan").version == assistant.catalogue.get("loan").version
    assert (tmp_path / "copy").stat().st_mode & 0o077 == 0
