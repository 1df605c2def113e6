import ast
import re

import pytest
from jinja2 import meta

from howcome.core.audience import Audience
from howcome.core.card import Card, Column, Subject
from howcome.core.files import PACKAGE
from howcome.narration.figures import Amount
from howcome.narration.messages import CATALOGUE, ENVIRONMENT, REGISTERS, entry, render, say, topic
from howcome.narration.phrases import Facts, supposing
from howcome.narration.speaker import Speaker

TOPICS = sorted(path.stem for path in CATALOGUE.glob("*.yml"))
KEYS = {f"{name}.{key}" for name in TOPICS for key in topic(name)}
CARD = Card(
    name="staff",
    subject=Subject(one="employee", many="employees", personal=True),
    columns={
        "pay": Column(name="pay", unit="$"),
        "kids": Column(name="children", kind="count"),
        "cars": Column(name="cars", kind="count"),
        "team": Column(name="team", kind="category"),
    },
)
SPEAKER = Speaker(CARD, Audience(9), own_case=True)


@pytest.fixture(scope="module")
def source():
    """Every node of the modules that say something."""
    texts = (path.read_text() for path in PACKAGE.rglob("*.py"))
    return [node for text in texts if "narration.messages import" in text for node in ast.walk(ast.parse(text))]


def templates(key):
    return [words for form, words in entry(key).items() if form != "once"]


def test_every_entry_has_general_words_and_compiles_in_every_register():
    for key in KEYS:
        assert "general" in entry(key) or set(entry(key)) == {"technical"}, key
        assert set(entry(key)) <= {*REGISTERS, "aloud", "again", "once"}, key
        for words in templates(key):
            ENVIRONMENT.from_string(words)


def test_every_message_that_is_said_exists_and_gets_the_arguments_of_every_register(source):
    calls = [node for node in source if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "say"]
    assert calls
    for call in calls:
        first, given = call.args[0], {keyword.arg for keyword in call.keywords}
        for key in [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]:
            if isinstance(key, ast.Constant):
                assert key.value in KEYS
                for words in templates(key.value) if None not in given else ():
                    needed = meta.find_undeclared_variables(ENVIRONMENT.parse(words))
                    assert needed <= {*given, *SPEAKER.pronouns, "speaker"}, key.value


def literal(words):
    return " ".join(text for _, kind, text in ENVIRONMENT.lex(words) if kind == "data")


def test_every_number_comes_from_an_argument_but_for_a_scale():
    for key in KEYS:
        for words in templates(key):
            assert not re.search(r"(?<!\w)\d", re.sub(r"(out of|in) 100?\b|95%|p under 0.001", "", literal(words))), key


def test_words_that_may_be_spoken_hold_no_symbol():
    for key in KEYS:
        forms = entry(key)
        for form in {"young", "aloud" if "aloud" in forms else "general"} & forms.keys():
            assert not re.search(r"[%$=<>≤≥→±×+−/&]", literal(forms[form])), key


def test_no_entry_is_left_unused(source):
    texts = {node.value for node in source if isinstance(node, ast.Constant) and isinstance(node.value, str)}
    stems = tuple(text for text in texts if re.fullmatch(r"\w+\.(\w+[._])?", text))
    assert not {key for key in KEYS - texts if not key.startswith(stems)}


def test_a_users_text_is_never_read_as_a_template():
    hostile = "{{ 7 * 7 }} {% raw %} {value}"
    assert render(supposing({"team": hostile}), SPEAKER) == f"if your team were “{hostile}”"


def test_a_number_must_say_what_it_is():
    with pytest.raises(TypeError, match="Amount"):
        render(say("phrases.supposing", changes=0.5), SPEAKER)
    assert render([Amount(2400, CARD.columns["pay"]), 1027, "x"], SPEAKER) == "$2,400, 1,027 and x"


def test_clauses_agree_with_their_subject_and_share_it():
    facts = Facts({"kids": 1, "cars": 0, "pay": 2400})
    assert render(facts, SPEAKER) == "you have 1 child and no cars, and your pay is $2,400"
