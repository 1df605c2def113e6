import json
import subprocess
import sys

import pytest


def test_why_works_straight_after_the_install(howcome):
    done = howcome("ask", "Why?")
    assert (done.returncode, done.stderr) == (0, "")
    assert "late payments" in done.stdout


def test_lines_are_one_conversation_with_one_object_for_each(howcome, assistant):
    lines = ["Why?", "", "simpler", "Why did case 999999 get this result?", "What can I do?"]
    done = howcome("ask", "--json", "--model", "loan", "--level", "12", stdin="\n".join(lines) + "\n")
    answers = [json.loads(line) for line in done.stdout.splitlines()]
    assert [answer["kind"] for answer in answers] == ["why", "asked_back", "simpler", "error", "recourse"]
    assert answers[0]["level"] == 12 > answers[2]["level"] == answers[4]["level"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["Why?", "--level", "40"], "from 1 to 18"),
        (["Why?", "--style", "poem"], "plain"),
        (["Why?", "--model", "laon"], 'Did you mean "loan"?'),
        (["Why?", "--model", "loan", "--case", "nobody"], 'no case "nobody"'),
        (["Why did case 999999 get this result?", "--model", "loan"], 'no case "999999"'),
    ],
)
def test_bad_input_gets_its_cause_on_standard_error(howcome, assistant, options, cause):
    done = howcome("ask", *options)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) <= 2


def test_a_chat_shows_bars_and_takes_a_suggestion_by_its_letter(howcome, assistant):
    shown = howcome("chat", "--model", "loan", stdin="Why?\na\nexit\nWhy was I approved?\n").stdout
    assert "█" in shown
    assert "Did this help?" in shown
    assert "would be enough" in " ".join(shown.split())
    assert "Actually" not in shown


def test_markup_and_control_characters_in_a_card_stay_text(howcome, assistant):
    card = assistant.catalogue.card_path("loan")
    card.write_text(card.read_text().replace("name: late payments", 'name: "[red]late\\e[2J payments"'))
    shown = howcome("chat", "--model", "loan", stdin="Why?\n").stdout
    assert "[red]late" in shown
    assert "\x1b" not in shown


def test_help_and_a_table_model_load_no_heavy_library(assistant):
    def loaded(code):
        script = f"import sys\n{code}\nprint(*sys.modules)"
        return set(
            subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
        )

    assert not loaded("import howcome.channels.cli.main") & {"pandas", "numpy", "pydantic", "sqlalchemy"}
    assert not loaded("import howcome; howcome.Assistant().ask('Why?', model='loan')") & {"torch", "nltk", "matplotlib"}


def test_a_question_needs_no_quotes_and_its_chart_can_be_saved(howcome, assistant, tmp_path):
    done = howcome("ask", "why", "was", "I", "turned", "down", "--model", "loan", "--chart", tmp_path / "why.svg")
    assert "late payments" in done.stdout and "late payments" in (tmp_path / "why.svg").read_text()


def test_opening_a_chat_is_no_turn(howcome, assistant):
    assert "Hello" in howcome("chat", "--user", "sam", "--model", "loan").stdout
    assert assistant.profiles.export("sam")["answers"] == []
