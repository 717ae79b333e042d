package casino

import (
	"context"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// NoteLife is how long a note lasts after it was last written.
const NoteLife = 90 * 24 * time.Hour

// SaveNote stores text under a name, such as what a button will need and cannot
// carry. It lasts for [NoteLife], or until one of the people whom it names is forgotten.
func (c *Casino) SaveNote(ctx context.Context, name, text string, people ...UserID) error {
	return c.bank.Update(ctx, bank.Act{At: c.now()}, func(tx *bank.Tx) error {
		tx.SaveNote(name, []byte(text), NoteLife, people...)
		return nil
	})
}

// Note returns the text stored under a name, or "" if it is gone.
func (c *Casino) Note(ctx context.Context, name string) (string, error) {
	data, err := read(ctx, c, func(tx *bank.Tx) ([]byte, error) { return tx.Note(name) })
	return string(data), err
}

// ChangeNote replaces the note under a name with what change makes of it. A
// note not yet made is nil. Other changes to it wait meanwhile, so change must be quick.
func (c *Casino) ChangeNote(ctx context.Context, name string, change func(old []byte) ([]byte, error), people ...UserID) error {
	return c.bank.Update(ctx, bank.Act{At: c.now()}, func(tx *bank.Tx) error { return changeNote(tx, name, change, people) })
}

// ChangeNotes runs a caller's change to notes. It takes effect once, and does not make them a player.
func (c *Casino) ChangeNotes(ctx context.Context, who Caller, change func(*Tx) error) error {
	_, err := transact(ctx, c, who.act(0), nil, func(tx *Tx) (struct{}, error) { return struct{}{}, change(tx) })
	return err
}

// ChangeNote is [Casino.ChangeNote] as part of a move.
func (tx *Tx) ChangeNote(name string, change func(old []byte) ([]byte, error), people ...UserID) error {
	return changeNote(tx.bank, name, change, people)
}

func changeNote(tx *bank.Tx, name string, change func(old []byte) ([]byte, error), people []UserID) error {
	tx.LockNote(name)
	old, err := tx.Note(name)
	if err != nil {
		return err
	}
	data, err := change(old)
	if err == nil {
		tx.SaveNote(name, data, NoteLife, people...)
	}
	return err
}

// Note is [Casino.Note] as part of a move.
func (tx *Tx) Note(name string) (string, error) {
	data, err := tx.bank.Note(name)
	return string(data), err
}

// SaveNote is [Casino.SaveNote] as part of a move, and for as long as is given.
func (tx *Tx) SaveNote(name string, data []byte, life time.Duration, people ...UserID) {
	tx.bank.SaveNote(name, data, life, people...)
}
