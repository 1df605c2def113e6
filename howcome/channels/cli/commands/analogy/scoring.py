"""Listing, scoring and rating everyday facts."""

from typing import Annotated

import typer

from howcome.channels.cli.commands.analogy.facts import (
    DomainOption,
    LevelOption,
    RelationArgument,
    TabooOption,
    TaskOption,
    database_and_viewer,
    task_of,
)
from howcome.channels.cli.common import JsonOption, UserOption, input_objects, print_json

app = typer.Typer()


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

    shelf = FactLibrary(database_and_viewer(context, None)[0]).current()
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

    database, viewer = database_and_viewer(context, user)
    shelf, own_task = FactLibrary(database).current(), task_of(viewer, model, task)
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
    database, viewer = database_and_viewer(context, user)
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

    for row in Ratings(database_and_viewer(context, user, operator=True)[0]).agreement(merged=merged):
        if as_json:
            print_json(vars(row))
        elif not row.facts:
            print(f"{row.dimension:27}no fact has two ratings")
        else:
            figure = "all ratings are the same" if row.alpha is None else f"{row.alpha:.2f}"
            print(f"{row.dimension:27}{figure}  (facts: {row.facts}, raters: {row.raters})")


def _text(value: object) -> str:
    return "" if value is None else str(value)
