"""Writes a Rasa project from the example sentences and the actions."""

import json
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from howcome.channels.rasa.actions import PREFIX, SLOTS, kinds
from howcome.core.errors import HowcomeError
from howcome.language.parsing import example_sentences

SHIPPED = Path(__file__).with_name("project")
OURS = ".howcome"
"""The folder, inside a project, for the record of what was exported and for Rasa's logs."""


class Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def export(folder: Path) -> list[str]:
    """Leaves alone any file that was edited since the last export. Returns those of them that are now out of date."""
    files, record = _files(), folder / OURS / "exported.json"
    before = json.loads(record.read_bytes()) if record.is_file() else {}
    fresh = {name: _digest(content) for name, content in files.items()}
    found = {name: _digest(path.read_bytes()) for name in files if (path := folder / name).is_file()}
    edited = [name for name, digest in found.items() if digest not in (before.get(name), fresh[name])]
    if edited and not before:
        raise HowcomeError(f"{folder} has a {edited[0]} that howcome didn't write. Export to a new folder.")
    written = {name: content for name, content in files.items() if name not in edited}
    exported = before | {name: fresh[name] for name in written}
    try:
        for name, content in (written | {f"{OURS}/{record.name}": json.dumps(exported, indent=1).encode()}).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    except OSError as error:
        raise HowcomeError(f"Can't write to {folder}: {error.strerror}. Choose another folder.") from None
    return [name for name in edited if before.get(name) != fresh[name]]


def _files() -> dict[str, bytes]:
    generated = {"domain.yml": _domain(), "data/rules.yml": _rules(), "data/nlu.yml": _examples()}
    return {path.name: path.read_bytes() for path in SHIPPED.iterdir() if path.is_file()} | {
        name: yaml.dump({"version": "3.1", **content}, Dumper=Dumper, sort_keys=False, allow_unicode=True).encode()
        for name, content in generated.items()
    }


def _domain() -> dict[str, Any]:
    return {
        "intents": kinds(),
        "entities": [{name: {"influence_conversation": False}} for name in SLOTS],
        "slots": {name: {"type": "any", "mappings": [{"type": "from_entity", "entity": name}]} for name in SLOTS},
        "actions": [PREFIX + kind for kind in kinds()],
        "responses": {"utter_default": [{"text": 'I don\'t know that command. Try asking "What can I ask?"'}]},
        "session_config": {"session_expiration_time": 60, "carry_over_slots_to_new_session": True},
    }


def _rules() -> dict[str, Any]:
    return {"rules": [{"rule": kind, "steps": [{"intent": kind}, {"action": PREFIX + kind}]} for kind in kinds()]}


def _examples() -> dict[str, Any]:
    return {
        "nlu": [
            {"intent": kind, "examples": "".join(f"- {sentence.strip()}\n" for sentence in sentences)}
            for kind, sentences in example_sentences().items()
        ]
    }


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()
