"""A kind of model gives evidence and words. The dialogue needs no change for it."""

from dataclasses import dataclass

import pytest

from howcome import Assistant
from howcome.actions import registry
from howcome.actions.reply import Reply
from howcome.core.card import Card
from howcome.core.case import Case
from howcome.core.claims.contribution import Contribution
from howcome.models import kinds
from howcome.models.base import Model
from howcome.narration import buttons
from howcome.narration.planner import marked
from tests.bot.questions import q


@dataclass(frozen=True, kw_only=True)
class Rule(Contribution):
    kind = "rule"


class Rules(Model):
    kind = "rules"
    case_ids = ("a", "b")

    def __init__(self, card):
        self.card = card

    def case(self, id):
        return Case(id, {"late": 3, "new": 2 if id == "a" else -2, "tall": 0.01})

    def save(self, folder):
        (folder / "rules.txt").write_text("late, new, tall")

    @classmethod
    def load(cls, folder, card):
        return cls(card)


def take_in(name, path, data, **options):
    return Rules(Card(name=name))


def why(ask, context):
    rules = marked([Rule(feature=name, effect=value) for name, value in context.case.values.items()], context.audience)
    return Reply(lambda claims, speaker: [f"{rule.feature}." for rule in claims if rule.said], rules)


@pytest.fixture
def assistant(monkeypatch):
    monkeypatch.setitem(kinds.KINDS, "rules", f"{__name__}:Rules")
    monkeypatch.setitem(kinds.INTAKES, r".*\.rules", f"{__name__}:take_in")
    registry.load_actions()
    monkeypatch.setattr(registry, "_registered", dict(registry._registered))
    registry.action("why", on="rules", uses="case")(why)
    assistant = Assistant()
    assistant.add("club", "club.rules")
    yield assistant
    assistant.close()


def test_it_gets_the_planner_follow_ups_disputes_and_a_polite_no(talk):
    assert talk(q("why", case="a"), level=8).text == "late. new."
    assert talk(q("again", case="b"), level=1).text == "late."
    assert "noted" in talk(buttons.CONTEST).text
    assert "can't answer that for this kind" in talk(q("count")).text
    assert talk("Hello").buttons
