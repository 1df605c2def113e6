import pytest

from howcome.channels.voice import with_written_ids

NAMED = {"7590-VHVEG", "A17", "ab_12", "007"}


def has_case(case):
    return case in NAMED or (case.isdigit() and case == str(int(case)) and int(case) < 5000)


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("Why was case ten forty-two declined?", "Why was case 1042 declined?"),
        ("Why was case 1,042 declined?", "Why was case 1042 declined?"),
        ("Why was 10-42 declined?", "Why was 1042 declined?"),
        ("Explain case 10.42.", "Explain case 1042."),
        ("Show customer one thousand and forty-two.", "Show customer 1042."),
        ("Show case 2,000 and 16.", "Show case 2016."),
        ("Why was 3000 and 5 declined?", "Why was 3005 declined?"),
        ("What about one oh four two?", "What about 1042?"),
        ("Case 1, 0, 4, 2, please.", "Case 1042, please."),
        ("Why was case ninety ninety-nine declined?", "Why was case 9099 declined?"),
        ("Can you show case? 31.07", "Can you show case 3107"),
        ("Explain customer, 2210?", "Explain customer 2210?"),
        ("Case double oh seven", "Case 007"),
        ("Case seven and case twelve", "Case 7 and case 12"),
        ("Why will seven five nine zero V H V E G leave?", "Why will 7590-VHVEG leave?"),
        ("Why will 7590 VH-VEG leave?", "Why will 7590-VHVEG leave?"),
        ("Why will 7,590 dash V.H.V.E.G leave?", "Why will 7590-VHVEG leave?"),
        ("Is 7590vhveg a risk?", "Is 7590-VHVEG a risk?"),
        ("Can I see a seventeen?", "Can I see a seventeen?"),
        ("Show me case A seventeen.", "Show me case A17."),
        ("Show A B 12.", "Show ab_12."),
        ("Is case 12 a good one?", "Is case 12 a good one?"),
    ],
)
def test_a_spoken_id_is_written_as_in_the_table(heard, written):
    assert with_written_ids(heard, has_case, subject="customer") == written


@pytest.mark.parametrize(
    "text",
    [
        "How many people are aged 20-30?",
        "What if my rate was 1.5 or 1.25?",
        "What if I earned 1,200 more, or two thousand?",
        "For case 12, 3 late payments seems a lot.",
        "What if I had two 30 day delays?",
        "What if I owed 3000 and 2 payments were late?",
        "Why is 2.5 too high?",
        "Which one is it? Oh, I see.",
        "",
    ],
)
def test_other_numbers_stay_as_they_were_heard(text):
    assert with_written_ids(text, has_case) == text
