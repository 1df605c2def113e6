"""`howcome analogy`: everyday facts. The commands for processes are mounted here too."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from howcome.channels.cli import process_commands
from howcome.channels.cli.common import JsonOption, UserOption, input_objects, print_json, settings, working
from howcome.core.errors import HowcomeError

if TYPE_CHECKING:
    from howcome.analogies.contributions import Contribution
    from howcome.analogies.task import Task
    from howcome.store.database import Database
    from howcome.user_profiles.access import Viewer

app = typer.Typer(name="analogy", help="Score, add, review and rate analogies.", no_args_is_help=True)
app.add_typer(process_commands.app)

RelationArgument = Annotated[str | None, typer.Argument(help="One of the six, such as typically_associated.")]
DomainOption = Annotated[str | None, typer.Option(help="A domain, or a topic such as football.")]
LevelOption = Annotated[int | None, typer.Option(help="A school grade from 1 to 18.")]
PluralOption = Annotated[bool | None, typer.Option("--plural/--singular", help="The verb that the source takes.")]
TaskOption = Annotated[str | None, typer.Option("--model", help="A model whose field and words are taboo.")]
TabooOption = Annotated[str, typer.Option("--task", help="The task in words, which are then taboo.")]
Ids = Annotated[list[str], typer.Argument(help="As `review` lists them.")]


def _open(context: typer.Context, user: str | None, *, operator: bool = False) -> tuple["Database", "Viewer"]:
    from getpass import getuser

    from howcome.core.files import home_folder
    from howcome.store.database import Database
    from howcome.user_profiles.access import Accounts

    database = Database(settings(context).database, home_folder())
    context.call_on_close(database.close)
    viewer = Accounts(database).viewer(getuser() if user is None else user, local=True)
    if operator:
        viewer.require_operator()
    return database, viewer


def _task(viewer: "Viewer", model: str | None, words: str) -> "Task":
    from howcome.analogies.task import card_words, task_from

    if model is None:
        return task_from(None, words)
    from howcome.models.catalogue import Catalogue

    viewer.require_model(model)
    card = Catalogue().get(model).card
    return task_from(card.field, f"{card_words(card)}, {words}")


def _show(contribution: "Contribution", as_json: bool) -> None:
    shown = contribution.to_dict()
    if as_json:
        print_json(shown)
        return
    doubts = "".join(f"; doubt: {doubt}" for doubt in contribution.doubts)
    print(f"{shown['id']}  {shown['statement']}")
    print(f"{'':12}{shown['status']}, {shown['domain']}, level {shown['level']}, {shown['origin']}{doubts}")


@app.command("list")
def list_facts(
    context: typer.Context,
    relation: RelationArgument = None,
    domain: DomainOption = None,
    level: LevelOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the facts that readers may be shown, the most helpful first."""
    from howcome.analogies.checks import checked_relation
    from howcome.analogies.domains import checked_topic
    from howcome.analogies.facts import FactLibrary
    from howcome.analogies.templates import statement
    from howcome.core.audience import HIGHEST_LEVEL, checked_level

    shelf = FactLibrary(_open(context, None)[0]).current()
    facts = shelf.of(checked_relation(relation)) if relation else shelf.by_id.values()
    topic = checked_topic(domain) if domain else None
    highest = HIGHEST_LEVEL if level is None else checked_level(level)
    for fact, scores in shelf.rank(fact for fact in facts if fact.level <= highest):
        if topic and not (fact.domain == topic.domain and topic.name in (None, fact.topic)):
            continue
        if as_json:
            print_json(fact.to_dict() | scores.to_dict())
        else:
            print(f"{fact.id}  {statement(fact)}  ({fact.topic}, level {fact.level}, {fact.origin})")


