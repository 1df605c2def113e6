import json

import pytest
from typer.testing import CliRunner

from howcome.channels.cli.main import app
from howcome.core.errors import HowcomeError
from tests.evaluation.readers.simulated import take_part


def run(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False).output


def test_a_study_from_start_to_export(assistant, tmp_path):
    run("study", "start", "trial", "--style", "plain", "--style", "analogy", "--seed", "a")
    assert "No reader in this study" in run("study", "results")
    assert "Nobody has answered" in run("study", "questionnaires")
    take_part(assistant.database, 40, clearer={"analogy": 2})
    assert "Stopped trial" in run("study", "stop")
    assert "trial: plain, analogy" in run("study", "list")
    assert "Analogy leads plain on clarity" in run("study", "results")
    assert "rating: clarity (1-7)" in run("study", "questionnaires")
    found = json.loads(run("study", "estimate", "analogy", "--measure", "clarity", "--json"))
    assert found["policy"]["low"] > found["logged"]["value"]
    assert "160 rows from 40 readers" in run("study", "export", tmp_path / "all.csv")
    with pytest.raises(HowcomeError, match="never gave concept"):
        run("study", "estimate", "concept")
    with pytest.raises(HowcomeError, match='Did you mean "loan"'):
        run("study", "results", "--model", "lone")


def test_evaluate_model_writes_its_report_and_fails_below_a_threshold(assistant, tmp_path):
    command = "evaluate", "model", "loan", "--cases", 1, "--level", 8, "--out", tmp_path / "report.html"
    assert "faithfulness   100%" in run(*command)
    with pytest.raises(HowcomeError, match="slowest answer"):
        run(*command, "--max-seconds", 0)
    assert "Failed." in (tmp_path / "report.html").read_text()
    assert json.loads((tmp_path / "report.json").read_text())["failures"]
    (tmp_path / "booster.json").write_text("{}")
    for bad, cause in [
        (("--out", tmp_path / "booster.html"), "would replace"),
        (("--cases", 0), "number of cases"),
        (("--level", 30), "no level"),
        (("--out", "x.json"), "html"),
    ]:
        with pytest.raises(HowcomeError, match=cause):
            run(*command, *bad)
