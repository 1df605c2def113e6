from collections import Counter

import pytest

from howcome.core.errors import HowcomeError
from howcome.user_profiles.studies import Studies


def test_readers_are_spread_evenly_and_afresh_in_each_study(assistant):
    studies, users = Studies(assistant.database), [f"reader {number}" for number in range(3000)]
    first, _, second = studies.start("a", seed="1"), studies.stop(), studies.start("b", seed="2")
    pairs = Counter(tuple(study.style_for(user, operator=False) for study in (first, second)) for user in users)
    assert len(pairs) == 9
    assert all(280 < count < 390 for count in pairs.values())


def test_the_assigned_style_outlasts_complaints_and_gives_way_to_the_reader(assistant, talk):
    study = Studies(assistant.database).start("trial", ["concept", "analogy"], seed="a")
    arm, profiles = study.style_for("sam", operator=True), assistant.profiles
    first = talk("Why?", model="loan")
    assert talk("That didn't help").text != first.text
    choice = profiles.choose(" Sam", operator=True)
    assert (choice.audience.style, choice.probability, choice.study) == (arm, 0.5, "trial")
    assert profiles.summary("sam")["basis"]["style"] == "assigned"
    assert "by chance" in talk("Why did you explain it that way?").text
    assert profiles.choose("sam", operator=True, style="plain").study is None
    assistant.set_profile("sam", style="plain")
    assert (talk("Why?").style, profiles.choose("sam", operator=True).study) == ("plain", None)


def test_a_study_can_leave_operators_out_and_ends_when_stopped(assistant):
    studies, choose = Studies(assistant.database), assistant.profiles.choose
    studies.start("trial", members_only=True, seed="a")
    assert [choose("sam", operator=operator).study for operator in (True, False)] == [None, "trial"]
    studies.stop()
    assert choose("sam", operator=False).basis["style"] == "default"


def test_bad_studies_are_refused(assistant):
    studies = Studies(assistant.database)

    def refusal(act, *args):
        with pytest.raises(HowcomeError) as caught:
            act(*args)
        return str(caught.value)

    assert "no study yet" in refusal(studies.get)
    assert "none to stop" in refusal(studies.stop)
    assert "letters" in refusal(studies.start, "../x")
    assert "two styles" in refusal(studies.start, "trial", ["plain", "Plain"])
    studies.start("trial", seed="a")
    assert "still running" in refusal(studies.start, "other")
    studies.stop()
    assert "another name" in refusal(studies.start, "trial")
    studies.start("other", seed="a")
    assert "not running" in refusal(studies.stop, "trial")
    assert 'Did you mean "trial"' in refusal(studies.get, "trail")
