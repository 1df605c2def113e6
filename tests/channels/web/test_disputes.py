"""A dispute from the reader's words to their hearing of its end."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pandas as pd
import pytest
from playwright.sync_api import expect
from sklearn.linear_model import LogisticRegression

from howcome.narration import buttons
from howcome.store.disputes import Correction, Disputes
from tests.bot.questions import q
from tests.channels.web.browsing import Person
from tests.claims import claim, claims

TWICE = q("contest", changes=[("late_payments", "set", 2)], text="I was only late twice")
UPHOLD = {"open": False, "outcome": "upheld", "note": "Two were on time.", "correct": {"late_payments": 2}}


@pytest.fixture
def disputes(assistant):
    return Disputes(assistant.database)


@pytest.fixture
def path(talk, tokens, disputes):
    talk(TWICE, user="ann")
    return f"/api/disputes/{disputes.recent()[0].id}"


def test_a_correction_gives_what_the_what_if_promised_and_the_reader_hears_once(path, olga, ann, talk, assistant):
    promised = assistant.query(q("prediction", case="1042", changes=TWICE.changes), model="loan", user="ann")
    assert "upheld" not in talk(buttons.HELP, user="ann").text
    assert olga.patch(path, json=UPHOLD).status_code == 204
    assert "upheld" not in talk(buttons.HELP, user="bob").text
    first, *_, last = ann.post("/webhooks/rest/webhook", json={"sender": "ann", "message": "Why?"}).json()
    for words in ("was upheld", "late payments: 2", "would be approved", "Two were on time."):
        assert words in first["text"] and words in talk(buttons.DISPUTE_STATUS, user="ann").text
    assert "upheld" in last["custom"]["speech"]
    again = talk(buttons.WHY, user="ann")
    assert "upheld" not in again.text and claim(again, "prediction") == claim(promised, "prediction")


def test_a_corrected_case_keeps_its_place_in_groups_and_in_the_record(olga, assistant, disputes):
    table = pd.DataFrame({"debt": range(60), "branch": ["north", "south"] * 30, "late": [0] * 30 + [1] * 30})
    assistant.add("debts", LogisticRegression().fit(table[["debt"]], table["late"]), table, target="late")
    group = [[("branch", "=", "north"), ("@label", "=", "0"), ("debt", ">", 100)]]
    for debt in 200, 300:
        disputes.add("ann", "debts", "4", text="No", corrections=[Correction("debt", debt)])
        path = f"/api/disputes/{disputes.recent(model='debts', open=True)[0].id}"
        assert olga.patch(path, json=UPHOLD | {"correct": {"debt": debt}}).status_code == 204
        counted = assistant.query({"where": group, "asks": [{"kind": "count"}]}, model="debts")
        assert claim(counted, "count")["count"] == 1


def test_a_corrected_reading_keeps_its_time(olga, assistant, disputes):
    case = assistant.table_model("heating").case_ids[100]
    disputes.add("ann", "heating", case, text="No", corrections=[Correction("people_home", 1)])
    path = f"/api/disputes/{disputes.recent(model='heating')[0].id}"
    assert olga.patch(path, json=UPHOLD | {"correct": {"room_temperature": 12.25}}).status_code == 204
    shown = assistant.query({"time": case, "asks": [{"kind": "why"}]}, model="heating")
    assert shown.case == case and 12.25 in [reason["value"] for reason in claims(shown, "reason")]


def test_news_is_told_once_to_one_who_asks_for_it_and_reaches_one_on_another_model(path, olga, talk, assistant):
    olga.patch(path, json={"open": False, "outcome": "rejected"})
    assert talk(buttons.DISPUTE_STATUS, user="ann").text.count("not upheld") == 1
    olga.patch(path, json={"open": True})
    olga.patch(path, json=UPHOLD)
    assistant.accounts.grant("ann", [("churn", "C0007")])
    assert "“loan” model was upheld" in talk(buttons.WHY, user="ann", model="churn").text


def test_what_cannot_be_done_leaves_the_dispute_and_the_case_as_they_were(path, olga, talk, disputes, assistant):
    wrong = [{"late_payments": -1}, {"late_payments": "some"}, {"shoes": 2}, {"purpose": "yacht"}]
    for body in [{"outcome": "rejected"}, *({"correct": values} for values in wrong)]:
        assert olga.patch(path, json=UPHOLD | body).status_code == 400, body
    talk(q("contest", changes=[("debt", "set", 0)], text="And I owe nothing"), user="ann")
    assert olga.patch(path, json=UPHOLD | {"text": TWICE.text}).status_code == 409
    assert disputes.count(open=True) == 1
    talk(buttons.WITHDRAW, user="ann")
    refused = olga.patch(path, json=UPHOLD)
    assert refused.status_code == 409 and "withdrawn" in refused.json()["detail"]
    assert (
        assistant.services.find_case(assistant.viewer("ann"), assistant.catalogue.get("loan"), "1042").values[
            "late_payments"
        ]
        == 4
    )


def test_a_posted_case_with_a_logged_result_and_a_one_hot_group_is_corrected(olga, assistant, disputes, talk):
    model = assistant.catalogue.get("credit")
    key = next(key for key, column in model.card.columns.items() if column.kind == "one_hot")
    values = model.case(model.case_ids[0]).values
    now, right = model.card.value_of(key, values), next(name for name in model.card.sources[key] if not values[name])
    assistant.post_case("credit", "P1", values, logged=model.classes[0], owner="cy")
    talk(q("contest", features=now), user="cy")
    path = f"/api/disputes/{disputes.recent()[0].id}"
    assert olga.patch(path, json=UPHOLD | {"correct": {key: right}}).status_code == 204
    case, words = assistant.services.find_case(assistant.viewer("cy"), model, "P1"), model.card.columns[key].values
    assert (case.values, case.logged) == ({**values, now: 0, right: 1}, None)
    [detail] = [one for one in olga.get(f"{path}/details").json() if one["disputed"]]
    assert (detail["was"], detail["recorded"], detail["corrected"]) == (words[now], words[right], words[right])


def test_every_dispute_can_be_listed(olga, disputes):
    ids = [disputes.add(f"user {number}", "loan", "1042", text="No") for number in range(205)]
    rest = olga.get("/api/disputes?open=true&offset=200")
    assert ([one["id"] for one in rest.json()], rest.headers["X-Total-Count"]) == (ids[4::-1], "205")


def uphold(olga):
    """Ann's dispute of her late payments, with her debt corrected too."""
    olga.open("disputes")
    entry = olga.page.get_by_role("article").filter(has_text="ann, about")
    expect(entry.get_by_role("group", name="Late payments").locator("b")).to_have_text(["4", "2"])
    expect(entry.locator(".example")).to_contain_text("would be approved")
    olga.choose(entry.get_by_label("Another detail to correct"), "debt")
    olga.type(entry.get_by_role("group", name="Debt").get_by_label("Right value"), "9000")
    olga.press(entry.get_by_role("button", name="Close the dispute"))
    expect(entry.get_by_role("alert")).to_contain_text("Choose an outcome")
    expect(entry.locator(".example")).to_contain_text("$9,000")
    olga.tick(entry.get_by_label("Upheld", exact=True))
    olga.type(entry.get_by_label("A note for ann"), "Sorry about that.")
    olga.press(entry.get_by_role("button", name="Close the dispute"))
    olga.press("Correct it")
    olga.sees("ann will be told")


