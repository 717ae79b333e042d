package bank

// Drawing is how a round's message stands.
type Drawing struct {
	// Version rises whenever the message may have fallen behind the round.
	Version int
	// Message is the way to the message, as JSON. It is dropped once the round's end has been shown.
	Message string
	// DrawAt is when the message is next to be drawn. It is zero while the message is known to be current.
	DrawAt Millis
	// Tries counts the attempts, to draw the message or to make a timed move, since one last succeeded.
	Tries int
}

// A Due round needs a timed move or a drawing.
type Due struct {
	Round RoundID
	Guild GuildID
}

// DueRounds returns the rounds, of all servers, that have waited longest for their timed move or their drawing.
func (tx *Tx) DueRounds(limit int) ([]Due, error) {
	return all(tx, func(d *Due) []any { return []any{&d.Round, &d.Guild} }, `SELECT id, guild_id FROM (
		SELECT id, guild_id, wake_at AS due FROM rounds WHERE wake_at > 0 AND wake_at <= $1
		UNION ALL SELECT id, guild_id, draw_at FROM rounds WHERE draw_at > 0 AND draw_at <= $1
	) due ORDER BY due LIMIT $2`, tx.now, limit)
}

// NoteDrawn records that a round's message has been drawn, as of the drawing that
// was read, and by what way it was reached. If that version is still the latest,
// nothing more is due. Otherwise it may have landed on top of a later one. The
// version then rises, which makes any drawing still under way stale too, and unless
// there is one of those to come back to it, the message is due again at redrawAt.
func (tx *Tx) NoteDrawn(id RoundID, drawn Drawing, reached string, redrawAt Millis) {
	const anotherUnderWay = `tries > 0 AND draw_at > 0 AND draw_at <> $4`
	tx.exec(`UPDATE rounds SET step = step + 1, message = CASE WHEN message = '' THEN $3 ELSE message END,
			draw_at = CASE WHEN `+anotherUnderWay+` THEN draw_at ELSE $5 END, tries = CASE WHEN `+anotherUnderWay+` THEN tries ELSE 0 END
		WHERE id = $1 AND step <> $2`, id, drawn.Version, reached, drawn.DrawAt, redrawAt)
	tx.exec(`UPDATE rounds SET draw_at = 0, tries = 0, message = CASE WHEN status <> 'open' THEN '' WHEN message = $3 THEN $4 ELSE message END
		WHERE id = $1 AND step = $2`, id, drawn.Version, drawn.Message, reached)
}

// Postpone puts off whatever is due on a round, for a wait that doubles with each try from first to 64 times that.
func (tx *Tx) Postpone(id RoundID, first Millis) {
	const later = `$2 + CAST($3 AS BIGINT) * (1 << CAST(CASE WHEN tries < 6 THEN tries ELSE 6 END AS INTEGER))`
	tx.exec(`UPDATE rounds SET tries = tries + 1,
		wake_at = CASE WHEN wake_at > 0 AND wake_at <= $2 THEN `+later+` ELSE wake_at END,
		draw_at = CASE WHEN draw_at > 0 AND draw_at <= $2 THEN `+later+` ELSE draw_at END WHERE id = $1`, id, tx.now, first)
}

// Version returns a round's [Drawing.Version].
func (tx *Tx) Version(id RoundID) (int, error) {
	return one(tx, single[int], `SELECT step FROM rounds WHERE id = $1`, id)
}
