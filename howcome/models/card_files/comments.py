"""Carries people's comments over from one YAML text to a new one."""

from collections import defaultdict
from collections.abc import Iterator

import yaml

from howcome.core.card import spelling
from howcome.core.files import SAFE_LOADER
from howcome.core.typed_yaml import unpasted

Path = tuple[str, ...]


def with_comments(text: str, earlier: str) -> str:
    """Each comment stays with its key. Where that has gone, it goes above the key that held it, or to the end."""
    if "#" not in earlier:
        return text
    earlier = unpasted(earlier)
    lines, places, ends = text.split("\n"), dict(_keys(text)), _line_ends(text)
    old_keys, above = list(_keys(earlier)), defaultdict[int, list[str]](list)
    for number, comment, trails in _comments(earlier):
        on_its_line = [path for path, at in old_keys if at <= number][-1:] if trails else []
        path = next(iter(on_its_line or [path for path, at in old_keys if at > number]), ())
        at = next((places[path[:end]] for end in range(len(path), 0, -1) if path[:end] in places), len(lines) - 1)
        if trails and path in places and ends.get(at) == len(lines[at]):
            lines[at] += f"  {comment}"
        else:
            above[at].append(" " * (len(lines[at]) - len(lines[at].lstrip())) + comment)
    return "\n".join(line for at, own in enumerate(lines) for line in (*above[at], own))


def _keys(text: str) -> Iterator[tuple[Path, int]]:
    """Each key that starts a line, with that line's number."""

    def within(node: yaml.Node | None, path: Path) -> Iterator[tuple[Path, int]]:
        if isinstance(node, yaml.MappingNode) and not node.flow_style:
            for key, value in node.value:
                yield (own := (*path, spelling(key.value).replace(" ", "_"))), key.start_mark.line
                yield from within(value, own)

    return within(yaml.compose(text, Loader=SAFE_LOADER), ())


def _line_ends(text: str) -> dict[int, int | None]:
    """Where the content of each line ends. None where a value goes on in the next."""
    ends: dict[int, int | None] = {}
    for token in yaml.scan(text, Loader=SAFE_LOADER):
        start, end = token.start_mark, token.end_mark
        if start and end and (start.line, start.column) != (end.line, end.column):
            ends |= dict.fromkeys(range(start.line, end.line)) | {end.line: end.column}
    return ends


def _comments(text: str) -> Iterator[tuple[int, str, bool]]:
    """Each with its line's number, and whether it trails something on that line."""
    ends = _line_ends(text)
    for number, line in enumerate(text.split("\n")):
        if (end := ends.get(number, 0)) is not None and (rest := line[end:].strip()).startswith("#"):
            yield number, rest, end > 0
