-- The tables of records.sqlite.
--
-- Each "PRAGMA user_version" ends a migration. To change the schema, add statements and the next
-- number at the end of this file. Never edit a migration that has been released.
--
-- A table with the columns "person" and "is_reset" holds personal records. A reset marks its rows,
-- and a restore adds the rows that its primary key says are missing. So such a table should gain
-- rows, and not change them.

CREATE TABLE people (
    id TEXT PRIMARY KEY NOT NULL,
    -- It is empty for somebody whom an earlier release merged, since that kept only the id.
    name TEXT NOT NULL,
    colour TEXT NOT NULL,
    emblem TEXT NOT NULL,
    -- A removed person keeps their row, or their matches would bring them back.
    removed INTEGER NOT NULL DEFAULT 0,
    merged_into TEXT REFERENCES people,
    -- How often a player has changed this person. It tells whether a backup's row is newer.
    revision INTEGER NOT NULL DEFAULT 0
);

-- Every name that a person has had, in the form in which names are compared. The first has place 0.
CREATE TABLE names (
    person TEXT NOT NULL REFERENCES people,
    key TEXT NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (person, key)
);

-- Each id, with the person whom it stands for after all merges.
CREATE VIEW identities AS
WITH RECURSIVE chain (id, person) AS (
    SELECT id, id FROM people WHERE merged_into IS NULL
    UNION
    SELECT people.id, chain.person FROM people JOIN chain ON people.merged_into = chain.id
)
SELECT id, person FROM chain;

-- These three tables are worked out from the match files, and can be made again.

CREATE TABLE matches (
    -- The file's name, as bytes: on Linux it need not be text.
    file BLOB PRIMARY KEY NOT NULL,
    modified INTEGER NOT NULL,
    size INTEGER NOT NULL,
    id TEXT NOT NULL,
    evening TEXT NOT NULL,
    started TEXT NOT NULL CHECK (datetime(started) IS NOT NULL),
    rounds_played INTEGER NOT NULL,
    rounds INTEGER NOT NULL,
    currency TEXT,
    tour TEXT,
    daily TEXT CHECK (daily IS date(daily)),
    deal_typed INTEGER NOT NULL,
    diverged INTEGER NOT NULL,
    decided INTEGER NOT NULL,
    stopped INTEGER NOT NULL,
    resigned INTEGER NOT NULL,
    open_table INTEGER NOT NULL
);
CREATE INDEX matches_by_id ON matches (id);

CREATE TABLE seats (
    file BLOB NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- Whose seat it is. It is NULL for a computer's.
    owner TEXT REFERENCES people,
    -- The id that the file gives. The first release gave none.
    person TEXT,
    name TEXT NOT NULL,
    player TEXT NOT NULL,
    colour TEXT,
    emblem TEXT,
    character TEXT,
    is_mixed INTEGER NOT NULL,
    place INTEGER NOT NULL,
    chips INTEGER NOT NULL,
    net INTEGER NOT NULL,
    carried INTEGER NOT NULL,
    longest_win INTEGER NOT NULL,
    PRIMARY KEY (file, seat)
) WITHOUT ROWID;
CREATE INDEX seats_by_owner ON seats (owner);

CREATE TABLE grades (
    file BLOB NOT NULL,
    seat INTEGER NOT NULL,
    coach_version INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    -- These two are in tile prices.
    given_away REAL NOT NULL,
    at_stake REAL NOT NULL,
    -- The turns of the clear mistakes.
    mistakes TEXT NOT NULL CHECK (json_valid(mistakes)),
    PRIMARY KEY (file, seat),
    FOREIGN KEY (file, seat) REFERENCES seats ON DELETE CASCADE
);

-- Personal records. They outlive the matches that they came from.

CREATE TABLE matches_played (
    person TEXT NOT NULL REFERENCES people,
    match_id TEXT NOT NULL,
    is_reset INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, match_id)
) WITHOUT ROWID;

