"""A tracker store that keeps the course of a conversation and not its words. It runs in Rasa's environment."""

import json
from typing import Any

from rasa.core.tracker_store import InMemoryTrackerStore
from rasa.shared.core.trackers import DialogueStateTracker

Event = dict[str, Any]


class Wordless(InMemoryTrackerStore):
    """Holds the latest session alone. A message stays whole until one of howcome's actions has read its ticket."""

    async def save(self, tracker: DialogueStateTracker) -> None:
        await self.stream_events(tracker)
        events = [event.as_dict() for event in tracker.events]
        events = events[_last_action(events, "action_session_start") :]
        answered = _last_action(events, "action_howcome_")
        kept = [_wordless(event, answered=place < answered) for place, event in enumerate(events)]
        self.store[tracker.sender_id] = json.dumps({"name": tracker.sender_id, "events": kept})


def _last_action(events: list[Event], prefix: str) -> int:
    named = (event["event"] == "action" and str(event["name"]).startswith(prefix) for event in events)
    return max((place for place, found in enumerate(named) if found), default=0)


def _wordless(event: Event, *, answered: bool) -> Event:
    if event["event"] == "bot":
        return event | {"text": "", "data": {}, "metadata": {}}
    if event["event"] == "user" and answered:
        understood = {part: event["parse_data"][part] for part in ("intent", "entities")}
        return event | {"text": "", "parse_data": understood, "metadata": {}}
    return event
