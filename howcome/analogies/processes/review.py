"""Candidates that wait for people's votes, in a JSON-lines file that several reviewers can share."""

import json
import random
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock

from howcome.analogies.processes.candidates import Candidate
from howcome.core.errors import HowcomeError, NotFound
from howcome.core.files import read_text, validated


class Queue:
    def __init__(self, path: Path) -> None:
        self.path = path

    def read(self) -> dict[str, Candidate]:
        candidates: dict[str, Candidate] = {}
        for number, line in enumerate(read_text(self.path).split("\n"), start=1):
            if line.strip():
                try:
                    content = json.loads(line)
                except (ValueError, RecursionError):
                    raise HowcomeError(f"Line {number} of {self.path} is not JSON. Fix or delete it.") from None
                candidate = validated(Candidate, content, source=f"Line {number} of {self.path}")
                earlier = candidates.get(candidate.id, candidate)
                candidates[candidate.id] = _with_votes(earlier, candidate.votes)
        return candidates

    def add(self, candidates: Iterable[Candidate]) -> int:
        """Returns how many were new. Those already there keep their votes."""
        arriving = {candidate.id: candidate for candidate in candidates}
        with self._editing() as queued:
            new = {key: candidate for key, candidate in arriving.items() if key not in queued}
            queued |= new
        return len(new)

    def waiting_for(self, reviewer: str) -> list[Candidate]:
        return [candidate for candidate in self.read().values() if reviewer not in candidate.votes]

    def vote(self, candidate_id: str, reviewer: str, *, analogous: bool) -> None:
        with self._editing() as queued:
            if candidate_id not in queued:
                raise NotFound(f'{self.path} has no candidate "{candidate_id}". Use an "id" from that file.')
            queued[candidate_id] = _with_votes(queued[candidate_id], {reviewer: analogous})

    @contextmanager
    def _editing(self) -> Iterator[dict[str, Candidate]]:
        try:
            with FileLock(f"{self.path}.lock"):
                queued = self.read() if self.path.exists() else {}
                yield queued
                unfinished = Path(f"{self.path}.new")
                lines = (json.dumps(candidate.to_dict(), ensure_ascii=False) + "\n" for candidate in queued.values())
                unfinished.write_text("".join(lines), encoding="utf-8", errors="backslashreplace")
                unfinished.replace(self.path)
        except OSError as error:
            raise HowcomeError(f"{self.path} can't be written ({error.strerror}). Check the folder.") from error


def data_set(candidates: list[Candidate]) -> list[dict[str, str | None]]:
    """Rows in ProPara-Logy's columns. The easy negative is the target of another source, where there is one."""
    chooser = random.Random(0)
    rows = []
    for candidate in candidates:
        drawn = chooser.sample(candidates, min(len(candidates), 100))
        unrelated = (other.target for other in drawn if _subject(other) != _subject(candidate))
        rows.append(
            {
                "source_subject": _subject(candidate),
                "target_subject": candidate.target_subject,
                "target_domain": candidate.domain,
                "source_paragraph": candidate.source,
                "target_paragraph": candidate.target,
                "distractor_target_paragraph": candidate.distractor,
                "random_target_paragraph": next(unrelated, None),
                "written_by": candidate.written_by,
            }
        )
    return rows


def _subject(candidate: Candidate) -> str:
    return candidate.source_subject or candidate.source


def _with_votes(candidate: Candidate, votes: dict[str, bool]) -> Candidate:
    return candidate.model_copy(update={"votes": candidate.votes | votes})
