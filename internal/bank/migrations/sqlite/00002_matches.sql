-- No statement rewrites a table, so a large ledger costs only one pass over rounds, for the index.

-- +goose Up

-- A number that a game gives its meaning: the one that a member last chose, and the one that a stake is on.
ALTER TABLE members RENAME COLUMN target TO terms;
ALTER TABLE stakes RENAME COLUMN target TO terms;

-- A member's own phrase, with the keys of its sealed secrets, as JSON.
ALTER TABLE members ADD COLUMN seed TEXT NOT NULL DEFAULT '';

-- What a manager did, as JSON. A row of format 1 has it in words instead, in change.
ALTER TABLE house_changes ADD COLUMN facts TEXT NOT NULL DEFAULT '';

-- The seats, moves and deadline, as JSON. In a row of format 1 they are among the keys of state.
ALTER TABLE rounds ADD COLUMN play TEXT NOT NULL DEFAULT '';
-- The way to the round's message, and when that next needs drawing.
ALTER TABLE rounds ADD COLUMN message TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN draw_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN tries BIGINT NOT NULL DEFAULT 0;
CREATE INDEX rounds_to_draw ON rounds (draw_at) WHERE draw_at > 0;

-- +goose StatementBegin
CREATE TRIGGER rounds_close_once BEFORE UPDATE OF status ON rounds WHEN OLD.status <> 'open' AND NEW.status <> OLD.status
BEGIN SELECT RAISE(ABORT, 'a round closes once'); END;
-- +goose StatementEnd

-- Everyone whom a round for several players names, with or without a stake.
CREATE TABLE round_members (
    round_id  BIGINT NOT NULL REFERENCES rounds,
    member_id BIGINT NOT NULL REFERENCES members,
    PRIMARY KEY (round_id, member_id)
);
CREATE INDEX round_members_by_member ON round_members (member_id);

-- What a server has scheduled, as JSON, and when that next needs attention.
ALTER TABLE houses ADD COLUMN calendar TEXT NOT NULL DEFAULT '';
ALTER TABLE houses ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX houses_due ON houses (due_at) WHERE due_at > 0;

-- From season own_from, a league ranks what was won with a player's own chips. One already running keeps its rule for this season.
ALTER TABLE houses ADD COLUMN own_from BIGINT NOT NULL DEFAULT 0;
UPDATE houses SET own_from = season + 1 WHERE league OR season_stake <> 0;
ALTER TABLE accounts ADD COLUMN own BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN own_winnings BIGINT NOT NULL DEFAULT 0;
ALTER TABLE stakes ADD COLUMN own BIGINT NOT NULL DEFAULT 0;

-- An account is unranked if its player was forgotten after the season's first stake was given.
ALTER TABLE houses ADD COLUMN season_began BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tombstones ADD COLUMN forgotten_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN unranked BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX players_lean ON players (lean_until) WHERE lean_until > 0;
