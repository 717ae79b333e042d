-- The twin of the SQLite migration, which has the comments.

-- +goose Up

ALTER TABLE members RENAME COLUMN target TO terms;
ALTER TABLE stakes RENAME COLUMN target TO terms;

ALTER TABLE members ADD COLUMN seed TEXT NOT NULL DEFAULT '';

ALTER TABLE house_changes ADD COLUMN facts TEXT NOT NULL DEFAULT '';

ALTER TABLE rounds ADD COLUMN play TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN message TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN draw_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD COLUMN tries BIGINT NOT NULL DEFAULT 0;
CREATE INDEX rounds_to_draw ON rounds (draw_at) WHERE draw_at > 0;

-- +goose StatementBegin
CREATE FUNCTION refuse_second_close() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN RAISE EXCEPTION 'a round closes once'; END;
$$;
-- +goose StatementEnd
CREATE TRIGGER rounds_close_once BEFORE UPDATE OF status ON rounds
FOR EACH ROW WHEN (OLD.status <> 'open' AND NEW.status <> OLD.status) EXECUTE FUNCTION refuse_second_close();

CREATE TABLE round_members (
    round_id  BIGINT NOT NULL REFERENCES rounds,
    member_id BIGINT NOT NULL REFERENCES members,
    PRIMARY KEY (round_id, member_id)
);
CREATE INDEX round_members_by_member ON round_members (member_id);

ALTER TABLE houses ADD COLUMN calendar TEXT NOT NULL DEFAULT '';
ALTER TABLE houses ADD COLUMN due_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX houses_due ON houses (due_at) WHERE due_at > 0;

ALTER TABLE houses ADD COLUMN own_from BIGINT NOT NULL DEFAULT 0;
UPDATE houses SET own_from = season + 1 WHERE league OR season_stake <> 0;
ALTER TABLE accounts ADD COLUMN own BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN own_winnings BIGINT NOT NULL DEFAULT 0;
ALTER TABLE stakes ADD COLUMN own BIGINT NOT NULL DEFAULT 0;

ALTER TABLE houses ADD COLUMN season_began BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tombstones ADD COLUMN forgotten_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE accounts ADD COLUMN unranked BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX players_lean ON players (lean_until) WHERE lean_until > 0;
