"""Which user a sender on Slack, Telegram or another channel is."""

from sqlalchemy import bindparam, select

from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.store.database import Database
from howcome.store.names import LONGEST_NAME, checked_name
from howcome.store.tables.links import links
from howcome.user_profiles.access import Accounts, Role

REST = "rest"
USER_OF = select(links.c.user).where(links.c.sender == bindparam("sender"))


class Links:
    """A sender is written CHANNEL:ID, as in slack:U024BE7LH."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> dict[str, str]:
        return dict(sorted(self._database.rows(select(links.c.sender, links.c.user))))

    def user_of(self, sender: str) -> str | None:
        return next((row.user for row in self._database.rows(USER_OF, sender=sender)), None)

    def add(self, sender: str, user: str) -> None:
        sender, user = _checked(sender), checked_name(user)
        people = [account.name for account in Accounts(self._database).all() if account.role is not Role.HOUSEHOLD]
        if user not in people:
            raise NotFound(f'There is no member or operator "{user}". {suggest(user, people)} See: howcome user add')
        with self._database.write(lock="the links") as connection:
            if (linked := connection.scalar(USER_OF, {"sender": sender})) not in (None, user):
                raise HowcomeError(f"{sender} is linked to {linked}. First run: howcome rasa unlink {sender}")
            connection.execute(self._database.upsert(links), {"sender": sender, "user": user})

    def remove(self, sender: str) -> None:
        if not self._delete(sender=_checked(sender)):
            raise NotFound(f"{sender} is not linked to anyone. {suggest(sender, self.all())}")

    def remove_all_of(self, user: str) -> list[str]:
        return self._delete(user=user)

    def _delete(self, **which: str) -> list[str]:
        with self._database.write() as connection:
            return sorted(connection.scalars(links.delete().filter_by(**which).returning(links.c.sender)))


def _checked(sender: str) -> str:
    channel, _, id = (part.strip() for part in sender.partition(":"))
    if not (channel and id):
        raise HowcomeError(f'"{sender}" doesn\'t name both a channel and an id. Write it as slack:U024BE7LH.')
    if len(sender) > LONGEST_NAME:
        raise HowcomeError(f"A sender has {LONGEST_NAME} characters at most. Copy the id from the assistant's reply.")
    if channel.lower() == REST:
        raise HowcomeError("A REST sender can claim any id, so it needs a token. Make one with: howcome user add NAME")
    return f"{channel.lower()}:{id}"
