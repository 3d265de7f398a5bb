"""What a host can set. Each setting is read from its `FACEUP_` variable, unless it is given."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated, Any, Literal

import limits
from pydantic import BeforeValidator, Field, IPvAnyNetwork, PlainValidator, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from faceup.problems import InputError, excerpt


def _rate(text: str) -> limits.RateLimitItem | None:
    if text.lower() == "off":
        return None
    # `parse` would read a 0 as 1, and drop all but the first of several rates.
    if re.search(r"\b0|[,;|]", text):
        raise ValueError("write one rate, such as '60 per minute', or 'off'")
    try:
        return limits.parse(text)
    except ValueError:
        raise ValueError("write a rate such as '60 per minute', or 'off'") from None


def _words(listed: Any) -> Any:
    return listed.replace(",", " ").split() if isinstance(listed, str) else listed


Rate = Annotated[limits.RateLimitItem | None, NoDecode, PlainValidator(_rate)]
"""None is no limit."""


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="FACEUP_", env_ignore_empty=True, frozen=True)

    allowed_hosts: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_words)] = ()
    """Names to answer to, beside localhost and IP addresses."""
    trusted_proxies: Annotated[tuple[IPvAnyNetwork, ...], NoDecode, BeforeValidator(_words)] = ()
    """If none is named, a proxy on this machine."""
    prune_guests: int | None = Field(None, ge=1, le=36_500)
    """Idle days after which a guest is deleted."""
    daily_secret: str = Field("", repr=False)
    """If empty, the database's own."""

    site_name: str = Field("Face Up", min_length=1, max_length=40)
    contact: str = Field("", max_length=200)
    sign_up: Literal["open", "invitation", "closed"] = "open"
    invitation_code: str = Field("", repr=False)
    engine_folder: Path = Path(sys.prefix, "share", "faceup", "engine")
    """Where `scripts/export` installs the coach for browsers."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    metrics: bool = False

    login_limit: Rate = Field("10 per 15 minutes", validate_default=True)
    sign_up_limit: Rate = Field("50 per hour", validate_default=True)
    new_game_limit: Rate = Field("60 per minute", validate_default=True)
    solver_limit: Rate = Field("240 per minute", validate_default=True)
    challenge_limit: Rate = Field("30 per hour", validate_default=True)
    # Two at least, so that one hard position doesn't hold up every other.
    solver_workers: int = Field(max((os.cpu_count() or 1) - 1, 2), ge=1, le=999)
    solver_queue: int = Field(32, ge=0, le=999)


def read_config(**options: Any) -> Config:
    """The settings, or a refusal that names the option or variable at fault."""
    try:
        config = Config(**options)
    except ValidationError as error:
        first = error.errors()[0]
        field = str(first["loc"][0])
        name = "--" + field.replace("_", "-") if field in options else f"FACEUP_{field.upper()}"
        reason = first["msg"].removeprefix("Value error, ").replace("Input", "it")
        raise InputError(
            "bad_setting", name=name, value=excerpt(first["input"]), reason=reason
        ) from None
    if config.sign_up == "invitation" and sum(map(str.isalnum, config.invitation_code)) < 6:
        raise InputError("invitation_code_needed")
    return config
