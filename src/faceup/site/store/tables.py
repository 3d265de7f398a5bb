"""The tables. Times are seconds since 1970, UTC. A change here needs a migration."""

from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

from faceup.site.model.rankings import RESULT_ORDER, SCORE_ORDER
from faceup.site.store.codecs import PlanText, PositionText

# SQLite's batch migrations can only alter constraints that have names.
metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "ix": "ix_%(table_name)s_%(column_0_name)s",
    }
)


def _required(name: str, kind: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, nullable=False, **options)


def _owner(name: str, target: str, **options: Any) -> Column[str]:
    return Column(name, Text, ForeignKey(target, ondelete="CASCADE"), nullable=False, **options)


identity = Table(
    "identity",
    metadata,
    Column("id", Text, primary_key=True),
    Column("daily_secret", Text),
    Column("device_key", Text),  # signs the cookies of browsers that have logged in
)
"""One row, with this database's random name and secrets."""

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("name_key", Text, unique=True),
    Column("password_hash", Text),
    Column("recovery_hash", Text),
    _required("settings", JSON),
    _required("created", Double),
    _required("last_seen", Double),
    _required("suspended", Boolean, server_default=false()),
)

blocked_names = Table("blocked_names", metadata, Column("letters", Text, primary_key=True))

logins = Table(
    "logins",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _owner("player_id", "players.id", index=True),
    _required("renewed", Double),
)
"""A row for each browser's cookie."""

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    _owner("player_id", "players.id"),
    _required("game", Text, key="variant"),
    Column("deal", Text),  # it may exceed 64 bits
    Column("grade", Text),
    _required("created", Double),
    _required("updated", Double),
    Column("began", Double),
    _required("version", Integer),
    _required("length", Integer),
    _required("cursor", Integer),
    _required("moves", Integer),
    _required("cards_left", Integer),
    _required("seconds", Double),
    _required("timed_by_device", Boolean, server_default=false()),
    _required("helped", Boolean),
    Column("plan", PlanText),
    Column("replay_key", Text, unique=True, index=True),
    Column("copy_of", Text),  # not a foreign key: a copy may arrive before its original
    Column("winning_line", Text),
    _required("played_on", Boolean, server_default=false()),
    Column("won_at", Double),
    Column("won_moves", Integer),
    Column("won_seconds", Double),
    Column("won_helped", Boolean),
    Column("won_column_moves", Integer),
    Column("won_par", Integer),
    Column("won_par_proved", Boolean),
    Index("ix_games_latest", "player_id", "updated"),
)

steps = Table(
    "steps",
    metadata,
    _owner("game_id", "games.id", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("action", Text, key="played"),
    _required("followers", Text),
    _required("position", PositionText),
    _required("moves", Integer),
)

batches = Table(
    "batches",
    metadata,
    _owner("game_id", "games.id", primary_key=True),
    Column("version", Integer, primary_key=True),
    _required("actions", Text),
)
"""The actions that brought a game to each version, so that a repeated request is recognised."""

helped_boards = Table(
    "helped_boards",
    metadata,
    _owner("player_id", "players.id", primary_key=True),
    Column("layout", Text, primary_key=True),
    Column("deal", Text),
    _required("since", Double),
)
"""The one record of help. The `helped` of a game, a win and an entry is copied from it."""

contests = Table(
    "contests",
    metadata,
    Column("id", Text, primary_key=True),
    _required("kind", Text),
    _required("opens", Double),
    Column("closes", Double),
    Column("day", Date),
    Column("event_id", Text, index=True),
    Column("title", Text),
    _required("game", Text, key="variant"),
    Column("deal", Text),
    Column("grade", Text),
    Column("position", PositionText),  # for a board with no number
)

entries = Table(
    "entries",
    metadata,
    _owner("contest_id", "contests.id", primary_key=True),
    _owner("player_id", "players.id", primary_key=True, index=True),
    _owner("game_id", "games.id", unique=True),
    Column("nickname", Text),
    _required("joined", Double),
    _required("state", Text),
    # The result, copied from the game so that the ranking can follow one index.
    Column("helped", Boolean),
    Column("moves", Integer),
    Column("seconds", Double),
    Column("won_at", Double),
    Index("ix_entries_ranking", "contest_id", "state", *RESULT_ORDER),
)

scores = Table(
    "scores",
    metadata,
    Column("scoreboard_id", Text, primary_key=True),
    _owner("player_id", "players.id", primary_key=True, index=True),
    _required("minus_points", Integer),  # negated, so that every key of the order rises
    _required("wins", Integer),
    _required("moves", Integer),
    _required("seconds", Double),
    Index("ix_scores_ranking", "scoreboard_id", *SCORE_ORDER),
)
"""Running totals for each week, month and event."""

puzzle_ratings = Table(
    "puzzle_ratings",
    metadata,
    Column("variant", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    _required("rating", Double),
    _required("doubt", Double),
)
"""Only of the puzzles that somebody has tried."""

puzzle_attempts = Table(
    "puzzle_attempts",
    metadata,
    _owner("player_id", "players.id", primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    _required("number", Integer),
    _required("at", Double),
    _required("solved", Boolean),
    _required("puzzle_rating", Double),
    _required("puzzle_doubt", Double),
    _required("rating", Double),
    _required("doubt", Double),
    _required("change", Integer),
    Column("streak", Integer),
)
"""First attempts only."""

mistakes = Table(
    "mistakes",
    metadata,
    _owner("player_id", "players.id", primary_key=True),
    Column("id", Text, primary_key=True),
    _required("position", PositionText),
    _required("played", Text),
    _required("better", Text),
    _required("made", Double),
    Column("due", Double),
    _required("rescues", Integer),
)
