"""Players, games, daily boards and results, in SQLite or PostgreSQL. SQL and migrations only."""

from faceup.site.store.connection.database import Database, Transaction
