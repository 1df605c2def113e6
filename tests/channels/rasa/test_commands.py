import socket
import sys

import pytest
import yaml

from howcome.channels.rasa import export as exporting
from howcome.channels.rasa.environment import rasa_python
from howcome.channels.rasa.export import export
from howcome.channels.rasa.links import Links
from howcome.channels.rasa.running import Rasa, free_port
from howcome.core.errors import HowcomeError
from howcome.language.parsing import example_sentences


@pytest.fixture
def project(tmp_path):
    export(folder := tmp_path / "my project")
    return folder


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def test_each_kind_has_an_intent_a_rule_an_action_and_its_examples(project):
    domain, rules = read(project / "domain.yml"), read(project / "data/rules.yml")["rules"]
    assert set(domain["intents"]) >= {*example_sentences(), "forget_confirmed"}
    assert [(rule["steps"][0]["intent"], rule["steps"][1]["action"]) for rule in rules] == list(
        zip(domain["intents"], domain["actions"], strict=True)
    )
    examples = {part["intent"]: part["examples"].splitlines() for part in read(project / "data/nlu.yml")["nlu"]}
    assert examples == {kind: [f"- {line.strip()}" for line in lines] for kind, lines in example_sentences().items()}
    assert domain["slots"]["case"]["mappings"] == [{"type": "from_entity", "entity": "case"}]


def test_a_new_kind_reaches_the_files_that_were_not_edited(project, monkeypatch):
    edited = (project / "data/rules.yml").read_text() + "# Mine.\n"
    (project / "data/rules.yml").write_text(edited)
    assert export(project) == []
    kinds = [*exporting.kinds(), "dance"]
    monkeypatch.setattr(exporting, "kinds", lambda: kinds)
    assert export(project) == ["data/rules.yml"]
    assert "dance" in read(project / "domain.yml")["intents"]
    assert (project / "data/rules.yml").read_text() == edited


def test_only_a_change_to_what_is_trained_on_needs_a_new_model(project):
    rasa = Rasa(project, project / "no python", {})
    model = rasa.model()
    export(project)
    (project / "credentials.yml").write_text("howcome_channels.rest:\n")
    assert rasa.model() == model
    (project / "data/stories.yml").write_text("stories: []\n")
    assert rasa.model() != model


def test_someone_elses_files_are_not_overwritten(howcome, tmp_path):
    (tmp_path / "config.yml").write_text("model: churn\n")
    done = howcome("rasa", "export", tmp_path)
    assert done.returncode == 1
    assert "Export to a new folder" in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["config.yml"]
    with pytest.raises(HowcomeError, match="Can't write to"):
        export(tmp_path / "config.yml")


def test_a_missing_or_wrong_python_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setenv("HOWCOME_CACHE", str(tmp_path))
    for python in (tmp_path / "python3.10", sys.executable, sys.executable):
        with pytest.raises(HowcomeError, match=r"needs Python 3\.10"):
            rasa_python(str(python))


def test_a_port_that_is_taken_is_refused_before_rasa_loads():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(HowcomeError, match="another --port"):
        free_port(taken.getsockname()[1])


def test_senders_are_linked_listed_and_unlinked(howcome, assistant):
    for name in ("sam", "kim"):
        assistant.accounts.add(name)
    assert howcome("rasa", "link", "slack:U1", "Sam").returncode == 0
    assert howcome("rasa", "links").stdout == "slack:U1\tsam\n"
    assert "is linked to sam" in howcome("rasa", "link", "slack:U1", "kim").stderr
    assert howcome("rasa", "unlink", "slack:U1").returncode == 0
    assert Links(assistant.database).all() == {}


def test_a_link_is_exported_and_ends_with_an_erasure_or_a_revocation(howcome, assistant):
    links = Links(assistant.database)
    for name in ("sam", "kim", "lee"):
        assistant.accounts.add(name)
        links.add(f"slack:{name}", name)
    assert [row["sender"] for row in assistant.profiles.export("sam")["links"]] == ["slack:sam"]
    assistant.profiles.erase("sam")
    assert "unlinked slack:kim" in howcome("user", "revoke", "Kim").stdout
    assert links.all() == {"slack:lee": "lee"}


@pytest.mark.parametrize(
    ("sender", "user", "cause"),
    [("U1", "sam", "both a channel and an id"), ("REST:sam", "sam", "needs a token"), ("slack:U1", "samm", '"sam"')],
)
def test_a_bad_link_is_refused(assistant, sender, user, cause):
    assistant.accounts.add("sam")
    with pytest.raises(HowcomeError, match=cause):
        Links(assistant.database).add(sender, user)
