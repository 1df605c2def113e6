import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from howcome.core.audience import Audience
from howcome.core.card import Card, Column, Subject
from howcome.core.case import Case
from howcome.narration.ear import for_the_ear, with_pauses
from howcome.narration.figures import Amount, Chance
from howcome.narration.messages import render
from howcome.narration.phrases import Facts, Value
from howcome.narration.speaker import Speaker


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Your debt is $18,400, twice the usual.", "Your debt is 18,400 dollars, twice the usual."),
        ("It costs €1, not £2.5 million or $50k.", "It costs 1 euro, not 2.5 million pounds or 50 thousand dollars."),
        ("The balance is -$30.", "The balance is minus 30 dollars."),
        ("It is 44% ± 2%.", "It is 44 percent plus or minus 2 percent."),
        ("P(approve) = 0.44; debt ≥ 9,000.", "the probability of approve is 0.44; debt is at least 9,000."),
        ("P(rain | cloudy) < 0.3.", "the probability of rain given cloudy is under 0.3."),
        ("late_payments = 4 (−0.15), job = 6 (+0.07).", "late payments is 4, minus 0.15, job is 6, plus 0.07."),
        ("Your glucose is 148 mg/dL.", "Your glucose is 148 milligrams per decilitre."),
        ("It is 33.6 kg/m², at 72 mm Hg.", "It is 33.6 kilograms per square metre, at 72 millimetres of mercury."),
        ("It was 21°C at 1 km/h.", "It was 21 degrees Celsius at 1 kilometre per hour."),
        ("It is $70/month for 900 sq ft.", "It is 70 dollars per month for 900 square feet."),
        ("Ages 20–30 score 44/100, 2× more.", "Ages 20 to 30 score 44 out of 100, 2 times more."),
        ('It\'s your **payment record**: a "no".', "It's your payment record: a no."),
        ("Two ways:\n• Pay less\n- Wait 6 months", "Two ways: Pay less. Wait 6 months."),
        ("It began on 2024-03-05, not in the 1990s.", "It began on 5 March 2024, not in the 1990s."),
        ("It is 3e-05.", "It is 3 times 10 to the power minus 5."),
        (
            "Your age band, 16-17, helped; 2.5-10 km didn't.",
            "Your age band, 16 to 17, helped; 2.5 to 10 kilometres didn't.",
        ),
        ("Your work, <10 h/week, helped.", "Your work, under 10 hours per week, helped."),
        ("Their pay is >$50k, and age<30.", "Their pay is over 50 thousand dollars, and age is under 30."),
        ("From C/D or N/A to A-, not A+.", "From C or D or not applicable to A minus, not A plus."),
        ("Count visits/month, in mg/dL.", "Count visits per month, in milligrams per decilitre."),
        ("It has:\n• work: none\n• pH: 7", "It has: Work: none. pH: 7."),
        ("Say “simpler” or “tell me more” at any time.", "Say, simpler, or, tell me more, at any time."),
        ("", ""),
    ],
)
def test_text_is_worded_for_the_ear(written, spoken):
    assert for_the_ear(written) == spoken


CARD = Card(
    name="loan",
    subject=Subject(one="applicant", many="applicants", personal=True),
    columns={
        "debt": Column(name="debt", unit="$"),
        "built": Column(name="year", quantity=False),
        "band": Column(name="band", kind="category"),
    },
)
DEBT = CARD.columns["debt"]


@pytest.mark.parametrize(
    ("phrase", "said"),
    [
        (Facts({"debt": 18437.52}), "their debt is about 18,400 dollars"),
        (Facts({"debt": 18437}, supposed=True), "their debt were 18,437 dollars"),
        (Value("debt", 52340), "52,340 dollars"),
        (
            Facts({"built": 1987, "band": "18-25"}, named=True),
            "for applicant 12-34, the year is 1987 and their band is 18 to 25",
        ),
        (Amount(1234567, DEBT, 3), "1.23 million dollars"),
        (Amount(1234567, DEBT), "1,234,567 dollars"),
        (Amount(-1, DEBT), "minus 1 dollar"),
        (Amount(148, Column(name="glucose", unit="mg/dL")), "148 milligrams per decilitre"),
        (Chance(0.4996, 0.5), "49.96 percent"),
    ],
)
def test_a_fact_is_rounded_for_the_ear_but_no_change_limit_or_id(phrase, said):
    speaker = Speaker(CARD, Audience(9), aloud=True, cases=(Case("12-34", {}),))
    assert with_pauses(render(phrase, speaker)) == f"{said}."


@given(st.text(alphabet='aP m01259.,-$%=−±×<≥()[]"•_*/°²\n', max_size=40))
def test_no_symbol_is_left(text):
    assert re.fullmatch(r"[A-Za-z0-9 .,-]*", for_the_ear(text))
