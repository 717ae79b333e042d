package bank

import "time"

// Note returns the data saved under a name, or nil if there is none.
func (tx *Tx) Note(name string) (data []byte, _ error) {
	err := each(tx, single[[]byte], func(found []byte) { data = found }, `SELECT data FROM notes WHERE name = $1 AND expires_at > $2`, name, tx.now)
	return data, err
}

// LockNote makes other changes that lock the same name wait for this one. A transaction that locks several takes them in the order of their names.
func (tx *Tx) LockNote(name string) {
	if tx.lockName != "" {
		tx.exec(tx.lockName, name)
	}
}

// SaveNote keeps data under a name for a time, or until one of the people it names is forgotten.
func (tx *Tx) SaveNote(name string, data []byte, life time.Duration, people ...UserID) {
	tx.exec(`
		INSERT INTO notes (name, data, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (name) DO UPDATE SET data = excluded.data, expires_at = excluded.expires_at`,
		name, append([]byte{}, data...), tx.now.Add(life))
	for _, user := range people {
		tx.exec(`INSERT INTO note_people (name, user_id) VALUES ($1, $2) ON CONFLICT DO NOTHING`, name, user)
	}
}

// UnlinkNote records that a note no longer names a user.
func (tx *Tx) UnlinkNote(name string, user UserID) {
	tx.exec(`DELETE FROM note_people WHERE name = $1 AND user_id = $2`, name, user)
}

// A Note is data under a name.
type Note struct {
	Name string
	Data []byte
}

// NotesNaming returns every note that names a user, in the order of their names.
func (tx *Tx) NotesNaming(user UserID) ([]Note, error) {
	return all(tx, func(n *Note) []any { return []any{&n.Name, &n.Data} },
		`SELECT n.name, n.data FROM notes n JOIN note_people p ON p.name = n.name WHERE p.user_id = $1 ORDER BY n.name`, user)
}
