"""`howcome reword`"""

import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any

import typer

from howcome.channels.cli.common import open_assistant, working
from howcome.core.errors import HowcomeError, suggest

if TYPE_CHECKING:
    from howcome.core.settings import LanguageModelSettings
    from howcome.kinds.tables.model.model import TableModel

app = typer.Typer()

LONGEST = {"name": 60, "definition": 160, "unit": 20}
SCHEMA = {
    "type": "object",
    "properties": {field: {"type": ["string", "null"], "maxLength": most} for field, most in LONGEST.items()},
    "required": list(LONGEST),
    "additionalProperties": False,
}


@app.command()
def reword(
    context: typer.Context,
    model: Annotated[str, typer.Argument(help="The model whose card to work on.")],
    columns: Annotated[
        list[str] | None, typer.Argument(help="Default: those that have no definition, or only a code for a name.")
    ] = None,
) -> None:
    """Have the language model of config.yml draft words for a card's columns. Only those that you accept are saved."""
    from howcome.models.card_files.yaml_cards import card_text

    assistant = open_assistant(context)
    assistant.viewer().require_operator()
    if (settings := assistant.settings.language_model).url is None:
        raise HowcomeError("No language model is named. Give language_model.url and language_model.name in config.yml.")
    chosen, catalogue, accepted = assistant.table_model(model), assistant.catalogue, 0
    known = chosen.card.columns
    for key in (key for key in columns or () if key not in known):
        raise HowcomeError(f'The model uses no column "{key}". {suggest(key, known)}')
    keys = columns or [key for key, column in known.items() if not (column.readable and column.definition)]
    for key, words in _drafts(settings, chosen, keys):
        if not typer.confirm("Use these words?", default=False):
            continue
        card = catalogue.get(model).card
        reworded = card.columns[key].changed(**words, readable=card.columns[key].readable or "name" in words)
        earlier = catalogue.card_path(model).read_text(encoding="utf-8")
        catalogue.save_card(model, card_text(card.changed(columns=card.columns | {key: reworded}), earlier=earlier))
        accepted += 1
    print(f"Saved new words for {accepted} of {len(keys)} columns.")


def _drafts(
    settings: "LanguageModelSettings", model: "TableModel", keys: list[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each is shown before it is given."""
    from howcome.actions.vocabulary import card_words
    from howcome.channels.terminal.display import printable
    from howcome.language.chat_model import BadReply, ask_for_json

    card = card_words(model)
    table = {name: card.get(name) for name in ("about", "one_row_is", "predicts")} | {"columns": list(card["columns"])}
    for key in keys:
        column, given = model.card.columns[key], {"table": table, "column": {"heading": key, **card["columns"][key]}}
        try:
            with working(f"Drafting words for {printable(key)}"):
                words = _usable(ask_for_json(settings, "column", given, SCHEMA), has_unit=column.kind == "number")
        except BadReply:
            words = {}
        if not (words := {field: new for field, new in words.items() if new != getattr(column, field)}):
            print(f"{printable(key)}: it has no new words.", file=sys.stderr)
            continue
        print(f"\n{printable(key)}")
        for field, new in words.items():
            print(printable(f"  {field}: {new}" + (f"  (now: {old})" if (old := getattr(column, field)) else "")))
        yield key, words


def _usable(reply: dict[str, Any], *, has_unit: bool) -> dict[str, str]:
    texts = {field: " ".join(text.split()) for field in LONGEST if isinstance(text := reply.get(field), str)}
    fits = {field: text for field, text in texts.items() if 0 < len(text) <= LONGEST[field] and text.isprintable()}
    return {field: text for field, text in fits.items() if has_unit or field != "unit"}
