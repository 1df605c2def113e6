"""Readers' profiles: what they state, what their feedback teaches, and the audience for their next answer."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, replace
from numbers import Integral
from typing import Any

from sqlalchemy import Connection, select

from howcome.core.audience import Audience, Length, checked_level, checked_style
from howcome.core.errors import HowcomeError, suggest
from howcome.core.settings import ReaderSettings
from howcome.store import personal_data
from howcome.store.answers import AnswerRecord, find_answer
from howcome.store.database import Database
from howcome.store.names import checked_name, folded
from howcome.store.tables.readers import profiles, ratings, signals
from howcome.user_profiles import records
from howcome.user_profiles.feedback import Feedback, Reaction, Reason, Setting, Signal, reaction_to
from howcome.user_profiles.options import checked_option
from howcome.user_profiles.profile import Basis, Choice, Profile, Stated
from howcome.user_profiles.studies import keep_for_its_study

MOST_TOPICS = 50
LONGEST_TOPIC = 100
TERMS_REMEMBERED = 500
ANSWERS_AFTER_A_RATING = 3


class Profiles:
    def __init__(self, database: Database, defaults: ReaderSettings) -> None:
        self._database = database
        self._default = Setting(defaults.level, defaults.style, Length.NORMAL)

    def get(self, user: str) -> Profile:
        with self._database.read() as connection:
            return records.load_profile(connection, checked_name(user))

    def summary(self, user: str) -> dict[str, Any]:
        """How the next answer will be put and why, ready for JSON."""
        with self._database.read() as connection:
            profile, study = records.load_profile_and_study(connection, checked_name(user))
            operator = bool(study and connection.scalar(records.LAST_ROLE, {"user": profile.user}))
        assigned = study.style_for(profile.user, operator=operator) if study else None
        setting, basis = profile.setting(self._default, assigned=assigned)
        return {
            "user": profile.user,
            **setting._asdict(),
            "basis": basis,
            "interests": profile.stated.interests,
            "knows": profile.stated.knows,
            "known_terms": profile.known_terms,
            "domain_appeal": profile.learned.domain_appeal,
        }

    def state(
        self,
        user: str,
        *,
        level: int | None = None,
        style: str | None = None,
        length: str | None = None,
        interests: Iterable[str] | None = None,
        knows: Iterable[str] | None = None,
        add: bool = False,
        unset: Collection[str] = (),
    ) -> Profile:
        """Records what the reader says outright. Lists replace the old ones, or with `add` extend them.

        `unset` names statements to take back.
        """
        user = checked_name(user)
        said = _blank(unset) | _checked_parts(level, style, length)
        with self._database.write(lock=user) as connection:
            profile = records.load_profile(connection, user)
            for name, topics in {"interests": interests, "knows": knows}.items():
                if topics is not None:
                    said[name] = _checked_topics(getattr(profile.stated, name) if add else (), topics)
            learned = profile.learned
            if said.keys() & Setting._fields:
                parts = {part: value for part, value in learned.parts.items() if part not in said}
                trying = tuple(part for part in learned.trying if part in parts)
                learned = replace(learned, parts=parts, trying=trying, probability=1.0, settled=False)
            return self._save(connection, replace(profile, stated=replace(profile.stated, **said), learned=learned))

    def choose(
        self,
        user: str,
        *,
        operator: bool,
        style: str | None = None,
        level: int | None = None,
        length: str | None = None,
    ) -> Choice:
        """The audience for the next answer. A style, level or length given here holds for this answer alone."""
        user = checked_name(user)
        asked = _checked_parts(level, style, length)
        with self._database.read() as connection:
            profile, study = records.load_profile_and_study(connection, user)
            analogies = connection.scalars(records.RECENT_ANALOGIES, {"user": user}).all()
        assigned = study.style_for(user, operator=operator) if study else None
        setting, basis = profile.setting(self._default, asked, assigned)
        audience = Audience(
            *setting,
            style_was_asked_for=basis["style"] in (Basis.ASKED, Basis.STATED, Basis.ASSIGNED),
            interests=profile.stated.interests,
            domain_appeal=profile.learned.domain_appeal,
            knows=profile.stated.knows,
            known_terms=frozenset(profile.known_terms),
            recent_analogies=tuple(analogies),
        )
        if study and basis["style"] is Basis.ASSIGNED:
            return Choice(user, operator, audience, 1 / len(study.styles), basis, settled=False, study=study.name)
        outright = all(why in (Basis.ASKED, Basis.STATED) for why in basis.values())
        probability = 1.0 if outright else profile.learned.probability
        return Choice(user, operator, audience, probability, basis, settled=outright or profile.learned.settled)

    def wants_feedback(self, user: str, choice: Choice) -> bool:
        """Whether to ask "Did this help?" after an explanation made for `choice`."""
        if choice.settled:
            return False
        for since, earlier in enumerate(self._database.rows(records.RECENT_ANSWERS, user=user)):
            if earlier.helpful is not None:
                is_new_try = Basis.TRYING in choice.basis.values() and not earlier.helpful
                return is_new_try or since >= ANSWERS_AFTER_A_RATING
            if earlier.asks_feedback:
                return False
        return True

    def rate(self, answer_id: str, user: str, helpful: bool, reason: str | None = None) -> Profile:
        """A later rating of the same answer replaces the earlier one."""
        user = checked_name(user)
        reason = checked_option(Reason, reason).value if reason else None
        if helpful not in (True, False):
            raise HowcomeError(f"Say whether the answer helped with True or False, not {helpful!r}.")
        if helpful and reason:
            raise HowcomeError(f'"{reason}" is a reason why an answer didn\'t help. Leave it out if the answer helped.')
        with self._database.write(lock=user) as connection:
            answer = find_answer(connection, answer_id, user)
            earlier = connection.execute(select(ratings).filter_by(answer_id=answer_id)).first()
            if earlier and (earlier.helpful, earlier.reason) == (helpful, reason):
                return records.load_profile(connection, user)
            if earlier:
                keep_for_its_study(connection, earlier)
            row = {"answer_id": answer_id, "user": user, "helpful": helpful, "reason": reason}
            connection.execute(self._database.upsert(ratings), row)
            profile = records.load_profile(connection, user)
            return self._learn(connection, profile, reaction_to(helpful, reason), answer, replaces=earlier is not None)

    def notice(self, user: str, signal: str, answer_id: str | None = None) -> Profile:
        """Learns from what the reader did after an answer, or with no `answer_id`, at their present setting."""
        user, signal = checked_name(user), checked_option(Signal, signal)
        with self._database.write(lock=user) as connection:
            answer = None if answer_id is None else find_answer(connection, answer_id, user)
            profile = records.load_profile(connection, user)
            row = {"answer_id": answer_id, "user": user, "signal": signal.value}
            if answer:
                # Asking about three words of one answer is one piece of evidence.
                connection.execute(signals.delete().filter_by(**row))
            connection.execute(signals.insert(), row | self._setting_of(answer, profile)._asdict())
            return self._learn(connection, profile, signal, answer)

    def learn_terms(self, user: str, terms: Iterable[str]) -> None:
        """Remembers that these terms have been explained."""
        user = checked_name(user)
        if not (terms := list(terms)):
            return
        with self._database.write(lock=user, flush=False) as connection:
            profile = records.load_profile(connection, user)
            known = tuple(dict.fromkeys((*terms, *profile.known_terms)))[:TERMS_REMEMBERED]
            self._save(connection, replace(profile, known_terms=known))

    def export(self, user: str) -> dict[str, Any]:
        return {"user": checked_name(user), **personal_data.export(self._database, user)}

    def erase(self, user: str) -> int:
        """Deletes all that is held on the user but their access, and returns how many records that was."""
        return personal_data.erase(self._database, user)

    def _learn(
        self,
        connection: Connection,
        profile: Profile,
        reaction: Reaction,
        answer: AnswerRecord | None,
        *,
        replaces: bool = False,
    ) -> Profile:
        from howcome.user_profiles.learning import Lesson, learn

        operator = answer.operator if answer else profile.operator
        basis = answer.basis if answer else {}
        lesson = Lesson(
            feedback=Feedback(reaction, self._setting_of(answer, profile)),
            history=records.load_history(connection, profile.user),
            others=records.load_others(connection, profile.user, operator=bool(operator)),
            default=self._default,
            asked=frozenset(part for part, why in basis.items() if why in (Basis.ASKED, Basis.ASSIGNED)),
            has_styles=answer is None or answer.kind == "why",
            replaces_rating=replaces,
        )
        return self._save(connection, replace(learn(profile, lesson), operator=operator))

    def _setting_of(self, answer: AnswerRecord | None, profile: Profile) -> Setting:
        return Setting.of(answer) if answer else profile.setting(self._default)[0]

    def _save(self, connection: Connection, profile: Profile) -> Profile:
        connection.execute(self._database.upsert(profiles), asdict(profile))
        return profile


def _checked_parts(level: int | None, style: str | None, length: str | None) -> dict[str, Any]:
    if not isinstance(level, Integral | None):
        raise HowcomeError(f"A level is a whole number, such as 8, and {level!r} is not.")
    parts = {
        "level": None if level is None else checked_level(int(level)),
        "style": None if style is None else checked_style(style),
        "length": None if length is None else checked_option(Length, length),
    }
    return {part: value for part, value in parts.items() if value is not None}


def _checked_topics(old: Iterable[str], new: Iterable[str]) -> tuple[str, ...]:
    given = [*old, *([new] if isinstance(new, str) else new)]
    if any(len(topic) > LONGEST_TOPIC for topic in given):
        raise HowcomeError(f"An interest or a field may have {LONGEST_TOPIC} characters. Use a word or two.")
    topics = tuple(dict.fromkeys(filter(None, map(folded, given))))
    if len(topics) > MOST_TOPICS:
        raise HowcomeError(f"A profile holds {MOST_TOPICS} interests and {MOST_TOPICS} fields at most. Drop some.")
    return topics


def _blank(names: Collection[str]) -> dict[str, Any]:
    blank = vars(Stated())
    for name in names:
        if name not in blank:
            raise HowcomeError(f'A profile has no "{name}". {suggest(name, blank)}')
    return {name: blank[name] for name in names}
