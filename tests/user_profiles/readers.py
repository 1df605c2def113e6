"""A reader who is given answers and reacts to them."""

from uuid import uuid4

from howcome.core.answer import Answer
from howcome.core.settings import ReaderSettings
from howcome.store.answers import Conversations
from howcome.user_profiles.feedback import Setting
from howcome.user_profiles.profiles import Profiles


class Reader:
    def __init__(self, database, name="sam", *, operator=False, level=8, style="plain"):
        self.name, self.operator = name, operator
        self.profiles = Profiles(database, ReaderSettings(level=level, style=style))
        self.conversations = Conversations(database)

    def choice(self, **asked):
        return self.profiles.choose(self.name, operator=self.operator, **asked)

    @property
    def setting(self):
        return Setting.of(self.choice().audience)

    def ask(self, *, kind="why", analogy=None, domain=None, given_style=None, **asked):
        choice = self.choice(**asked)
        answer = Answer(
            id=uuid4().hex,
            kind=kind,
            text="",
            speech="",
            style=given_style or choice.audience.style,
            level=choice.audience.level,
            claims=(),
            model="loan",
            version="1",
            asks_feedback=self.profiles.wants_feedback(self.name, choice),
        )
        self.conversations.save(self.name, {}, choice.record(answer, "Why?", analogy=analogy, domain=domain))
        return answer

    def rate(self, helpful, reason=None, answer=None):
        self.profiles.rate((answer or self.ask()).id, self.name, helpful, reason)
        return self.setting

    def do(self, signal, answer=None):
        self.profiles.notice(self.name, signal, (answer or self.ask()).id)
        return self.setting

    def state(self, **said):
        return self.profiles.state(self.name, **said)
