"""The assistant: wires the parts together."""

import getpass
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from ulid import ULID

from howcome.actions.context import Services
from howcome.actions.handling import handling_of
from howcome.bot.dialogue import Dialogue
from howcome.core.answer import Answer, Button
from howcome.core.card import Card
from howcome.core.case import Case, Posting
from howcome.core.errors import HowcomeError
from howcome.core.files import home_folder
from howcome.core.question import DESCRIBED, Change, Question
from howcome.core.question_schema import read_question
from howcome.core.settings import load_settings
from howcome.models.catalogue import Catalogue
from howcome.models.versions.history import Version
from howcome.store.answers import Answers
from howcome.store.database import Database
from howcome.store.posted_cases import UPLOADED, PostedCases
from howcome.store.upkeep import expire
from howcome.user_profiles.access import Accounts, Viewer
from howcome.user_profiles.case_records import CaseRecords
from howcome.user_profiles.profiles import Profiles

if TYPE_CHECKING:
    import pandas as pd

    from howcome.kinds.tables.evidence.many_cases import Reasons
    from howcome.kinds.tables.model.model import TableModel

    CaseOrRow: TypeAlias = str | int | Mapping[str, Any] | pd.Series | pd.DataFrame


class Assistant:
    """Answers questions about models. One instance serves any number of users and threads.

    `user` is a name, by default your login name. A registered member sees only their own cases, and any other name is
    an operator. A channel that has checked a token passes the `Viewer` that it got instead.

    `home` is the folder of models and the database, by default $HOWCOME_HOME, and `config` a file of settings to use in
    place of the config.yml there.
    """

    def __init__(self, *, config: str | Path | None = None, home: str | Path | None = None) -> None:
        self.home = Path(home or home_folder())
        self.settings = load_settings(config, home=self.home)
        self.database = Database(self.settings.database, self.home)
        self._records = CaseRecords(self.database)
        self.catalogue = Catalogue(self.home, self._records)
        self.accounts = Accounts(self.database)
        self.profiles = Profiles(self.database, self.settings.readers)
        self.services = Services(self.settings, self.database, self.catalogue, self.profiles)
        self.dialogue = Dialogue(self.services)

    def add(
        self,
        name: str,
        model: Any,
        data: Any = None,
        *,
        target: Any = None,
        id: str | None = None,
        threshold: float | None = None,
        favourable: object = None,
        lock: Sequence[str] = (),
        concepts: str | Path | None = None,
        predictions: str | None = None,
        dictionary: Any = None,
        query: str | None = None,
        time: str | None = None,
        timezone: str | None = None,
    ) -> Card:
        """Keeps a copy of a fitted model and its table, each given as itself or as its file, and drafts its card.

        `target` is the column of true outcomes, or those outcomes themselves, and `id` the column that names a row.
        `threshold` is the probability from which the second of two classes is chosen, `favourable` the outcome that
        is good news, and `lock` the columns that advice must leave alone. `concepts` is a folder of examples, for a
        model of pictures or texts. `predictions` is the column of results logged in production, which the model must
        reproduce. `dictionary` is a table or its file, with the heading `column` and any of name, description, unit
        and values. Where `data` is a database's URL, `query` is the name of its table, or a SELECT. `time` is the
        column that makes each row a moment, in which case `id` may name its room or meter, and `timezone` the
        household's, by default this machine's.
        """
        added = self.catalogue.add(
            name,
            model,
            data,
            target=target,
            id=id,
            threshold=threshold,
            favourable=favourable,
            lock=lock,
            concepts=concepts,
            predictions=predictions,
            dictionary=dictionary,
            query=query,
            time=time,
            timezone=timezone,
        )
        handling_of(added.kind).on_adding(added)
        return added.card

    def ask(
        self,
        question: str | Button | Question | Mapping[str, Any],
        *,
        user: str | Viewer | None = None,
        model: str | None = None,
        case: "CaseOrRow | None" = None,
        style: str | None = None,
        level: int | None = None,
        length: str | None = None,
        kind: str | None = None,
    ) -> Answer:
        """One turn of the user's conversation. `style`, `level` and `length` hold for this answer alone.

        `question` is words, one of the last answer's buttons, or a Question, which may point back as words do. `case`
        is an id or a row, and becomes the one that "I" and "my" mean. `kind` is for a caller that has already decided
        which kind of question this is.
        """
        if not isinstance(question, str | Button):
            question = read_question(question, pointers=True)
        viewer = self.viewer(user)
        in_view = None if case is None else self._case(case, model, viewer)
        expire(self.database, self.settings.retention, self.home)
        return self.dialogue.respond(
            question, viewer, model=model, case=in_view, style=style, level=level, length=length, kind=kind
        )

    def query(
        self,
        question: Question | Mapping[str, Any] | str,
        *,
        model: str | None = None,
        case: "CaseOrRow | None" = None,
        user: str | Viewer | None = None,
        style: str | None = None,
        level: int | None = None,
    ) -> Answer:
        """The answer to a Question, given as itself, a dict or JSON, outside any conversation. Nothing is stored.

        `case` is an id or a row, for a Question that has none. `user` decides what may be seen and, unless `style` and
        `level` say otherwise, how it is put. A Question that doesn't fit raises a `HowcomeError` that names the field.
        """
        whole, viewer = read_question(question), self.viewer(user)
        if case is not None:
            if whole.has_case:
                raise HowcomeError("The Question has a case already. Give it there or as `case`, but not both.")
            given = self._case(case, model, viewer)
            whole = replace(whole, case=given) if isinstance(given, str) else replace(whole, described=given)
        return self.dialogue.query(whole, viewer, model=model, style=style, level=level)

    def explain(
        self,
        model: str,
        rows: "pd.DataFrame | None" = None,
        *,
        outcome: object = None,
        user: str | Viewer | None = None,
    ) -> "Reasons":
        """Each column's Shapley value for many cases: the figures behind "why?", with `to_frame()` and `to_shap()`.

        `rows` are new ones with the model's columns, and with None the model's whole table is explained. The effects
        are on the chance of `outcome`: by default the second of two classes, each case's own result among more, or a
        regressor's estimate. `user` must be one who may see all of the model's cases.
        """
        from howcome.kinds.tables.actions.fit import Fit
        from howcome.kinds.tables.evidence.many_cases import explain_rows

        self.viewer(user).require_all(model)
        in_use = self.table_model(model)
        towards = None if outcome is None else Fit(in_use, sees_all=True).outcome(outcome, "outcome")
        return explain_rows(in_use, rows, towards)

    def table_model(self, name: str) -> "TableModel":
        """The model called `name`, which must be one of a table and still give what it gave when it was added."""
        model = self.catalogue.get(name)
        if model.kind != "table":
            raise HowcomeError(f'"{name}" is not a model of a table. Name one that is.')
        model.check_unchanged()
        return cast("TableModel", model)

    def _case(self, case: "CaseOrRow", model: str | None, viewer: Viewer) -> str | tuple[Change, ...]:
        """An id, or a row's values. A row that is one of the table's own keeps its id."""
        if isinstance(case, str | int):
            return str(case)
        import pandas as pd

        if isinstance(case, pd.DataFrame):
            if len(case) != 1:
                raise HowcomeError(f"A case is one row, and this has {len(case):,}. Pick one, or use `explain`.")
            id, values = str(case.index[0]), case.to_dict("records")[0]
        elif isinstance(case, pd.Series | Mapping):
            id, values = str(case.name if isinstance(case, pd.Series) else DESCRIBED), dict(case)
        else:
            return str(case)
        in_use = self.table_model(self.dialogue.resume(viewer, model)[0].card.name)
        id = str(values.get(in_use.card.id_column, id))
        row = in_use.new_case(id, {str(name): value for name, value in values.items()})
        is_known = viewer.may_see(in_use.card.name, id) and in_use.has_case(id)
        if is_known and self.services.find_case(viewer, in_use, id).values == row.values:
            return id
        return tuple(Change(name, "set", value) for name, value in row.values.items())

    def rate(self, answer_id: str, *, helpful: bool, reason: str | None = None, user: str | None = None) -> None:
        """Records whether the answer with this `Answer.id` helped, which tunes later answers to its reader.

        `reason` says why not, such as too_hard or too_long. Given `user`, an answer that was someone else's is refused.
        """
        self.profiles.rate(answer_id, user or Answers(self.database).get(answer_id).user, helpful, reason)

    def post_case(
        self,
        model: str,
        id: str | int | None,
        values: Mapping[str, Any],
        *,
        logged: object = None,
        owner: str | None = None,
    ) -> Case:
        """Keeps a case that was decided after the model was added, so that it can be explained at once.

        `logged` is the decision that was recorded at the time, and `owner` a member who may then ask about the case.
        A model of times needs no `id`, and a reading with no time among its `values` is from now.
        """
        return self.post_cases(model, [Posting(None if id is None else str(id), values, logged, owner)])[0]

    def post_cases(
        self,
        model: str,
        rows: "pd.DataFrame | Iterable[Mapping[str, Any] | Posting]",
        *,
        predictions: str | None = None,
    ) -> list[Case]:
        """Keeps many cases, or none if one is at fault. They join counts, lists and times at once.

        `rows` are a DataFrame or dicts, with the columns of the model's table. `predictions` is the column of the
        decisions that were recorded.
        """
        in_use = self.catalogue.get(model)
        in_use.check_unchanged()
        if not (isinstance(rows, list) and all(isinstance(row, Posting) for row in rows)):
            from howcome.kinds.tables.model.posting import postings_in

            rows = postings_in(rows, self.table_model(model), predictions)
        return self._records.post(in_use, rows)

    def delete_case(self, model: str, id: str | int) -> None:
        """Deletes a case that was posted or uploaded, with its grants, its disputes and the answers about it."""
        self._records.delete_posted(self.catalogue.get(model), str(id))

    def versions(self, model: str) -> list[Version]:
        """The model's versions, oldest first. A Question takes one's `number` or `id` as its `version`."""
        return self.catalogue.kept(model)

    def restore(self, model: str, version: str | int) -> Version:
        """Puts a `version` back in use, by its number or id or as "previous", with the card that it had."""
        return self.catalogue.restore(model, version)

    def remove(self, model: str, *, version: str | int | None = None) -> None:
        """Deletes every version of a model, with its card, cases, grants, disputes, answers and ratings.

        Given a `version` that is not in use, it deletes only that one, with its table.
        """
        if version is None:
            self.catalogue.remove(model)
        else:
            self.catalogue.remove_version(model, version)

    def upload(self, model: str, values: Mapping[str, Any], *, user: str | Viewer | None = None) -> Case:
        """Keeps a case of the user's own, such as a picture, until they ask to be forgotten."""
        viewer = self.viewer(user)
        viewer.require_model(model)
        # The id is never the caller's to choose, or one member could replace another's case.
        case = self.catalogue.get(model).new_case(f"{UPLOADED}{ULID()}", values, None)
        PostedCases(self.database).put(model, case, uploader=viewer.name)
        if not viewer.operator:
            self.accounts.grant(viewer.name, [(model, case.id)])
        return case

    def set_profile(
        self,
        user: str,
        *,
        level: int | None = None,
        style: str | None = None,
        length: str | None = None,
        interests: Iterable[str] | None = None,
        knows: Iterable[str] | None = None,
    ) -> None:
        """States what suits a reader. Whatever is left out stays as it is.

        `level` is years of schooling from 1 to 18, and `style` is plain, concept or analogy. `length` is how much to
        say, `interests` what analogies may draw on, and `knows` the fields whose terms need no explaining.
        """
        self.profiles.state(user, level=level, style=style, length=length, interests=interests, knows=knows)

    def choose(self, candidates: Sequence[str], *, user: str | Viewer | None = None) -> str:
        """Of any assistant's candidate answers, the most informative one that this reader can grasp."""
        from howcome.narration.choice import choose

        viewer = self.viewer(user)
        return choose(candidates, self.profiles.choose(viewer.name, operator=viewer.operator).audience)

    def parse(self, question: str, *, model: str) -> Question:
        """What the words ask of `model`, as a Question. Nothing is answered or stored."""
        return self.dialogue.parser_for(self.catalogue.get(model)).parse(question)

    def viewer(self, user: str | Viewer | None = None) -> Viewer:
        """What the user may see."""
        return user if isinstance(user, Viewer) else self.accounts.viewer(user or getpass.getuser(), local=True)

    def close(self) -> None:
        """Closes the database's connections."""
        self.database.close()