@app.command()
def score(
    context: typer.Context,
    relation: RelationArgument = None,
    source: Annotated[str, typer.Argument()] = "",
    outcome: Annotated[str, typer.Argument()] = "",
    target: Annotated[str | None, typer.Option(help="The relation to explain. Default: the analogy's own.")] = None,
    model: TaskOption = None,
    task: TabooOption = "",
    level: Annotated[int | None, typer.Option(help="The reader's school grade.")] = None,
    rank: Annotated[bool, typer.Option("--rank", help="Print the most helpful first.")] = False,
    user: UserOption = None,
    as_json: JsonOption = False,
) -> None:
    """Score an analogy on nine dimensions. With none, read {"relation", "source", "outcome"} objects, one a line."""
    from howcome.analogies.checks import Draft, checked_relation, fact_from
    from howcome.analogies.facts import FactLibrary
    from howcome.analogies.templates import statement
    from howcome.core.audience import checked_level

    database, viewer = _open(context, user)
    shelf, own_task = FactLibrary(database).current(), _task(viewer, model, task)
    wanted, reader = checked_relation(target) if target else None, None if level is None else checked_level(level)
    slots = {"relation": relation, "source": source, "outcome": outcome}
    drafts = (
        Draft(relation=_text(item["relation"]), source=_text(item["source"]), outcome=_text(item["outcome"]),
              domain=_text(item.get("domain")))
        for item in ([slots] if relation else input_objects(*slots))
    )  # fmt: skip
    facts = (fact_from(draft, origin="scored") for draft in drafts)
    for batch in [facts] if rank else ([fact] for fact in facts):
        for fact, scores in shelf.rank(batch, relation=wanted, task=own_task, level=reader):
            if as_json:
                print_json({name: getattr(fact, name) for name in (*slots, "domain")} | scores.to_dict())
            else:
                print(statement(fact), *(f"  {name:27}{value}" for name, value in scores.to_dict().items()), sep="\n")


def _text(value: object) -> str:
    return "" if value is None else str(value)


@app.command("templates")
def show_templates(
    context: typer.Context,
    relation: RelationArgument = None,
    model: TaskOption = None,
    task: TabooOption = "",
    user: UserOption = None,
) -> None:
    """Show the six templates or, for one of them, domains to try."""
    from howcome.analogies.checks import checked_relation
    from howcome.analogies.templates import hints, templates

    chosen = checked_relation(relation) if relation else None
    for template in templates().values():
        if chosen in (None, template.relation):
            print(f"{template.relation:22}{template.sentence}\n{'':22}{template.rule}")
    if chosen:
        for hint in hints(chosen, _task(_open(context, user)[1], model, task)):
            print(f"{hint.domain:22}{hint.example}\n{'':22}Try: {', '.join(hint.topics)}")


@app.command()
def contribute(
    context: typer.Context,
    relation: Annotated[str, typer.Argument(help="A template, as `templates` lists them.")],
    source: Annotated[str, typer.Argument(help='At most five words, such as "dark clouds".')],
    outcome: Annotated[str, typer.Argument(help='At most five words, such as "rain".')],
    domain: DomainOption = None,
    level: LevelOption = None,
    plural: PluralOption = None,
    model: TaskOption = None,
    task: TabooOption = "",
    user: UserOption = None,
    as_json: JsonOption = False,
) -> None:
    """Offer an analogy. Nobody sees it until an operator approves it."""
    from howcome.analogies.checks import Draft
    from howcome.analogies.contributions import Contributions

    database, viewer = _open(context, user)
    draft = Draft(relation=relation, source=source, outcome=outcome, domain=domain, level=level, plural=plural)
    _show(Contributions(database).add(viewer.name, draft, task=_task(viewer, model, task)), as_json)


@app.command("import")
def import_file(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="A table with relation, source and outcome, or ConceptNet triples.")],
    limit: Annotated[int, typer.Option(min=1, help="The most facts to queue.")] = 1000,
    user: UserOption = None,
) -> None:
    """Check a file's facts, and queue those that pass for review."""
    from howcome.analogies.contributions import Contributions
    from howcome.analogies.imports import import_facts

    with working("Checking facts"):
        report = import_facts(Contributions(_open(context, user, operator=True)[0]), file, limit=limit)
    print(f"Queued {report.queued} for review, {report.doubted} of them with doubts.")
    if report.refused:
        reasons = ", ".join(f"{count} {reason}" for reason, count in report.refused.most_common())
        print(f"Refused {report.refused.total()}: {reasons}.", *report.examples, sep="\n")
    if report.unread:
        print(f"Stopped at the limit of {limit}. Run it again for the next ones.")
    if report.queued:
        print("The checks can't tell what is true: read them with `howcome analogy review`, then approve them.")
    elif set(report.refused) != {"repeat"}:
        raise HowcomeError(f"Nothing in {file} was queued. The reasons are above.")


