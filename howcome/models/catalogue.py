"""The models that were added, each with its versions and cards.

models/NAME/current.json            the version in use, and which was when
models/NAME/VERSION/about.json      the format, and the kind of model
models/NAME/VERSION/card.yml        the card, which the operator may edit
models/NAME/VERSION/drafted.yml     the card as drafted, to tell what was edited
"""

import json
import re
import shutil
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, Protocol

from howcome.core.card import Card
from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.core.files import home_folder
from howcome.models.adding.intake import take_in
from howcome.models.base import Model
from howcome.models.card_files.edits import with_edits
from howcome.models.card_files.yaml_cards import card_text, parse_card, with_rule
from howcome.models.kinds import DEMOS, DEMOS_NEED, KINDS, is_fresh, recipe
from howcome.models.versions.folders import (
    digest_of,
    ids_in_earlier,
    read_card,
    stamp_of,
    succession_between,
    text_of,
    write_whole,
)
from howcome.models.versions.history import History, Version

if TYPE_CHECKING:
    from howcome.models.versions.succession import Succession

FORMAT = 1

SAFE_NAME = re.compile(r"[^\W_][\w-]{0,63}")


class Records(Protocol):
    """What is kept elsewhere by a model's name and its cases' ids."""

    def following(self, name: str, compare: Callable[[], "Succession"]) -> AbstractContextManager[None]: ...

    def remove(self, name: str) -> None: ...


