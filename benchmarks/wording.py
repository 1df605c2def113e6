"""The processor time that it takes to turn an answer's claims into its text and speech, on the loan demo."""

import argparse
import tempfile
import time
from statistics import median

from howcome import Assistant
from howcome.actions.reply import Reply
from howcome.bot.composing import Part, compose
from howcome.core.answer import Chart
from howcome.core.audience import Audience, Style
from howcome.kinds.tables.wording import scenes, why
from howcome.narration.speaker import Speaker
from howcome.narration.wording import prediction

QUESTIONS = (
    ("why", "Why was I turned down?", Style.PLAIN, why.why),
    ("why, in concepts", "Why was I turned down?", Style.CONCEPT, why.why),
    ("why, as a scene", "Why was I turned down?", Style.ANALOGY, scenes.scene),
    ("what-if", "What if my debt was 9000?", Style.PLAIN, prediction.what_if),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=200)
    repeats = parser.parse_args().repeats
    with tempfile.TemporaryDirectory() as home:
        assistant = Assistant(home=home)
        model = assistant.catalogue.get("loan")
        for name, question, style, wording in QUESTIONS:
            for level in (4, 9, 14, 17):
                claims = assistant.ask(question, model="loan", user=f"{name} {level}", style=style, level=level).claims
                # With a chart given, none is drawn.
                reply, times = Reply(wording, claims, chart=Chart("", "")), []
                for _ in range(repeats):
                    start = time.thread_time()
                    part = Part(reply, Speaker(model.card, Audience(level, style), own_case=True), explains=True)
                    compose([part], id="", kind=name, model=model, case=None, asks_feedback=False)
                    times.append(1000 * (time.thread_time() - start))
                print(f"{name:18} level {level:2}  {median(times):5.2f} ms")
        assistant.close()


if __name__ == "__main__":
    main()
