"""What a host can set, in the environment or in `.env`. `.env.example` describes each setting."""

from typing import Annotated, Self

from pydantic import Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.app import DEFAULT_DATABASE_URL


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    database_url: SecretStr = SecretStr(DEFAULT_DATABASE_URL)
    commands_in_10_seconds: int = Field(30, ge=0)
    log_level: str = Field("INFO", pattern="(?i)^(debug|info|warning|error)$")
    shard_count: int | None = Field(None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @model_validator(mode="after")
    def _shards_agree(self) -> Self:
        if self.shard_ids and not all(0 <= shard < (self.shard_count or 0) for shard in self.shard_ids):
            raise ValueError("SHARD_IDS needs SHARD_COUNT, and each must be from 0 to one less than it")
        return self
