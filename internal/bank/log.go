package bank

// A logRow is some of a round's events, and the number of the first of them.
type logRow struct {
	first  int
	events string
}

// AppendLog adds events to the round's log, when it is saved. The earlier ones are neither read nor written again.
func (r *Round) AppendLog(first int, events string) { r.log = append(r.log, logRow{first, events}) }

func (tx *Tx) writeLog(r *Round) {
	for _, row := range r.log {
		tx.exec(`INSERT INTO moves (round_id, first, events) VALUES ($1, $2, $3)`, r.ID, row.first, row.events)
	}
	r.log = nil
}

// Log returns all that was appended to a round's log, in order.
func (tx *Tx) Log(id RoundID) ([]string, error) {
	return all(tx, single[string], `SELECT events FROM moves WHERE round_id = $1 ORDER BY first`, id)
}
