import pytest
from sqlalchemy import select

from howcome.core.errors import Forbidden, HowcomeError, NotFound
from howcome.store import personal_data
from howcome.store.tables.access import tokens
from howcome.user_profiles.access import Account, Accounts, BadToken, Role, Viewer


@pytest.fixture
def accounts(database):
    return Accounts(database)


def test_who_is_an_operator(accounts, database):
    accounts.add("Sam", cases=[("loan", "1042")])
    accounts.add("olga", "Operator")
    accounts.add("home", "household", members=["kid"])
    personal_data.erase(database, "sam")
    accounts.revoke("sam")
    names = ["sam", " SAM ", "sa\u200bm", "home", "kid", "olga", "stranger"]
    assert [name for name in names if accounts.viewer(name, local=True).operator] == ["olga", "stranger"]
    assert [name for name in names if accounts.viewer(name, local=False).operator] == ["olga"]
    assert accounts.viewer("SAM", local=False) == Viewer("sam", False, {"loan": ("1042",)})
    assert accounts.viewer("stranger", local=False).models(["loan"]) == []


def test_a_member_sees_only_their_own():
    sam = Viewer("sam", False, {"loan": ("1042",)})
    sam.require_case("loan", "1042")
    sam.require_model("loan")
    sam.require_group(10)
    assert sam.models(["heating", "loan"]) == ["loan"]
    for refused in (
        sam.require_operator,
        lambda: sam.require_model("heating"),
        lambda: sam.require_case("heating", "1042"),
    ):
        with pytest.raises(Forbidden):
            refused()


def test_refusals_tell_nothing_of_what_was_asked_for():
    sam = Viewer("sam", False, {"loan": ("1042",)})

    def refusal(require, *arguments):
        with pytest.raises(Forbidden) as raised:
            require(*arguments)
        return str(raised.value)

    assert len({refusal(sam.require_case, "loan", case) for case in ("1043", "104", "no such case")}) == 1
    assert len({refusal(sam.require_group, size) for size in (0, 1, 9)}) == 1


def test_an_operator_sees_everything():
    olga = Viewer("olga", True)
    assert olga.may_see("loan", "1") and olga.may_see_group(1) and olga.may_use("any")


def test_tokens_are_hashed_and_revocable(accounts, database):
    phone, laptop, anns = accounts.add("sam"), accounts.add("sam"), accounts.add("ann")
    assert phone.removeprefix("howcome_") not in str(database.rows(select(tokens)))
    assert accounts.authenticate(f"{phone}\n").name == "sam"
    accounts.revoke_token(phone)
    assert accounts.authenticate(laptop).name == "sam"
    assert accounts.revoke("Sam") == 1
    stored = database.rows(select(tokens).filter_by(user="ann"))[0].digest
    for token, cause in [
        (phone, "revoked"),
        (laptop, "revoked"),
        (stored, "not known"),
        ("\ud800", "not known"),
        (None, "missing"),
    ]:
        with pytest.raises(BadToken, match=cause):
            accounts.authenticate(token)
    assert accounts.authenticate(anns).name == "ann"


def test_whom_each_token_speaks_for(accounts):
    issued = (
        accounts.add("sam"),
        accounts.add("olga", "operator"),
        accounts.add("home", "household", members=["Sam", "kid"]),
    )
    sam, olga, home = map(accounts.authenticate, issued)
    senders = ["Sam ", "kid", "olga", "home", "stranger"]
    assert list(filter(sam.may_speak_for, senders)) == ["Sam "]
    assert list(filter(home.may_speak_for, senders)) == ["Sam ", "kid", "home"]
    assert list(filter(olga.may_speak_for, senders)) == senders
    assert not accounts.viewer_for(olga, "sam").operator
    assert not accounts.viewer_for(olga, "stranger").operator
    with pytest.raises(Forbidden):
        accounts.viewer_for(sam, "olga")


def test_a_promotion_reaches_neither_old_tokens_nor_the_household(accounts):
    old, home = accounts.add("sam"), accounts.add("home", "household", members=["sam"])
    accounts.add("sam", "operator")
    assert not accounts.authenticate(home).may_speak_for("sam")
    with pytest.raises(BadToken):
        accounts.authenticate(old)


def test_a_refused_account_is_not_half_added(accounts):
    accounts.add("olga", "operator")
    for role, members, cause in [
        ("household", ["kid", "olga"], "only members"),
        (None, ["kid"], "--role household"),
        ("admin", [], "no role"),
    ]:
        with pytest.raises(HowcomeError, match=cause):
            accounts.add("home", role, members=members, cases=[("heating", "1")])
    assert [account.name for account in accounts.all()] == ["olga"]


def test_adding_again_keeps_the_role_and_grants_can_be_withdrawn(accounts):
    token = accounts.add("home", "household", members=["ann", "bo"], cases=[("heating", "1")])
    accounts.add("home", cases=[("heating", "2")])
    accounts.grant("home", [("heating", "3")])
    accounts.withdraw("home", cases=[("heating", "2")], members=["Bo"])
    assert accounts.all()[-1] == Account("home", Role.HOUSEHOLD, {"heating": ("3", "1")}, ("ann",), tokens=2)
    assert not accounts.authenticate(token).may_speak_for("bo")
    with pytest.raises(NotFound, match="no case heating:9"):
        accounts.withdraw("home", cases=[("heating", "9")])
    with pytest.raises(NotFound, match='Did you mean "home"'):
        accounts.revoke("hom")
