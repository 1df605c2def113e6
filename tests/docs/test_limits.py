import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
ROWS = dict(re.findall(r"^\| (?!What \|)(.+?) \| (.+) \|$", PAGE, re.MULTILINE))
SCALES = {"kB": 10**3, "MB": 10**6, "million": 10**6, "minutes": 60}

# For each row, the constants behind its numbers, in order. A bare name is in the module before it.
CONSTANTS = {
    "A table": """core.files.MOST_BYTES models.reading.table_limits.MOST_ROWS MOST_COLUMNS MOST_CELLS MOST_SHEET_CELLS
        LONGEST_CELL models.reading.tables.ROWS_SEARCHED""",
    "Its model": "kinds.tables.model.joining.MOST_INPUTS kinds.tables.model.trial.LONGEST_CALL",
    "Posted cases": "kinds.tables.model.posting.MOST_AT_ONCE store.replaced_cases.MOST_KEPT",
    "A card or settings": "core.typed_yaml.MOST_BYTES DEEPEST_NESTING",
    "A network": """kinds.networks.model.bif.MOST_BYTES MOST_NODES MOST_PARENTS MOST_PROBABILITIES
        kinds.networks.model.network.MOST_CELLS""",
    "A picture or text": """kinds.deep.model.pictures.MOST_BYTES MOST_PIXELS MOST_ELONGATED
        kinds.deep.model.folders.LONGEST_TEXT""",
    "Their model": """kinds.deep.model.folders.MOST_CASES kinds.deep.model.intake.MOST_CONCEPTS
        store.posted_cases.MOST_UPLOADS""",
    "A message": """language.parsing.tokens.LONGEST_MESSAGE language.parsing.candidates.MOST_WORDS
        language.parsing.reading.MOST_MENTIONS MOST_CONDITIONS language.parsing.conditions.MOST_GROUPS""",
    "An answer": """bot.turn.MOST_ASKS kinds.tables.actions.lists.MOST_ROWS_SHOWN
        kinds.tables.actions.importance.MOST_TESTED evidence.budget.SECONDS""",
    "A conversation": "bot.narrowing.MOST_GROUPS bot.supposing.MOST_STEPS",
    "A user": "store.names.LONGEST_NAME LONGEST_CASE user_profiles.profiles.MOST_TOPICS LONGEST_TOPIC",
    "A request": """channels.web.limits.MOST_HEADER_BYTES MOST_BYTES MOST_FILE_BYTES channels.wyoming.MOST_BYTES
        channels.rasa.project.howcome_channels.MOST_BYTES""",
    "Requests to one worker": """channels.web.limits.PERSON_A_MINUTE SERVICE_A_MINUTE channels.web.app.TURNS_WAITING
        channels.web.routes.speech.RECORDINGS_WAITING RECORDINGS_AT_ONCE""",
    "A search of cases": "channels.web.case_lists.MOST_TERMS channels.web.case_pages.MOST_POSTED",
    "A recording": """channels.voice.audio.MOST_SECONDS MOST_BYTES channels.voice.microphone.PATIENCE_SECONDS
        LONGEST_SECONDS""",
    "Analogies": "analogies.imports.MOST_BYTES analogies.checks.MOST_CHARACTERS analogies.contributions.MOST_PENDING",
    "A process": "analogies.processes.steps.MOST_CHARACTERS MOST_STEPS",
    "`complexity`": "channels.cli.commands.complexity.LONGEST_TEXT language.complexity.corpus.LARGEST_FILE",
    "`evaluate text`": "evaluation.text.item.LONGEST_TEXT LONGEST_COMPARED MOST_REFERENCES MOST_FACTS MOST_CLAIMS",
    "`evaluate model`": "evaluation.model.report.MOST_CASES",
}


def values_of(names):
    """Read from the source, as some of these modules need an extra or Rasa's environment to be imported."""
    for dotted in names.split():
        *module, name = dotted.split(".")
        if module:
            source = (ROOT / "howcome").joinpath(*module).with_suffix(".py").read_text(encoding="utf-8")
        [value] = re.findall(rf"^{name} = (.+)", source, re.MULTILINE)
        yield ast.literal_eval(value)


@pytest.mark.parametrize("row", ROWS | CONSTANTS)
def test_the_page_states_each_limit_as_the_code_has_it(row):
    stated = re.findall(r"(\d+(?:,\d{3})*) (\w+)", ROWS[row])
    numbers = [int(number.replace(",", "")) * SCALES.get(unit, 1) for number, unit in stated]
    assert numbers == list(values_of(CONSTANTS[row]))