class Catalogue:
    def __init__(self, home: Path | None = None, records: Records | None = None) -> None:
        self._records = records
        self._folder = Path(home or home_folder()) / "models"
        self._change = self._folder / ".change"
        self._loaded: dict[tuple[str, str], tuple[tuple[int, ...], Model]] = {}
        self._loading: dict[str, threading.Lock] = {}
        self._listed: tuple[tuple[int, ...], dict[str, dict[str, Any]]] = (), {}

    def add(
        self,
        name: str,
        model: Any,
        data: Any = None,
        *,
        target: Any = None,
        id: Any = None,
        threshold: float | None = None,
        favourable: object = None,
        lock: Sequence[str] = (),
        concepts: str | Path | None = None,
        predictions: Any = None,
        dictionary: Any = None,
        query: str | None = None,
        time: Any = None,
        timezone: str | None = None,
        review: Callable[[Model], Card] | None = None,
    ) -> Model:
        """Each of `model` and `data` is the thing itself or its file. `concepts` is a folder of their examples."""
        _check_name(name)
        options = {"predictions": predictions, "dictionary": dictionary, "time": time, "timezone": timezone}
        earlier = partial(self._drafted, name)
        drafted = take_in(name, model, data, earlier, target=target, id=id, query=query, concepts=concepts, **options)
        return self.store(drafted, threshold=threshold, favourable=favourable, lock=lock, review=review)

    def store(
        self,
        model: Model,
        *,
        threshold: float | None = None,
        favourable: object = None,
        lock: Sequence[str] = (),
        review: Callable[[Model], Card] | None = None,
    ) -> Model:
        """Keeps a model of any kind under its card's name, as the version in use. `review` may first edit the card."""
        name = model.card.name
        _check_name(name)
        if not model.has_cases and (threshold is not None or favourable is not None or lock):
            raise HowcomeError(f"A {model.kind} decides no cases, so leave out --threshold, --favourable and --lock.")

        def ruled() -> Model:
            rule = {"threshold": threshold, "favourable": favourable, "lock": lock or None}
            given = [option for option, value in rule.items() if value is not None]
            card = model.card if self.is_demo(name) else self._with_earlier_edits(model, given)
            return model.with_card(with_rule(card, threshold=threshold, favourable=favourable, lock=lock))

        # A person takes their time, so the review holds no lock, and the stored card may change meanwhile.
        reviewed = review(shown := ruled()) if review else None
        with self.locked():
            kept = ruled()
            if reviewed:
                kept = kept.with_card(with_edits(kept.card, drafted=shown.card, edited=reviewed, check=kept.with_card))
            return self._write(kept, drafted=model.card, current={"added": time.time()})

    def get(self, name: str, version: str | None = None) -> Model:
        folder = self._version_folder(name, version)
        stamp = stamp_of(folder / "card.yml")
        seen, model = self._loaded.get((name, folder.name), ((), None))
        if model is not None and seen == stamp:
            return model
        with self._loading.setdefault(name, threading.Lock()):
            seen, model = self._loaded.get((name, folder.name), ((), None))
            if model is None or seen != stamp:
                path = folder / "card.yml"
                model = self._with_text(model or self._load(folder), text_of(path), path, folder)
                self._remember(model, stamp)
            return model

    def names(self) -> list[str]:
        return sorted({*DEMOS, *self._stored()})

    def latest(self) -> str | None:
        """The name of the model that the user added last."""
        added = {name: current["added"] for name, current in self._stored().items() if "added" in current}
        return max(added, key=added.__getitem__, default=None)

    def is_stored(self, name: str) -> bool:
        """False for a demo that has not been built yet."""
        return self._current(name) is not None

    def can_load(self, name: str) -> bool:
        """False for a demo whose extra is not installed."""
        return not (name in DEMOS_NEED and self.is_demo(name) and find_spec(DEMOS_NEED[name]) is None)

    def is_demo(self, name: str) -> bool:
        return name in DEMOS and "added" not in (self._current(name) or {})

    def versions(self, name: str) -> list[str]:
        """The ids of those that are stored, oldest first."""
        abouts = self._version_folder(name).parent.glob("*/about.json")
        return [about.parent.name for about in sorted(abouts, key=lambda about: about.stat().st_mtime_ns)]

    def history(self, name: str) -> History:
        current = self._stored().get(name)
        if current is None:
            self._version_folder(name)
        return History.of(self._folder / name, current or self._current(name) or {})

    def kept(self, name: str) -> list[Version]:
        """The versions that have been in use and have not been deleted, oldest first."""
        return [each for each in self.history(name).versions.values() if (self._folder / name / each.id).exists()]

    def earlier_ids(self, name: str, version: str) -> Mapping[str, str]:
        """By today's id, a case's id in another version's table. One that can't be told from another is left out."""
        folder = self._version_folder(name)
        return ids_in_earlier(old, folder) if (old := folder.with_name(version)).exists() else {}

    def restore(self, name: str, version: str | int) -> Version:
        """Puts an earlier version back in use, with the card that it had."""
        wanted = self.history(name).named(version)
        if not wanted.in_use:
            model = self.get(name, wanted.id)
            model.check_unchanged()
            with self.locked():
                self._put_in_use(name, self._version_folder(name, wanted.id), self._current(name) or {})
        return self.history(name).in_use

    def remove_version(self, name: str, version: str | int) -> None:
        self.history(name)
        with self.locked():
            history = self.history(name)
            if (unwanted := history.named(version)).in_use:
                raise HowcomeError(f'Version {unwanted.number} of "{name}" is in use. Restore or add another first.')
            folder, current = self._version_folder(name, unwanted.id), self._current(name) or {}
            write_whole(folder.with_name("current.json"), json.dumps(current | {"uses": history.uses}))
            shutil.rmtree(folder)
        self._loaded = {key: entry for key, entry in self._loaded.items() if key != (name, unwanted.id)}

    def card_path(self, name: str) -> Path:
        return self._version_folder(name) / "card.yml"

    def check_card(self, name: str, text: str) -> Model:
        """The model as it would be with this card. Nothing is saved."""
        folder = self._version_folder(name)
        _, model = self._loaded.get((name, folder.name), ((), None))
        return self._with_text(model or self._load(folder), text, "The card", folder, saving=True)

    def save_card(self, name: str, text: str) -> Model:
        self._version_folder(name)
        with self.locked():
            self.check_card(name, text)
            write_whole(self.card_path(name), text)
        return self.get(name)

    def remove(self, name: str) -> None:
        """Deletes every version, and its records. A demo is built afresh when it is next used."""
        if name not in self.names():
            raise self._no_such_model(name)
        with self.locked():
            if self._records:
                self._records.remove(name)
            if self._current(name):
                (self._folder / name / "current.json").unlink()
                shutil.rmtree(self._folder / name)
        self._loaded = {key: entry for key, entry in self._loaded.items() if key[0] != name}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """No other process changes a model meanwhile."""
        from filelock import FileLock

        try:
            self._folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with FileLock(self._folder / ".lock"):
                yield
                write_whole(self._change, "")
        except OSError as error:
            raise HowcomeError(
                f"howcome can't write to {self._folder} ({error.strerror}). Mend that, or set HOWCOME_HOME."
            ) from error

    def _current(self, name: str) -> dict[str, Any] | None:
        if not SAFE_NAME.fullmatch(name):
            return None
        try:
            return json.loads((self._folder / name / "current.json").read_bytes())
        except FileNotFoundError:
            return None

    def _stored(self) -> dict[str, dict[str, Any]]:
        """Every turn asks, so the folder is listed again only after some process has changed it."""
        try:
            change = stamp_of(self._change)
        except NotFound:
            change = ()
        if not change or change != self._listed[0]:
            folders = (path.name for path in self._folder.glob("*") if path.is_dir())
            self._listed = change, {name: current for name in folders if (current := self._current(name))}
        return self._listed[1]

    def _no_such_model(self, name: str) -> NotFound:
        return NotFound(f'There is no model called "{name}". {suggest(name, self.names())}')

    def _version_folder(self, name: str, version: str | None = None) -> Path:
        current = self._stored().get(name) or self._current(name)
        if current is None and name not in DEMOS:
            raise self._no_such_model(name)
        in_use = current["version"] if current and is_fresh(name, current) else self._build_demo(name)
        if version in (None, in_use):
            return self._folder / name / in_use
        if version not in self.versions(name):
            if deleted := self.history(name).versions.get(version):
                raise NotFound(f'Version {deleted.number} of "{name}" has been deleted.')
            raise NotFound(f'The model "{name}" has no version "{version}". {suggest(version, self.versions(name))}')
        return self._folder / name / version

    def _build_demo(self, name: str) -> str:
        with self.locked():
            if (current := self._current(name)) and is_fresh(name, current):
                return current["version"]
            demo = resolve_name(DEMOS[name])()
            edited = demo.with_card(self._with_earlier_edits(demo))
            return self._write(edited, drafted=demo.card, current={"recipe": recipe(name)}).version

    def _drafted(self, name: str) -> Card:
        current = None if self.is_demo(name) else self._current(name)
        return read_card(self._folder / name / current["version"] / "drafted.yml") if current else Card(name=name)

    def _with_earlier_edits(self, model: Model, given: Sequence[str] | None = None) -> Card:
        """With the options that are `given` now, the rest of the earlier rule must carry over."""
        from howcome.models.versions.succession import with_earlier_rule

        if not (current := self._current(model.card.name)):
            return model.card
        folder = self._folder / model.card.name / current["version"]
        drafted = read_card(folder / "drafted.yml")
        edited = read_card(path := folder / "card.yml", like=drafted)
        card = with_edits(model.card, drafted=drafted, edited=edited, check=model.with_card)
        return (
            card if given is None else with_earlier_rule(card, drafted=drafted, edited=edited, given=given, path=path)
        )

    def _write(self, model: Model, *, drafted: Card, current: dict[str, Any]) -> Model:
        """Builds the version aside, so that it appears whole or not at all. The caller holds the lock."""
        for abandoned in self._folder.glob(".adding-*"):
            shutil.rmtree(abandoned)
        with tempfile.TemporaryDirectory(prefix=".adding-", dir=self._folder) as scratch:
            staged = Path(scratch) / "version"
            staged.mkdir()
            model.save(staged)
            own_copy = type(model).load(staged, model.card)
            own_copy.version = digest_of(staged)
            about = {"format": FORMAT, "kind": model.kind}
            (staged / "about.json").write_text(json.dumps(about))
            before = self._current(model.card.name)
            earlier = text_of(self._folder / model.card.name / before["version"] / "card.yml") if before else ""
            texts = {"drafted.yml": card_text(drafted), "card.yml": card_text(model.card, earlier=earlier)}
            folder = self._folder / model.card.name / own_copy.version
            for filename, text in texts.items():
                write_whole((folder if folder.exists() else staged) / filename, text)
            if not folder.exists():
                folder.parent.mkdir(exist_ok=True)
                staged.rename(folder)
            own_copy.folder = folder
        self._put_in_use(model.card.name, folder, current)
        self._remember(own_copy, stamp_of(folder / "card.yml"))
        return own_copy

    def _put_in_use(self, name: str, folder: Path, current: dict[str, Any]) -> None:
        """The caller holds the lock."""
        before, current = self._current(name) or {}, current | {"version": folder.name}
        following: AbstractContextManager[None] = nullcontext()
        if self._records and before and "added" in current and before["version"] != folder.name:
            compare = partial(
                succession_between, folder.with_name(before["version"]), folder, was_demo="added" not in before
            )
            following = self._records.following(name, compare)
        with following:
            if "added" in before and "added" in current:
                current["uses"] = History.of(folder.parent, before).then(folder.name, time.time())
            elif "added" in current:
                current["uses"] = [(folder.name, time.time())]
            write_whole(folder.parent / "current.json", json.dumps(current))
            write_whole(self._change, "")

    def _load(self, folder: Path) -> Model:
        about = json.loads((folder / "about.json").read_bytes())
        if about["format"] > FORMAT or about["kind"] not in KINDS:
            raise HowcomeError(f'The model "{folder.parent.name}" was added by a newer howcome. Upgrade howcome.')
        model = resolve_name(KINDS[about["kind"]]).load(folder, read_card(folder / "drafted.yml"))
        model.version = folder.name
        return model

    def _remember(self, model: Model, stamp: tuple[int, ...]) -> None:
        """Holds one other version of a name at most, so that a server doesn't grow with each one added."""
        name = model.card.name
        stale = [key for key in self._loaded if key[0] == name and key[1] != model.version][:-1]
        kept = {key: entry for key, entry in self._loaded.items() if key not in stale}
        self._loaded = kept | {(name, model.version): (stamp, model)}

    @staticmethod
    def _with_text(model: Model, text: str, source: str | Path, folder: Path, *, saving: bool = False) -> Model:
        card = parse_card(text, source=source, like=read_card(folder / "drafted.yml"), saving=saving)
        if card.name != model.card.name:
            raise HowcomeError(f'{source} must keep "name: {model.card.name}". To rename a model, add it again.')
        try:
            return model.with_card(card)
        except HowcomeError as error:
            raise HowcomeError(f"{error} See {source}." if isinstance(source, Path) else str(error)) from None


def _check_name(name: str) -> None:
    if not SAFE_NAME.fullmatch(name):
        raise HowcomeError(f'"{name}" can\'t name a model. Use up to 64 letters, digits, - and _, as in "churn-2".')