CREATE TABLE tour_tries (
    person TEXT NOT NULL REFERENCES people,
    match_id TEXT NOT NULL,
    stop TEXT NOT NULL,
    won INTEGER NOT NULL,
    played_well INTEGER NOT NULL,
    feat INTEGER NOT NULL,
    is_reset INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, match_id)
);

-- A try gets a new row with each answer. Of a day's rows, the one that is furthest on counts.
CREATE TABLE daily_tries (
    person TEXT NOT NULL REFERENCES people,
    day TEXT NOT NULL CHECK (day IS date(day)),
    finished INTEGER NOT NULL,
    -- "right", "wrong" or, in an earlier release's daily match, "hinted".
    marks TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(marks)),
    -- The rest is from daily matches: the chips of each round, Master's, and whether it was helped.
    nets TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(nets)),
    par TEXT NOT NULL DEFAULT '[]' CHECK (json_valid(par)),
    helped INTEGER NOT NULL DEFAULT 0,
    is_reset INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, day, marks, nets, finished)
);

-- A mistake that comes back in practice. Of several rows for one, the latest `answered` counts.
CREATE TABLE practice (
    person TEXT NOT NULL REFERENCES people,
    -- A puzzle, as a match file, or else a match's id and a turn.
    position TEXT NOT NULL,
    is_puzzle INTEGER NOT NULL,
    is_learned INTEGER NOT NULL,
    answered TEXT NOT NULL CHECK (answered IS date(answered)),
    due TEXT NOT NULL CHECK (due IS date(due)),
    -- On how many days it has been answered well since it was last missed.
    passed INTEGER NOT NULL,
    is_reset INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, position, answered)
);

CREATE TABLE practice_runs (
    person TEXT NOT NULL REFERENCES people,
    right_in_a_row INTEGER NOT NULL,
    -- The level that earlier releases' drills had reached.
    drill_score INTEGER NOT NULL DEFAULT 0,
    is_reset INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (person, right_in_a_row, drill_score)
);

-- What the first release's review found. Nothing can work it out again.
CREATE TABLE accuracies (
    match_id TEXT NOT NULL,
    name TEXT NOT NULL,
    -- How long the match was then. It may since have been given one more rotation.
    rounds INTEGER NOT NULL,
    accuracy REAL NOT NULL,
    PRIMARY KEY (match_id, name)
);

-- The matches that the lobby may offer to continue, the latest first.
CREATE TABLE bookmarks (place INTEGER PRIMARY KEY, file BLOB NOT NULL);

-- The checksums of the earlier releases' files that have been imported.
CREATE TABLE imports (checksum TEXT PRIMARY KEY NOT NULL);

-- It has a row from the moment that a restore is committed until its files and settings are in place.
CREATE TABLE unfinished_restore (settings TEXT NOT NULL CHECK (json_valid(settings)));

-- The seats that are on somebody's record. Of two copies of a match, the longer counts. Somebody who
-- has two seats in a match, after a merge, counts with the first.
CREATE VIEW record_seats AS
SELECT identities.person, seat, seats.name, place, longest_win, matches.*,
    matches.rowid AS taken_in
FROM identities
JOIN people ON people.id = identities.person
JOIN seats ON owner = identities.id
JOIN matches USING (file)
WHERE NOT (removed OR is_mixed OR deal_typed OR diverged)
    AND NOT EXISTS (
        SELECT 1 FROM matches AS copy
        WHERE copy.id = matches.id
            AND (copy.rounds_played, copy.file) > (matches.rounds_played, matches.file)
            AND NOT (copy.deal_typed OR copy.diverged)
    )
    AND identities.person || ' ' || matches.id NOT IN (
        SELECT who.person || ' ' || match_id
        FROM matches_played JOIN identities AS who ON who.id = matches_played.person
        WHERE is_reset
    )
    AND NOT EXISTS (
        SELECT 1 FROM seats AS earlier JOIN identities AS theirs ON theirs.id = earlier.owner
        WHERE earlier.file = seats.file AND earlier.seat < seats.seat
            AND theirs.person = identities.person
    );

PRAGMA user_version = 1;
