"""The one place that decides who may see what."""

import hashlib
import secrets
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from sqlalchemy import Connection, bindparam, func, select

from howcome.core.errors import Forbidden, HowcomeError, NotFound, suggest
from howcome.store.database import Database
from howcome.store.names import check_case, checked_name
from howcome.store.schema import now
from howcome.store.tables.access import accounts, grants, memberships, tokens
from howcome.user_profiles.options import checked_option

SMALLEST_GROUP = 10
NO_CASE = ""
"""Granted in place of a case, it gives the use of a model alone."""
ALL_CASES = " all cases "
"""Granted in place of a case, it makes every case of the model the user's own. No case may have it as its id."""

ROLE_AND_GRANTS = (
    select(accounts.c.role, grants.c.model, grants.c.case)
    .select_from(accounts.outerjoin(grants))
    .where(accounts.c.user == bindparam("user"))
    .order_by(grants.c.time.desc(), grants.c.model, grants.c.case)
)
HOLDER = (
    select(accounts.c.user, accounts.c.role, tokens.c.revoked)
    .select_from(tokens.join(accounts))
    .where(tokens.c.digest == bindparam("digest"))
)
# The role is checked on each use, so that a member who is made an operator doesn't pass that on to their household.
MEMBERS = (
    select(accounts.c.user)
    .join(memberships, memberships.c.user == accounts.c.user)
    .where(memberships.c.household == bindparam("household"), accounts.c.role == "member")
    .order_by(accounts.c.user)
)


class Role(StrEnum):
    MEMBER = "member"
    OPERATOR = "operator"
    HOUSEHOLD = "household"


class BadToken(Forbidden):
    """The token is missing, unknown or revoked."""


@dataclass(frozen=True)
class Viewer:
    """Whoever is asking. No refusal depends on whether the thing asked for exists."""

    name: str
    operator: bool
    cases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For each model, the ids of the viewer's own cases, the one granted last first."""
    all_cases: tuple[str, ...] = ()
    """The models of which every case is theirs, as a household's readings are."""

    def own_cases(self, model: str) -> tuple[str, ...]:
        return self.cases.get(model, ())

    def may_use(self, model: str) -> bool:
        return self.operator or model in self.cases

    def models(self, names: Iterable[str]) -> list[str]:
        return [name for name in names if self.may_use(name)]

    def sees_all(self, model: str) -> bool:
        return self.operator or model in self.all_cases

    def may_see(self, model: str, case: str) -> bool:
        return self.sees_all(model) or case in self.own_cases(model)

    def may_reread(self, model: str, case: str | None, *, as_operator: bool) -> bool:
        """Whether an answer that they once got is still theirs to see."""
        if as_operator:
            return self.operator
        return self.may_use(model) if case is None else self.may_see(model, case)

    def may_see_group(self, size: int) -> bool:
        return self.operator or size >= SMALLEST_GROUP

    def require_model(self, model: str) -> None:
        if not self.may_use(model):
            raise Forbidden("You have no case with that model. The people who run it can give you access to yours.")

    def require_case(self, model: str, case: str) -> None:
        if not self.may_see(model, case):
            raise Forbidden("You can only ask about your own cases. The people who run the model can add one of yours.")

    def require_group(self, size: int) -> None:
        if not self.may_see_group(size):
            raise Forbidden(
                f"To keep others' details private, a group needs {SMALLEST_GROUP} cases or more. Try a wider one."
            )

    def require_all(self, model: str) -> None:
        if not self.sees_all(model):
            raise Forbidden(
                "To keep other people's details private, I can't pick out or list their cases. "
                "You can ask about your own, what is usual, and how often the model is right."
            )

    def require_operator(self) -> None:
        if not self.operator:
            raise Forbidden("Only the people who run the model can do that. You can ask about your own cases.")


@dataclass(frozen=True)
class Bearer:
    """Whoever holds a token."""

    name: str
    role: Role
    members: tuple[str, ...] = ()

    def may_speak_for(self, sender: str) -> bool:
        return self.role is Role.OPERATOR or checked_name(sender) in (self.name, *self.members)


