import numpy as np
import pandas as pd
import pytest

from howcome.kinds.tables.model.drafting import draft_card
from howcome.kinds.tables.model.ties import Ties

ROWS = 600
random = np.random.default_rng(0)
GRADES = {"bronze": 3, "silver": 1, "gold": 7, "steel": 4}


@pytest.fixture(scope="module")
def table():
    hour, medal = random.integers(0, 24, ROWS), random.choice(list(GRADES), ROWS)
    debt, pay = random.integers(0, 90, ROWS) * 100, random.uniform(2000, 9000, ROWS).round(2)
    rent, food, load = random.integers(300, 900, ROWS), random.integers(50, 400, ROWS), random.uniform(0, 90, ROWS)
    columns = {
        "medal_points": [GRADES[each] for each in medal],
        "medal": medal.astype(object),
        "hour": hour,
        "hour_sin": np.sin(hour * np.pi / 12),
        "debt_to_pay": (debt / pay).round(2),
        "debt": debt,
        "pay": pay,
        "outgoings": rent + food,
        "rent": rent,
        "food": food,
        "log_load": np.log1p(load),
        "load": load,
        "load_band": np.where(load < 30, "light", np.where(load < 60, "medium", "heavy")).astype(object),
        "noise": random.normal(size=ROWS),
    }
    return pd.DataFrame(columns).rename(index=str)


def card_of(table):
    return draft_card("m", table, {}, None, header=list(table), id=None)


@pytest.fixture(scope="module")
def card(table):
    return card_of(table)


def test_only_what_is_worked_out_is_derived(card):
    assert card.derived == {"medal_points", "hour_sin", "debt_to_pay", "outgoings", "load_band", "log_load"}


@pytest.mark.parametrize(
    ("changed", "along"),
    [
        ({"medal": "gold"}, {"medal_points": 7}),
        ({"medal_points": 1}, {"medal": "silver"}),
        ({"hour": 6}, {"hour_sin": 1.0}),
        ({"debt": 1500, "pay": 6000}, {"debt_to_pay": 0.25}),
        ({"debt": 0}, {"debt_to_pay": 0}),
        ({"rent": 2000, "food": 100}, {"outgoings": 2100}),
        ({"load": 200}, {"load_band": "heavy", "log_load": np.log1p(200)}),
        ({"rent": 2000, "outgoings": 5}, {}),
        ({"noise": 3}, {}),
    ],
)
def test_a_change_moves_what_follows_it_and_nothing_else(card, table, changed, along):
    case = table.query("medal == 'bronze' and load < 30 and hour != 6 and debt > 0").iloc[0].to_dict()
    assert Ties(card, table).changes(case, changed) == pytest.approx(along)


def test_rows_that_a_change_leaves_alone_stay_as_they_are(card, table):
    after = table.assign(rent=np.where(table["medal"] == "gold", 0, table["rent"]))
    moved = Ties(card, table).moved(table, after)
    pd.testing.assert_frame_equal(moved, after.assign(outgoings=after["rent"] + after["food"]))


def test_a_one_hot_group_is_tied_like_any_column(table):
    dummies = pd.get_dummies(table[["medal", "medal_points"]], drop_first=True)
    case = dummies[dummies["medal_gold"]].iloc[0].to_dict()
    ties = Ties(card_of(dummies), dummies)
    assert ties.changes(case, {"medal_gold": 0, "medal_steel": 1}) == {"medal_points": 4}
    assert ties.changes(case, {"medal_points": 3}) == {"medal_gold": False}


@pytest.mark.parametrize("rows", [8, 30, 600])
def test_neither_chance_nor_a_close_relation_is_a_tie(rows):
    generator = np.random.default_rng(rows)
    size = generator.uniform(1, 9, rows)
    columns = {f"flag{n}": generator.random(rows) < 0.02 for n in range(10)}
    columns |= {f"count{n}": generator.integers(0, 2 + 9 * n, rows) for n in range(20)}
    columns |= {"size": size, "weight": (3 * size + generator.normal(0, 0.1, rows)).round(2)}
    assert not any(column.follows for column in card_of(pd.DataFrame(columns)).columns.values())


@pytest.mark.parametrize("dtypes", [{"medal": "category", "pay": "float32"}, {"rent": "Int64", "outgoings": "Int64"}])
def test_gaps_and_other_dtypes_change_nothing(table, dtypes):
    gappy = table.assign(
        rent=table["rent"].mask(table["hour"] == 3), outgoings=table["outgoings"].mask(table["hour"] == 3)
    )
    gappy = gappy.astype(dtypes)
    ties, rows = Ties(card_of(gappy), gappy), gappy.dropna()
    moved = ties.moved(rows, rows.assign(food=0, medal_points=7))
    assert (moved["outgoings"] == rows["rent"]).all()
    assert set(moved["medal"]) == {"gold"}
    assert ties.changes(table.iloc[0].to_dict() | {"rent": None, "outgoings": None}, {"food": 1}) == {}


def test_a_measure_repeated_in_a_persons_rows_moves_nothing_else_about_them():
    draw = np.random.default_rng(1)
    people = {
        "height": draw.normal(170, 9, 100),
        "age": draw.integers(20, 70, 100),
        "shift": draw.choice([*"abc"], 100),
    }
    visits = pd.DataFrame(people).loc[np.arange(ROWS) % 100].reset_index(drop=True).rename(index=str)
    assert not any(column.follows for column in card_of(visits).columns.values())
