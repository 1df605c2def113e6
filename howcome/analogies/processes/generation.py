"""Candidates written by a language model. Separate prompts find the subject and write the steps."""

import re

from howcome.analogies.processes.candidates import Candidate
from howcome.analogies.processes.steps import steps_of
from howcome.core.errors import HowcomeError, MissingExtra

SUBJECT_PROMPT = "{source}\n\nName one everyday process from {domain} that works in the same way. Give only its name."
STEP_PROMPT = (
    "We are describing {subject}, step by step.{so_far}\n\n"
    'Write the next step of {subject} in one sentence. It should play the same part as "{step}".'
)
MOST_TOKENS = 48


class Writer:
    """Any transformers model that writes text, by its name on Hugging Face or its folder."""

    def __init__(self, name: str, *, seed: int = 0) -> None:
        try:
            import torch
            import transformers
        except ImportError:
            raise MissingExtra("Writing analogies with a model", "deep") from None
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self.name = name
        try:
            config = transformers.AutoConfig.from_pretrained(name, trust_remote_code=False)
            kind = (
                transformers.AutoModelForSeq2SeqLM if config.is_encoder_decoder else transformers.AutoModelForCausalLM
            )
            self._model = kind.from_pretrained(name, trust_remote_code=False)
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        except (OSError, ValueError) as error:
            raise HowcomeError(
                f'"{name}" could not be loaded as a model that writes text ({type(error).__name__}). '
                "Give a folder, or a name on Hugging Face such as google/flan-t5-base."
            ) from error
        torch.manual_seed(seed)

    def candidate(self, source: str, domain: str, source_subject: str | None = None) -> Candidate:
        """Written one step at a time, since small models can't keep a whole paragraph parallel."""
        steps = steps_of(source, "source")
        subject = self._sentence(SUBJECT_PROMPT.format(source=source, domain=domain))
        target = ""
        for step in steps:
            if written := self._sentence(STEP_PROMPT.format(subject=subject, so_far=target, step=step)):
                target += f" {written[0].upper()}{written[1:]}."
        return Candidate(
            source=source,
            target=target.strip(),
            source_subject=source_subject,
            target_subject=subject,
            domain=domain,
            written_by=self.name,
        )

    def _sentence(self, prompt: str) -> str:
        if self._tokenizer.chat_template:
            chat = [{"role": "user", "content": prompt}]
            inputs = self._tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt")
        else:
            room = self._tokenizer.model_max_length - MOST_TOKENS
            self._tokenizer.truncation_side = "left"
            inputs = self._tokenizer(prompt, return_tensors="pt", truncation=True, max_length=min(room, 4096))
        tokens = self._model.generate(**inputs, max_new_tokens=MOST_TOKENS, do_sample=True, temperature=0.7)[0]
        if not self._model.config.is_encoder_decoder:
            tokens = tokens[inputs["input_ids"].shape[1] :]
        text = self._tokenizer.decode(tokens, skip_special_tokens=True)
        return re.split(r"[.!?](?:\s|$)|\n", text.strip(), maxsplit=1)[0].strip(' "')