@dataclass(frozen=True)
class Account:
    name: str
    role: Role
    cases: Mapping[str, tuple[str, ...]]
    members: tuple[str, ...]
    tokens: int
    """How many still work."""
    all_cases: tuple[str, ...] = ()


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def viewer(self, name: str, *, local: bool) -> Viewer:
        """`local` is for the shell and Python, whose user could open the database anyway."""
        name = checked_name(name)
        rows = self._database.rows(ROLE_AND_GRANTS, user=name)
        cases: dict[str, list[str]] = {}
        for _, model, case in rows:
            if model is not None:
                cases.setdefault(model, []).append(case)
        operator = rows[0].role == Role.OPERATOR if rows else local
        own = {model: tuple(id for id in ids if id not in (NO_CASE, ALL_CASES)) for model, ids in cases.items()}
        return Viewer(name, operator, own, tuple(model for model, ids in cases.items() if ALL_CASES in ids))

    def authenticate(self, token: str | None) -> Bearer:
        found = self._database.rows(HOLDER, digest=_digest(token or ""))
        if not found or found[0].revoked:
            problem = "has been revoked" if found else "is not known" if token else "is missing"
            raise BadToken(f"The token {problem}. An operator can make one with: howcome user add NAME")
        name, role, _ = found[0]
        return Bearer(name, Role(role), self._members(name) if role == Role.HOUSEHOLD else ())

    def viewer_for(self, bearer: Bearer, sender: str) -> Viewer:
        """The sender of a message that came with `bearer`'s token."""
        if not bearer.may_speak_for(sender):
            raise Forbidden(f'This token can\'t speak for that sender. Send as "{bearer.name}", or use their token.')
        return self.viewer(sender, local=False)

    def add(
        self,
        name: str,
        role: str | None = None,
        *,
        cases: Iterable[tuple[str, str]] = (),
        all_cases: Iterable[str] = (),
        members: Iterable[str] = (),
    ) -> str:
        """Registers the user, or adds to what they have, and returns a new token.

        A new user's role defaults to member. A change of role revokes the tokens given for the old one.
        """
        name = checked_name(name)
        token = f"howcome_{secrets.token_urlsafe(32)}"
        with self._database.write(lock="the accounts") as connection:
            role = self._register(connection, name, None if role is None else checked_option(Role, role))
            self._grant(connection, name, cases, all_cases)
            for member in map(checked_name, members):
                if role is not Role.HOUSEHOLD:
                    raise HowcomeError("Only a household has members. Add --role household.")
                if (found := self._register(connection, member)) is not Role.MEMBER:
                    raise HowcomeError(
                        f'"{member}" has the role {found}, and a household lists only members. Leave them out.'
                    )
                connection.execute(self._database.upsert(memberships), {"household": name, "user": member})
            connection.execute(tokens.insert(), {"digest": _digest(token), "user": name})
        return token

    def grant(self, name: str, cases: Iterable[tuple[str, str]]) -> None:
        """Gives the user these pairs of model and case, and no token. A new name becomes a member."""
        name = checked_name(name)
        with self._database.write(lock="the accounts") as connection:
            self._register(connection, name)
            self._grant(connection, name, cases)

    def withdraw(
        self,
        name: str,
        *,
        cases: Iterable[tuple[str, str]] = (),
        all_cases: Iterable[str] = (),
        members: Iterable[str] = (),
    ) -> None:
        name = self._registered(name)
        removals = {
            f"model {m}" if c == NO_CASE else f"case {m}:{c}": grants.delete().filter_by(user=name, model=m, case=c)
            for m, c in cases
        }
        removals |= {
            f"grant of all cases of {m}": grants.delete().filter_by(user=name, model=m, case=ALL_CASES)
            for m in all_cases
        }
        removals |= {f'member "{m}"': memberships.delete().filter_by(household=name, user=m) for m in members}
        with self._database.write() as connection:
            for what, removal in removals.items():
                if not connection.execute(removal).rowcount:
                    raise NotFound(f'"{name}" has no {what}. See what they have with: howcome user list')

    def revoke(self, name: str) -> int:
        """Revokes all the user's tokens, and returns how many. The account stays, so a member stays restricted."""
        name = self._registered(name)
        with self._database.write() as connection:
            return _revoke(connection, user=name)

    def revoke_token(self, token: str) -> None:
        with self._database.write() as connection:
            _revoke(connection, digest=_digest(token))

    def all(self) -> list[Account]:
        working = select(func.count()).where(tokens.c.user == accounts.c.user, tokens.c.revoked.is_(None))
        query = select(accounts.c.user, accounts.c.role, working.scalar_subquery()).order_by(accounts.c.user)
        return [
            Account(
                name,
                Role(role),
                viewer.cases,
                self._members(name) if role == Role.HOUSEHOLD else (),
                count,
                viewer.all_cases,
            )
            for name, role, count in self._database.rows(query)
            if (viewer := self.viewer(name, local=False))
        ]

    def _members(self, household: str) -> tuple[str, ...]:
        return tuple(row.user for row in self._database.rows(MEMBERS, household=household))

    def _registered(self, name: str) -> str:
        name = checked_name(name)
        if not self._database.rows(ROLE_AND_GRANTS, user=name):
            names = [row.user for row in self._database.rows(select(accounts.c.user))]
            raise NotFound(f'There is no user "{name}". {suggest(name, names)}')
        return name

    def _register(self, connection: Connection, name: str, role: Role | None = None) -> Role:
        before = connection.scalar(select(accounts.c.role).filter_by(user=name))
        role = role or Role(before or Role.MEMBER)
        if role != before:
            connection.execute(self._database.upsert(accounts), {"user": name, "role": role.value})
            connection.execute(memberships.delete().filter_by(household=name))
            _revoke(connection, user=name)
        return role

    def _grant(
        self, connection: Connection, name: str, cases: Iterable[tuple[str, str]], all_cases: Iterable[str] = ()
    ) -> None:
        cases = list(cases)
        if any(case == ALL_CASES for _, case in cases):
            raise HowcomeError(f"\"{ALL_CASES}\" can't be the id of a member's case. Give it another.")
        for model, case in (*cases, *((model, ALL_CASES) for model in all_cases)):
            check_case(model, case)
            connection.execute(self._database.upsert(grants), {"user": name, "model": model, "case": case})


def _revoke(connection: Connection, **which: str) -> int:
    return connection.execute(tokens.update().filter_by(revoked=None, **which).values(revoked=now())).rowcount


def _digest(token: str) -> str:
    # A token has 256 random bits, so a slow, salted hash would add nothing.
    return hashlib.sha256(token.strip().encode(errors="replace")).hexdigest()
