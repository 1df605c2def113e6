"""All that the docs name exists: commands, options, files, pages and headings."""

import re

import pytest
from typer.main import get_command

from howcome.channels.cli.main import app
from tests.docs.pages import FENCE, PAGES, ROOT

HOWCOME = get_command(app)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def options_of(command):
    return {"--help", *(name for param in command.params for name in (*param.opts, *param.secondary_opts))}


def below(command):
    yield command
    for each in getattr(command, "commands", {}).values():
        yield from below(each)


def spans_in(text):
    return re.findall(r"`([^`]+)`", FENCE.sub("", text))


def command_lines(text):
    """The words after each `howcome` that is typed, without quoted text and comments."""
    code = "\n".join(block["code"] for block in FENCE.finditer(text) if block["language"] == "sh")
    for line in [*code.splitlines(), *re.findall(r"^\$ (.*)", text, re.MULTILINE), *spans_in(text)]:
        bare = re.sub(r"\"[^\"]*\"|'[^']*'|#.*", "TEXT", line)
        yield from (words.split() for words in re.findall(r"(?:^|\|) *howcome\s+([^|#]*)", bare))


def unknown_in(words):
    command, options = HOWCOME, options_of(HOWCOME)
    for word in words:
        commands = getattr(command, "commands", {})
        if option := re.match(r"\[?(--[\w-]+)", word):
            hidden = (name for each in commands.values() if each.hidden for name in options_of(each))
            if option[1] not in {*options, *hidden}:
                yield option[1]
        elif word in commands:
            command = commands[word]
            options = options_of(command)
        elif commands and re.fullmatch(r"[a-z-]+", word) and not any(each.hidden for each in commands.values()):
            yield word


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_commands_and_their_options_exist(page):
    text = page.read_text()
    unknown = [word for words in command_lines(text) for word in unknown_in(words)]
    alone = {found[0] for span in spans_in(text) if (found := re.match(r"--[\w-]+(?![\w…-])", span))}
    scripts = "".join(
        path.read_text() for folder in ("benchmarks", "scripts") for path in (ROOT / folder).rglob("*.py")
    )
    known = {*re.findall(r'"(--[\w-]+)"', scripts), *(name for each in below(HOWCOME) for name in options_of(each))}
    assert not [*unknown, *alone - known]


def test_a_wrong_command_or_option_is_noticed():
    page = '`howcome study begin`\n\n```sh\necho "--x" | howcome ask "a --b" --level 3 --port 80\n```\n'
    assert sorted(word for words in command_lines(page) for word in unknown_in(words)) == ["--port", "begin"]


@each_page
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", FENCE.sub("", page.read_text())):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors_in(target), link


@each_page
def test_paths_in_the_project_exist(page):
    layers = "|".join(folder.name for folder in (ROOT / "howcome").iterdir() if (folder / "__init__.py").exists())
    paths = re.findall(
        rf"(?:`|python )((?:howcome|tests|benchmarks|scripts|{layers})/[a-z_./]*)[` \n]", page.read_text()
    )
    assert not [path for path in paths if not ((ROOT / path).exists() or (ROOT / "howcome" / path).exists())]


def test_the_readme_links_to_every_page():
    assert not [page.name for page in PAGES[1:] if f"(docs/{page.name}" not in PAGES[0].read_text()]
