"""A conversation agent for Home Assistant's voice assistant, on the Wyoming protocol."""

import asyncio
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from importlib.metadata import version

from howcome.app import Assistant
from howcome.bot.turn import ASKED_BACK
from howcome.core.answer import Answer
from howcome.core.audience import Length
from howcome.core.claims.base import all_of
from howcome.core.claims.decision import Reason
from howcome.core.errors import Forbidden, HowcomeError, MissingExtra
from howcome.narration import buttons
from howcome.narration.ear import for_the_ear
from howcome.narration.messages import Message, entry, say
from howcome.narration.planner import WORTH_SAYING
from howcome.store.names import checked_name
from howcome.user_profiles.access import Viewer

try:
    from wyoming.asr import Transcript
    from wyoming.event import Event
    from wyoming.handle import Handled, NotHandled
    from wyoming.info import Attribution, Describe, HandleModel, HandleProgram, Info
    from wyoming.ping import Ping, Pong
    from wyoming.server import AsyncEventHandler
except ModuleNotFoundError:
    raise MissingExtra("Home Assistant's voice assistant", "wyoming") from None

MOST_BYTES = 64_000
SECONDS_A_CONNECTION = 120
"""Home Assistant opens one for each sentence."""

log = logging.getLogger("howcome")


class Agent:
    """Speaks for one member or household. The protocol can't tell who is asking."""

    def __init__(self, assistant: Assistant, user: str) -> None:
        self._assistant, self._user = assistant, checked_name(user)
        self._turn = threading.Lock()
        self._offer: object = None
        """The conversation in which more was just offered."""
        if not self._viewer().cases:
            raise HowcomeError(f'"{user}" may use no model. Run: howcome user add {user} --all-cases MODEL')

    def reply(self, heard: Transcript) -> Handled | NotHandled:
        try:
            with self._turn:
                return self._answer(heard.text, heard.context)
        except HowcomeError as error:
            return NotHandled(for_the_ear(str(error)), heard.context)
        except Exception:
            log.exception("A spoken question got no answer.")
            return NotHandled(_words(say("talk.spoken_failed")), heard.context)

    def _answer(self, text: str, context: dict | None) -> Handled | NotHandled:
        viewer, conversation = self._viewer(), ((context or {}).get("conversation_id"),)
        was_offered, self._offer = self._offer == conversation, None
        kinds = self._kinds(text, viewer) if was_offered else None
        if kinds == {"no"}:
            return Handled(_words(say("talk.spoken_declined")), context)
        if kinds in ({"yes"}, {"okay"}):
            return Handled(self._assistant.ask(replace(buttons.MORE_DETAIL, payload=text), user=viewer).speech, context)
        answer = self._assistant.ask(text, user=viewer, length=Length.SHORT)
        if answer.kind == "out_of_scope":
            return NotHandled(answer.speech, context)
        if _has_more(answer):
            self._offer = conversation
            return Handled(f"{answer.speech} {_words(say('talk.spoken_more'))}", context, continue_conversation=True)
        return Handled(answer.speech, context, continue_conversation=answer.kind == ASKED_BACK)

    def _kinds(self, text: str, viewer: Viewer) -> set[str]:
        """As the words stand. In the conversation, a yes would be taken for praise."""
        model = self._assistant.dialogue.resume(viewer)[0]
        return {ask.kind for ask in self._assistant.parse(text, model=model.card.name).asks}

    def _viewer(self) -> Viewer:
        """Looked up each time, since a member may be made an operator while the server runs."""
        viewer = self._assistant.accounts.viewer(self._user, local=False)
        if viewer.operator:
            raise Forbidden("The voice assistant can't speak for an operator. Name a member or a household.")
        return viewer


def _has_more(answer: Answer) -> bool:
    """Whether a reason that is worth saying was left out."""
    reasons = all_of(Reason, answer.claims) if answer.kind == "why" else []
    least = WORTH_SAYING * max((abs(reason.effect) for reason in reasons), default=0)
    return any(not reason.said and abs(reason.effect) > least for reason in reasons)


def _words(message: Message) -> str:
    """Of one that is the same for every reader."""
    return entry(message.key)["general"]


class _CappedReader(asyncio.StreamReader):
    """The library reads as many bytes as an event's header asks for."""

    async def readexactly(self, n: int) -> bytes:
        if n > MOST_BYTES:
            raise ValueError(f"An event may have {MOST_BYTES:,} bytes.")
        return await super().readexactly(n)


class _Handler(AsyncEventHandler):
    def __init__(self, agent: Agent, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        super().__init__(reader, writer)
        self._agent = agent

    async def handle_event(self, event: Event) -> bool:
        if Describe.is_type(event.type):
            await self.write_event(_info().event())
        elif Ping.is_type(event.type):
            await self.write_event(Pong(Ping.from_event(event).text).event())
        elif Transcript.is_type(event.type):
            if not (isinstance(event.data.get("text"), str) and isinstance(event.data.get("context") or {}, dict)):
                return False
            await self.write_event((await asyncio.to_thread(self._agent.reply, Transcript.from_event(event))).event())
        return True


def _info() -> Info:
    about = {
        "name": "howcome",
        "attribution": Attribution("howcome", ""),
        "installed": True,
        "description": "Answers why a model gave its result",
        "version": version("howcome"),
    }
    return Info(handle=[HandleProgram(**about, models=[HandleModel(**about, languages=["en"])])])  # type: ignore[arg-type]


@contextmanager
def serving(agent: Agent, listener: socket.socket) -> Iterator[None]:
    """In a thread of its own, for as long as the block runs."""
    loop, stop = asyncio.new_event_loop(), asyncio.Event()
    talks: set[asyncio.Task] = set()

    async def talk(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        talks.add(task := asyncio.current_task())  # type: ignore[arg-type]
        # The library raises all of these for an event that is cut off, or is no event.
        with suppress(OSError, EOFError, LookupError, TypeError, AttributeError, asyncio.CancelledError):
            await asyncio.wait_for(_Handler(agent, reader, writer).run(), SECONDS_A_CONNECTION)
        talks.discard(task)

    async def run() -> None:
        server = await loop.create_server(lambda: asyncio.StreamReaderProtocol(_CappedReader(), talk), sock=listener)
        await stop.wait()
        server.close()
        for task in talks:
            task.cancel()
        await asyncio.gather(*talks, loop.shutdown_default_executor())

    thread = threading.Thread(target=loop.run_until_complete, args=(run(),), daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join()
        loop.close()