@app.command()
def review(
    context: typer.Context,
    status: Annotated[str, typer.Option(help="pending, approved or rejected.")] = "pending",
    limit: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1000,
    user: UserOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the added facts that await a decision, oldest first."""
    from howcome.analogies.contributions import Contributions

    listed = Contributions(_open(context, user, operator=True)[0]).listed(status.lower(), limit=limit)
    for contribution in listed:
        _show(contribution, as_json)
    if not (listed or as_json):
        print(f"No analogies are {status}.")


@app.command()
def approve(context: typer.Context, ids: Ids, user: UserOption = None) -> None:
    """Let readers see these facts."""
    _decide(context, ids, user, approve=True)


@app.command()
def reject(context: typer.Context, ids: Ids, user: UserOption = None) -> None:
    """Turn these facts down, or withdraw them."""
    _decide(context, ids, user, approve=False)


def _decide(context: typer.Context, ids: list[str], user: str | None, *, approve: bool) -> None:
    from howcome.analogies.contributions import Contributions

    Contributions(_open(context, user, operator=True)[0]).decide(ids, approve=approve)
    print(f"{'Approved' if approve else 'Rejected'} {len(set(ids))}.")


@app.command()
def amend(
    context: typer.Context,
    fact: Annotated[str, typer.Argument(help="Its id.")],
    relation: str | None = None,
    source: str | None = None,
    outcome: str | None = None,
    domain: DomainOption = None,
    level: LevelOption = None,
    plural: PluralOption = None,
    user: UserOption = None,
) -> None:
    """Correct an added fact. It then awaits approval."""
    from howcome.analogies.contributions import Contributions

    given = {"relation": relation, "source": source, "outcome": outcome, "domain": domain, "level": level}
    changes = {name: value for name, value in (given | {"plural": plural}).items() if value is not None}
    _show(Contributions(_open(context, user, operator=True)[0]).amend(fact, **changes), as_json=False)


@app.command()
def rate(
    context: typer.Context,
    fact: Annotated[str, typer.Argument(help="Its id.")],
    answers: Annotated[list[str] | None, typer.Argument(help="Such as helpfulness=4. With none, list them.")] = None,
    user: UserOption = None,
) -> None:
    """Rate a fact on any of the nine dimensions."""
    from howcome.analogies.quality import SCALES
    from howcome.analogies.ratings import QUESTIONS, Ratings

    if not answers:
        for dimension, question in QUESTIONS.items():
            print(f"{f'{dimension}=' + '|'.join(SCALES[dimension]):38}{question}")
        return
    database, viewer = _open(context, user)
    given = {name: answer for name, _, answer in (pair.partition("=") for pair in answers)}
    Ratings(database).rate(viewer.name, fact, given, operator=viewer.operator)
    print("Saved.")


@app.command()
def agreement(
    context: typer.Context,
    merged: Annotated[bool, typer.Option("--merged", help="Count 1-2, 3 and 4-5 as three answers.")] = False,
    user: UserOption = None,
    as_json: JsonOption = False,
) -> None:
    """Report how far raters agree on each dimension, as Krippendorff's alpha."""
    from howcome.analogies.ratings import Ratings

    for row in Ratings(_open(context, user, operator=True)[0]).agreement(merged=merged):
        if as_json:
            print_json(vars(row))
        elif not row.facts:
            print(f"{row.dimension:27}no fact has two ratings")
        else:
            figure = "all ratings are the same" if row.alpha is None else f"{row.alpha:.2f}"
            print(f"{row.dimension:27}{figure}  (facts: {row.facts}, raters: {row.raters})")
