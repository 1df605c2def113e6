"""Logic chooses a message and its typed arguments. The catalogue, in data/wording/, has the words."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from hashlib import blake2s
from typing import TYPE_CHECKING, Any

from jinja2 import Environment, StrictUndefined, Template, pass_context
from jinja2.runtime import Context

from howcome.core.files import DATA, read_yaml
from howcome.language.english import agree, plural, singular, with_article
from howcome.narration import ear
from howcome.narration.tracing import stated

if TYPE_CHECKING:
    from howcome.narration.speaker import Speaker

CATALOGUE = DATA / "wording"
CAVEAT = "!"
REGISTERS = ("young", "general", "technical")
_spoken_of: ContextVar[list[object] | None] = ContextVar("spoken_of", default=None)
"""Within one answer, the outcomes whose figure has been named."""


class Worded(str):
    """Words that are ready for the reader, unlike a user's own text."""


class Phrase(ABC):
    """A typed argument, which is put into words only when the reader is known."""

    @abstractmethod
    def words(self, speaker: "Speaker") -> "Phrase | str": ...

    def spoken(self, speaker: "Speaker") -> "Phrase | str":
        return self.words(speaker)

    def said(self, speaker: "Speaker") -> str:
        return render(self.spoken(speaker) if speaker.aloud else self.words(speaker), speaker)


@dataclass(frozen=True)
class Message(Phrase):
    key: str
    """The catalogue's file and the entry in it: "why.main_reason"."""
    arguments: Mapping[str, Any] = field(default_factory=dict)

    def words(self, speaker: "Speaker") -> str:
        register = "again" if self._is_repeated(speaker) else speaker.register
        template = _template(self.key, register, speaker.aloud, speaker.machine)
        return Worded(template.render(speaker.pronouns | {"speaker": speaker} | dict(self.arguments)))

    def _is_repeated(self, speaker: "Speaker") -> bool:
        """Whether it has a short form, such as "the chance", and its outcome is the one that was last named."""
        if (named := _spoken_of.get()) is None or speaker.technical or "again" not in entry(self.key):
            return False
        named.append(self.arguments.get("outcome"))
        return named[-2:-1] == named[-1:]

    @property
    def once(self) -> bool:
        """Whether it is a caveat, which a conversation needs only one time."""
        return bool(entry(self.key).get("once"))

    @property
    def mark(self) -> str:
        """What a conversation remembers it by."""
        return CAVEAT * self.once + blake2s(repr(self).encode(), digest_size=6).hexdigest()


def say(key: str, /, **arguments: Any) -> Message:
    return Message(key, arguments)


def render(argument: object, speaker: "Speaker") -> str:
    """A string is a user's own text, and is never read as a template."""
    if isinstance(argument, Phrase):
        return argument.said(speaker)
    if isinstance(argument, list | tuple):
        return Worded(listed(render(item, speaker) for item in argument))
    if isinstance(argument, int) and not isinstance(argument, bool):
        return stated(f"{argument:,}", "count", argument)
    if isinstance(argument, str):
        return Worded(ear.spoken(argument)) if speaker.aloud and not isinstance(argument, Worded) else argument
    raise TypeError(f"A message can't say {argument!r}. Give it a type from narration/figures.py, such as Amount.")


def worded(parts: Iterable[Message | str], speaker: "Speaker") -> Iterator[str]:
    """Each as a sentence of one answer."""
    named: list[object] = []
    for part in parts:
        outside = _spoken_of.set(named)
        try:
            words = render(part, speaker)
        finally:
            _spoken_of.reset(outside)
        if words:
            yield words if isinstance(part, str) else capitalised(words).replace("?”.", "?”")


def capitalised(words: str) -> str:
    """A name with a case of its own, such as pH or a column's code, keeps it."""
    return words if re.match(r".[A-Z]|[^ ]*_|[^ ]+ = ", words) else words[:1].upper() + words[1:]


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or [""]
    if not rest:
        return final
    needs_comma = any(f" {last} " in item or ", " in item for item in (*rest, final))
    return f"{', '.join(rest)}{',' if needs_comma else ''} {last} {final}"


def quoted(words: object) -> str:
    return f"“{str(words).strip('“”')}”"


@cache
def topic(name: str) -> dict[str, dict[str, Any]]:
    entries = read_yaml(CATALOGUE / f"{name}.yml")
    return {key: {"general": words} if isinstance(words, str) else words for key, words in entries.items()}


def entry(key: str) -> dict[str, Any]:
    name, _, rest = key.partition(".")
    return topic(name)[rest]


@cache
def _template(key: str, register: str, aloud: bool, machine: str = "computer") -> Template:
    forms = entry(key)
    tried = ("aloud", "general") if aloud and register == "general" else (register, "general")
    return _compiled(next(forms[form] for form in tried if form in forms).replace("computer", machine))


@pass_context
def _said(context: Context, argument: object) -> str:
    return render(argument, context["speaker"])


@pass_context
def _joined(context: Context, items: Iterable[object], last: str) -> str:
    return Worded(listed((_said(context, item) for item in items), last))


@pass_context
def _separated(context: Context, items: Iterable[object], separator: str) -> str:
    return Worded(separator.join(_said(context, item) for item in items))


@pass_context
def _up_to(context: Context, start: object, end: object) -> str:
    """With a unit of words only once: "3 to 5 miles per gallon"."""
    first, last = _said(context, start), _said(context, end)
    figure, _, unit = first.partition(" ")
    is_shared = figure[-1:].isdigit() and unit and re.fullmatch(rf"\S*\d {re.escape(unit)}s?", last)
    return Worded(f"{figure if is_shared else first} to {last}")


def _on_words(change: Any) -> Any:
    return pass_context(lambda context, argument: Worded(change(_said(context, argument))))


ENVIRONMENT = Environment(undefined=StrictUndefined, finalize=_said)
ENVIRONMENT.globals = {}
ENVIRONMENT.filters |= {
    "cap": _on_words(capitalised),
    "uncap": _on_words(lambda words: words[:1].lower() + words[1:]),
    "unstopped": _on_words(lambda words: words.removesuffix(".")),
    "quoted": _on_words(quoted),
    "a": _on_words(with_article),
    "plural": _on_words(plural),
    "singular": _on_words(singular),
    "either": pass_context(lambda context, items: _joined(context, items, "or")),
    "join": _separated,
    "to": _up_to,
    "verb": lambda count, clause: clause if int(count) == 1 else agree(clause),
}
_compiled = cache(ENVIRONMENT.from_string)