def hear(ann):
    ann.page.reload()
    told = ann.answer_to(ann.press, "There is news of your dispute")
    assert "debt: $9,000" in told["text"] and "Sorry about that." in told["text"]
    assert [claim["label"] for claim in told["claims"] if claim["kind"] == "prediction"] == ["approved"]


def test_an_operator_upholds_a_dispute_and_its_reader_hears(path, person):
    uphold(olga := person("olga"))
    hear(person("ann"))
    olga.tick("Closed")
    expect(olga.page.get_by_role("group", name="Debt").locator("b")).to_have_text(["$18,400", "–", "$9,000"])
    olga.sees("ann has been told")
    olga.finds_it_sound()


def test_the_list_pages_and_a_double_click_closes_only_one(person, disputes):
    for number in range(11):
        disputes.add(f"user {number}", "loan", "gone", text="No", corrections=[Correction("debt", 1)])
    disputes.close(disputes.add("cy", "loan", "gone", text="Closed"))
    disputes.close(disputes.add("di", "loan", "gone", text="Closed"))
    olga = person("olga")
    olga.open("disputes?show=closed")
    olga.press(olga.page.get_by_role("button", name="Open again").first, twice=True)
    olga.sees("Opened again.")
    olga.open("disputes?offset=10")
    olga.sees("11 to 12 of 12")
    olga.type("A note for user 0", "Half written")
    olga.tick(olga.page.get_by_label("Not upheld").first)
    olga.press(olga.page.get_by_role("button", name="Close the dispute").first, twice=True)
    olga.sees("11 to 11 of 11")
    expect(olga.page.get_by_label("A note for user 0")).to_have_value("Half written")
    assert [one.user for one in disputes.recent(open=False)] == ["cy", "user 1"]
    olga.press("Previous")
    olga.sees("1 to 10 of 11")


def test_on_postgresql_with_two_workers_one_of_two_operators_closes_it(two_workers, page_of):
    address, shared = two_workers
    tokens = {
        "ann": shared.accounts.add("ann", cases=[("loan", "1042")]),
        "olga": shared.accounts.add("olga", "operator"),
    }
    ann, olga = (Person(page_of(name, at=address.rstrip("/"), token=token)) for name, token in tokens.items())
    ann.ask("Your record is wrong, I only had 2 late payments")
    uphold(olga)
    hear(ann)

    disputes = Disputes(shared.database)
    id = disputes.add("bob", "loan", "1007", text="My debt")

    def close(debt):
        body, headers = UPHOLD | {"correct": {"debt": debt}}, {"Authorization": f"Bearer {tokens['olga']}"}
        return httpx.patch(
            f"{address.rstrip('/')}/api/disputes/{id}", json=body, headers=headers, timeout=180
        ).status_code

    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(close, range(6)))
    assert sorted(statuses) == [204, *[409] * 5]
    debt = shared.services.find_case(shared.viewer("olga"), shared.catalogue.get("loan"), "1007").values["debt"]
    assert debt == disputes.get(id).corrected[0].value == statuses.index(204)
