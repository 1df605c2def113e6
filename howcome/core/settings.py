"""The assistant's settings. Their defaults stand once, in config.yml."""

from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, HttpUrl, model_validator

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL, Style
from howcome.core.files import PACKAGE, home_folder, read_text, read_yaml, validated
from howcome.core.typed_yaml import MOST_BYTES, parse_typed

# A wheel carries the file inside the package; a checkout has it at the top.
SHIPPED = next(path for folder in (PACKAGE, PACKAGE.parent) if (path := folder / "config.yml").is_file())


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class ReaderSettings(Section):
    level: int = Field(ge=LOWEST_LEVEL, le=HIGHEST_LEVEL)
    style: Style


class VoiceSettings(Section):
    model: str


class ServerSettings(Section):
    host: str
    port: int = Field(ge=0, le=65535)


class RetentionSettings(Section):
    claims: int | None = Field(ge=1, le=36_500)
    answers: int | None = Field(ge=1, le=36_500)


class LanguageModelSettings(Section):
    url: HttpUrl | None
    name: str | None
    seconds: float = Field(gt=0, le=600)

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.url is None) != (self.name is None):
            raise ValueError("give both url and name, or neither")
        if self.url and (self.url.username or self.url.password):
            raise ValueError("keep the key out of the url, and put it in $HOWCOME_LANGUAGE_MODEL_KEY")
        return self


class Settings(Section):
    model: str | None
    database: str | None
    encoder: str
    readers: ReaderSettings
    retention: RetentionSettings
    language_model: LanguageModelSettings
    voice: VoiceSettings
    server: ServerSettings


def load_settings(config: str | Path | None = None, *, home: Path | None = None) -> Settings:
    """The shipped settings, overlaid with `config`, or else with config.yml in the home folder."""
    at_home = (home or home_folder()) / "config.yml"
    source = config or (at_home if at_home.is_file() else None)
    own = parse_typed(Settings, read_text(source, most_bytes=MOST_BYTES), source=source) if source else {}
    return validated(Settings, _overlay(read_yaml(SHIPPED), own), source=source or SHIPPED)


def _overlay(defaults: Any, own: Any) -> Any:
    if not (isinstance(defaults, dict) and isinstance(own, dict)):
        return own
    return defaults | {key: _overlay(defaults.get(key), value) for key, value in own.items()}
