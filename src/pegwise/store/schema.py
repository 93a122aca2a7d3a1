"""The tables. A database at version N has had the first N steps applied, so add steps and never edit one."""

APPLICATION_ID = 0x50454757  # "PEGW"

STEPS = (
    (
        """CREATE TABLE games (
            id TEXT PRIMARY KEY,
            host TEXT NOT NULL,
            guest TEXT,
            invite TEXT UNIQUE,
            kind TEXT NOT NULL,
            setup TEXT NOT NULL,
            seed TEXT,
            started TEXT NOT NULL,
            touched TEXT NOT NULL,
            over INTEGER NOT NULL
        )""",
        "CREATE INDEX games_by_host ON games (host, kind, touched)",
        "CREATE INDEX games_by_guest ON games (guest, kind, touched) WHERE guest IS NOT NULL",
        "CREATE INDEX games_by_seed ON games (host, seed) WHERE seed IS NOT NULL",
        """CREATE TABLE moves (
            game TEXT NOT NULL REFERENCES games,
            number INTEGER NOT NULL,
            move TEXT NOT NULL,
            PRIMARY KEY (game, number)
        ) WITHOUT ROWID""",
        """CREATE TABLE results (
            game TEXT PRIMARY KEY REFERENCES games,
            player TEXT NOT NULL,
            title TEXT NOT NULL,
            assisted INTEGER NOT NULL,
            won INTEGER NOT NULL,
            guesses INTEGER NOT NULL,
            finished TEXT NOT NULL,
            cost REAL,
            mistakes TEXT
        )""",
        "CREATE INDEX results_by_title ON results (player, title, assisted, won, guesses)",
    ),
)
