"""The tables. A database at version N has had the first N steps applied, so add steps and never edit one."""

APPLICATION_ID = 0x50454757  # "PEGW"

_KEY_OF_SETUP = """printf(
    '%d,%d,%d,%d,%d,%d,%d%s',
    json_extract(setup, '$.rules.pegs'),
    json_extract(setup, '$.rules.colours'),
    json_extract(setup, '$.rules.rows'),
    json_extract(setup, '$.rules.repeats'),
    json_extract(setup, '$.rules.blanks'),
    json_extract(setup, '$.rules.distinct_guesses'),
    json_extract(setup, '$.rules.per_slot'),
    CASE json_extract(setup, '$.marking') WHEN 'devious' THEN ',devious' ELSE '' END
)"""

_EARLIER_ON_ITS_SEED = """SELECT 1 FROM games AS own
    JOIN games AS other ON other.host = own.host AND other.seed = own.seed
    JOIN results AS earlier ON earlier.game = other.id
    WHERE own.id = results.game AND (earlier.finished, earlier.game) < (results.finished, results.game)"""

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
    (
        # Results and seeds were filed under the rules' title, and now go by their key.
        "DROP INDEX results_by_title",
        "ALTER TABLE results RENAME COLUMN title TO key",
        f"UPDATE results SET key = (SELECT {_KEY_OF_SETUP} FROM games WHERE id = game)",
        "CREATE INDEX results_by_key ON results (player, key, assisted, won, guesses)",
        f"UPDATE games SET seed = {_KEY_OF_SETUP} || ':' || json_extract(setup, '$.seed') WHERE seed IS NOT NULL",
        # A game in the assistant that had only reached its last row is not over.
        """UPDATE games SET over = 0 WHERE kind = 'assist' AND over AND (
            SELECT CASE json_extract(move, '$.type')
                WHEN 'amend' THEN json_extract(move, '$.board.rows[#-1][1]')
                    != json_array(json_extract(move, '$.board.rules.pegs'), 0)
                WHEN 'answer' THEN json_extract(move, '$.black') != json_extract(setup, '$.rules.pegs')
            END
            FROM moves WHERE game = id ORDER BY number DESC LIMIT 1
        )""",
    ),
    (
        "ALTER TABLE games ADD COLUMN begun INTEGER NOT NULL DEFAULT 0",
        """UPDATE games SET begun = kind = 'match' OR json_extract(setup, '$.given') < (
            SELECT count(*) FROM moves WHERE game = id AND json_extract(move, '$.type') IN ('guess', 'amend', 'hint')
        )""",
        """CREATE TABLE settings (
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (player, name)
        ) WITHOUT ROWID""",
        """CREATE TABLE lessons (
            player TEXT NOT NULL,
            lesson TEXT NOT NULL,
            PRIMARY KEY (player, lesson)
        ) WITHOUT ROWID""",
        """CREATE TABLE drafts (
            game TEXT NOT NULL REFERENCES games,
            player TEXT NOT NULL,
            draft TEXT NOT NULL,
            PRIMARY KEY (game, player)
        ) WITHOUT ROWID""",
    ),
    (
        "ALTER TABLE results ADD COLUMN habits TEXT",
        """CREATE TABLE lesson_places (
            player TEXT NOT NULL,
            lesson TEXT NOT NULL,
            page INTEGER NOT NULL,
            PRIMARY KEY (player, lesson)
        ) WITHOUT ROWID""",
        """CREATE TABLE drills (
            player TEXT NOT NULL,
            drill TEXT NOT NULL,
            tried INTEGER NOT NULL,
            passed INTEGER NOT NULL,
            PRIMARY KEY (player, drill)
        ) WITHOUT ROWID""",
        """CREATE TABLE positions (
            player TEXT NOT NULL,
            key TEXT NOT NULL,
            card TEXT NOT NULL,
            PRIMARY KEY (player, key)
        ) WITHOUT ROWID""",
        "CREATE INDEX results_by_time ON results (player, assisted, finished)",
        # An import could bring a second game on the same seed, and both counted.
        f"DELETE FROM results WHERE EXISTS ({_EARLIER_ON_ITS_SEED} AND own.kind = 'daily' AND other.kind = 'daily')",
        f"UPDATE results SET assisted = 1 WHERE EXISTS ({_EARLIER_ON_ITS_SEED})",
    ),
    # From this format on, logs may also hold the move "unseat".
    (
        # The kinds of mistake are among the habits. The column now says what made the review, which is not known yet.
        "ALTER TABLE results RENAME COLUMN mistakes TO reviewer",
        "UPDATE results SET reviewer = NULL",
    ),
    # From this format on, logs may also hold the move "redo".
    (
        # It holds rows of other tables as they stand, so a step that changes one of those must empty it.
        """CREATE TABLE bin (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            contents TEXT NOT NULL,
            deleted TEXT NOT NULL,
            PRIMARY KEY (player, game)
        )""",
    ),
)
