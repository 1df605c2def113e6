import json

import pytest

from howcome.store.database import Database
from howcome.user_profiles.access import Accounts, BadToken
from tests.postgres import new_postgres_url


def test_a_profile_is_set_shown_exported_and_erased(howcome):
    shown = howcome("profile", "set", "Sam", "--level", 5, "--interest", "Sports", "--interest", "food").stdout
    assert "5 (stated)" in shown and "plain (the default)" in shown and "sports, food" in shown
    assert json.loads(howcome("profile", "export", "sam").stdout)["profiles"][0]["stated"]["level"] == 5
    assert "Erased" in howcome("profile", "erase", "sam").stdout
    assert json.loads(howcome("profile", "show", "sam", "--json").stdout)["level"] == 8


def test_a_user_is_added_listed_and_revoked(howcome, home):
    added = howcome("user", "add", "Home", "--role", "household", "--member", "[b]ann", "--case", "Loan:a:b")
    assert 'Did you mean "loan"' in added.stderr
    [token] = added.stdout.split()
    accounts = Accounts(Database(None, home))
    assert accounts.authenticate(token).members == ("[b]ann",)
    assert accounts.viewer("home", local=True).cases == {"Loan": ("a:b",)}
    assert howcome("user", "list").stdout.split()[-5:] == ["home", "household", "1", "Loan:a:b", "[b]ann"]
    howcome("user", "revoke", "home", "--case", "Loan:a:b")
    assert accounts.viewer_for(accounts.authenticate(token), "home").cases == {}
    assert howcome("user", "revoke", "home").stdout == "Revoked 1 token of home.\n"
    with pytest.raises(BadToken):
        accounts.authenticate(token)


def test_the_configured_database_is_used(howcome, home, tmp_path):
    url, config = new_postgres_url(), tmp_path / "config.yml"
    config.write_text(f"database: {url}")
    token = howcome("--config", config, "user", "add", "sam").stdout
    assert Accounts(Database(url, home)).authenticate(token).role == "member"
    assert not (home / "howcome.db").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["profile", "set", "sam", "--level", 40], "no level 40"),
        (["profile", "set", "sam"], "nothing to set"),
        (["user", "add", "sam", "--case", "1042"], "loan:1042"),
        (["user", "add", " "], "name is empty"),
    ],
)
def test_bad_input_gets_one_line(howcome, arguments, cause):
    done = howcome(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_a_member_is_given_a_model_with_no_case_and_loses_it_again(howcome):
    assert howcome("user", "add", "kim", "--model", "alarm").stderr == ""
    assert howcome("user", "list").stdout.split()[-1] == "alarm"
    assert "burglary" in howcome("ask", "John called. Was there a burglary?", "--user", "kim").stdout.lower()
    assert howcome("ask", "Why?", "--user", "kim", "--model", "loan").returncode == 1
    howcome("user", "revoke", "kim", "--model", "alarm")
    assert "no cases" in howcome("ask", "Why?", "--user", "kim").stderr


def test_a_mistyped_case_is_pointed_out(howcome, assistant):
    added = howcome("user", "add", "kim", "--case", "churn:C0007", "--case", "churn:c7")
    assert (added.returncode, len(added.stdout.split()), added.stderr.count("\n")) == (0, 1, 1)
    assert 'no case "c7"' in added.stderr
