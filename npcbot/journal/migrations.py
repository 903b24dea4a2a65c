"""The journal's schema. A file's `user_version` is how many of these it has had. Only ever append to the list."""

MIGRATIONS = [
    """
    CREATE TABLE events (
        id INTEGER PRIMARY KEY,
        at TEXT NOT NULL,
        run TEXT NOT NULL,
        kind TEXT NOT NULL,
        player TEXT,
        data TEXT NOT NULL
    );
    CREATE INDEX events_by_kind ON events (kind, player, id);
    """,
    """
    ALTER TABLE events ADD COLUMN scope TEXT;
    CREATE INDEX events_by_scope ON events (scope, kind, id);
    """,
]
