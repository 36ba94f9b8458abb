"""What a host can set: by argument, in the environment or in a `.env` file."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict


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

    @field_validator("database", "packs")
    @classmethod
    def _expand_home(cls, path: Path | None) -> Path | None:
        return path and path.expanduser()
