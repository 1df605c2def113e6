"""Which user a sender on Slack, Telegram or another channel is."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from howcome.channels.rasa.secret import private_folder
from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.store.names import checked_name
from howcome.user_profiles.access import Accounts, Role

REST = "rest"


class Links:
    """A sender is written CHANNEL:ID, as in slack:U024BE7LH."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._path = home / "rasa" / "links.json"

    def all(self) -> dict[str, str]:
        return json.loads(self._path.read_bytes()) if self._path.is_file() else {}

    def add(self, sender: str, user: str, accounts: Accounts) -> None:
        sender, user = _checked(sender), checked_name(user)
        people = [account.name for account in accounts.all() if account.role is not Role.HOUSEHOLD]
        if user not in people:
            raise NotFound(f'There is no member or operator "{user}". {suggest(user, people)} See: howcome user add')
        with self._editing() as links:
            if links.setdefault(sender, user) != user:
                raise HowcomeError(f"{sender} is linked to {links[sender]}. First run: howcome rasa unlink {sender}")

    def remove(self, sender: str) -> None:
        with self._editing() as links:
            if links.pop(_checked(sender), None) is None:
                raise NotFound(f"{sender} is not linked to anyone. {suggest(sender, links)}")

    @contextmanager
    def _editing(self) -> Iterator[dict[str, str]]:
        with FileLock(private_folder(self._home) / "links.lock"):
            links = self.all()
            yield links
            unfinished = self._path.with_suffix(".new")
            unfinished.write_text(json.dumps(links, indent=1, sort_keys=True))
            unfinished.replace(self._path)


def _checked(sender: str) -> str:
    channel, _, id = (part.strip() for part in sender.partition(":"))
    if not (channel and id):
        raise HowcomeError(f'"{sender}" doesn\'t name both a channel and an id. Write it as slack:U024BE7LH.')
    if channel.lower() == REST:
        raise HowcomeError("A REST sender can claim any id, so it needs a token. Make one with: howcome user add NAME")
    return f"{channel.lower()}:{id}"
