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

// DrawBy notes that the message has fallen behind, and is to be drawn no later than a time.
func (d *Drawing) DrawBy(at Millis) {
	if d.DrawAt == 0 || d.DrawAt > at {
		d.DrawAt = at
	}
	d.Version, d.Tries = d.Version+1, 0
}

// A Due round needs a timed move or a drawing.
type Due struct {
	Round RoundID
	Guild GuildID
	// Awaiting is its [Drawing.Message], if the timed move is due and [Round.Awaits].
	Awaiting string
	// Over says that it is no longer open, so that only its drawing is due.
	Over bool
}

// AskDueRounds queues the reading of the rounds, of all servers, that have waited longest for their timed move or their drawing. Open ones come first.
func (tx *Tx) AskDueRounds(limit int, take func(Due)) {
	const columns = `id, guild_id, CASE WHEN awaits AND wake_at <= $1 THEN message ELSE '' END AS awaiting, status <> 'open' AS closed`
	ask(tx, func(d *Due) []any { return []any{&d.Round, &d.Guild, &d.Awaiting, &d.Over} }, take, `SELECT id, guild_id, awaiting, closed FROM (
		SELECT `+columns+`, wake_at AS due FROM rounds WHERE wake_at > 0 AND wake_at <= $1
		UNION ALL SELECT `+columns+`, draw_at FROM rounds WHERE draw_at > 0 AND draw_at <= $1
	) due ORDER BY closed, due LIMIT $2`, tx.now, limit)
}

// A Landing is how one drawing of a round's message came out.
type Landing struct {
	Round RoundID
	// Claimed is the round's drawing as it was when this one began, and Reached the way by which it landed.
	Claimed Drawing
	Reached string
	Failed  bool
}

// NoteLanded records a landing. If its version is still the latest, nothing more is due, unless it failed.
// Otherwise it may have landed on top of a later one. The version then rises, which makes any drawing
// still under way stale too, and unless there is one of those to come back to it, the message is due again at redrawAt.
// It needs no lock, since a move that writes over it has its own drawing still to come.
func (tx *Tx) NoteLanded(l Landing, redrawAt Millis) {
	if l.Failed {
		tx.exec(`UPDATE rounds SET draw_at = $3 WHERE id = $1 AND step = $2 AND draw_at > $3`, l.Round, l.Claimed.Version, tx.now)
		return
	}
	const current, anotherUnderWay = `step = $2`, `tries > 0 AND draw_at > 0 AND draw_at <> $5`
	tx.exec(`UPDATE rounds SET
			message = CASE WHEN `+current+` AND status <> 'open' THEN '' WHEN message = '' OR message = $3 THEN $4 ELSE message END,
			draw_at = CASE WHEN `+current+` THEN 0 WHEN `+anotherUnderWay+` THEN draw_at ELSE $6 END,
			tries = CASE WHEN NOT `+current+` AND `+anotherUnderWay+` THEN tries ELSE 0 END,
			step = CASE WHEN `+current+` THEN step ELSE step + 1 END
		WHERE id = $1`, l.Round, l.Claimed.Version, l.Claimed.Message, l.Reached, l.Claimed.DrawAt, redrawAt)
}

// Redraw has a round's message drawn again at a time, though nothing in the round has changed. It needs no lock.
func (tx *Tx) Redraw(id RoundID, message string, at Millis) {
	tx.exec(`UPDATE rounds SET step = step + 1, draw_at = $3, tries = 0, message = CASE WHEN message = '' THEN $2 ELSE message END WHERE id = $1`,
		id, message, at)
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
