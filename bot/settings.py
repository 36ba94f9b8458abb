"""What a host can set: by argument, in the environment or in a `.env` file."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def default_database() -> Path:
    return user_data_path("turnpost", appauthor=False) / "turnpost.db"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TURNPOST_",
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        populate_by_name=True,
    )

    token: SecretStr | None = Field(default=None, validation_alias="DISCORD_TOKEN")
    database: Path = Field(default_factory=default_database)
    packs: Path | None = None
    """A folder of an owner's corrected packs. New games use it; running ones keep what they began with."""

    backups: Path | None = None
    """By default, `backups` beside the database."""
    backup_hours: int = Field(default=24, ge=0)
    """0 turns the schedule off."""
    backup_days: int = Field(default=14, ge=1)
    commands_a_minute: int = Field(default=120, ge=1)
    contact: str = Field(default="", max_length=200)
    """How `/privacy` tells players to reach the host."""
    draw_workers: int = Field(default=1, ge=0, le=32)
    """Processes that draw, under `turnpost run`. With 0, the bot's own threads do."""
    emojis: bool = True
    """Whether the games' icons are uploaded as the application's emojis. Without them, words are used."""
    log_format: Literal["auto", "json", "text"] = "auto"
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    lookup_model: Path | None = None
    """The folder of the look-ups' sentence model. By default, `lookup-model` beside the database."""
    monitor_host: str = "127.0.0.1"
    monitor_port: int | None = Field(default=None, ge=1, le=65535)
    """`/health` and `/metrics` are served only if this is set."""
    servers: Annotated[tuple[int, ...], NoDecode] = ()
    """The ids of the only servers in which the bot may be used. With none, any."""
    shards: int | None = Field(default=None, ge=1)
    """By default, as many as Discord recommends."""

    @property
    def lookup_model_folder(self) -> Path:
        return self.lookup_model or self.database.parent / "lookup-model"

    @field_validator("log_format", "log_level", mode="before")
    @classmethod
    def _any_case(cls, word: object) -> object:
        return word.strip().lower() if isinstance(word, str) else word

    @field_validator("servers", mode="before")
    @classmethod
    def _split_ids(cls, ids: object) -> object:
        if not isinstance(ids, str):
            return ids
        words = ids.replace(",", " ").split()
        if not words or not all(word.isascii() and word.isdecimal() for word in words):
            raise ValueError("it must be servers' ids, with commas between them")
        return words

    @field_validator("database", "packs", "backups", "lookup_model")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        try:
            return path and path.expanduser()
        except RuntimeError:
            raise ValueError("its ~ names no home folder; write the path in full") from None
