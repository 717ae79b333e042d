package casino

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/saloon/saloon/internal/bank"
)

// A SharedNote is a note about many people, which outlasts any one of them.
// Whoever is forgotten, or asks not to be cast, takes only their own lines out
// of it, and their export holds only those. Its JSON keys are stored.
type SharedNote struct {
	// Head names nobody. It is nil in a note that has not been made.
	Head  json.RawMessage `json:"head"`
	Lines []SharedLine    `json:"lines,omitempty"`
}

// A SharedLine is one item of a [SharedNote], and the people whom it is about.
type SharedLine struct {
	People []UserID        `json:"people,omitempty"`
	Data   json.RawMessage `json:"data"`
	// NoStory says that the line casts nobody, and so stays when someone asks not to be cast.
	NoStory bool `json:"no_story,omitempty"`
}

// sharedPrefix starts the stored name of every shared note.
const sharedPrefix = "shared:"

// SharedNote returns the shared note under a name.
func (c *Casino) SharedNote(ctx context.Context, name string) (SharedNote, error) {
	return read(ctx, c, func(tx *bank.Tx) (SharedNote, error) { return readShared(tx, sharedPrefix+name) })
}

// SharedNote is [Casino.SharedNote] as part of a move.
func (tx *Tx) SharedNote(name string) (SharedNote, error) {
	return readShared(tx.bank, sharedPrefix+name)
}

// ChangeSharedNote changes a shared note as part of a move.
func (tx *Tx) ChangeSharedNote(name string, change func(*SharedNote) error) error {
	return changeShared(tx.bank, sharedPrefix+name, change)
}

func readShared(tx *bank.Tx, name string) (note SharedNote, err error) {
	data, err := tx.Note(name)
	if data != nil {
		err = json.Unmarshal(data, &note)
	}
	return note, err
}

func changeShared(tx *bank.Tx, name string, change func(*SharedNote) error) error {
	tx.LockNote(name)
	note, err := readShared(tx, name)
	if err != nil {
		return err
	}
	before := note.people()
	if err := change(&note); err != nil || note.Head == nil {
		return err
	}
	data, err := json.Marshal(note)
	if err != nil {
		return err
	}
	after := note.people()
	for _, user := range before {
		if !slices.Contains(after, user) {
			tx.UnlinkNote(name, user)
		}
	}
	tx.SaveNote(name, data, NoteLife, slices.DeleteFunc(after, func(u UserID) bool { return slices.Contains(before, u) })...)
	return nil
}

func (n SharedNote) people() (people []UserID) {
	for _, line := range n.Lines {
		people = append(people, line.People...)
	}
	slices.Sort(people)
	return slices.Compact(people)
}

// leaveSharedNotes removes every line about a user.
func leaveSharedNotes(tx *bank.Tx, user UserID) error {
	return removeLines(tx, user, func(SharedLine) bool { return true })
}

// removeLines removes those of the lines about a user that meet a condition.
func removeLines(tx *bank.Tx, user UserID, goes func(SharedLine) bool) error {
	notes, err := tx.NotesNaming(user)
	for _, stored := range notes {
		if err == nil && strings.HasPrefix(stored.Name, sharedPrefix) {
			err = changeShared(tx, stored.Name, func(n *SharedNote) error {
				n.Lines = slices.DeleteFunc(n.Lines, func(l SharedLine) bool { return slices.Contains(l.People, user) && goes(l) })
				return nil
			})
		}
	}
	return err
}

// notesOf returns every note that names a user, and of a shared one the lines that do.
func notesOf(tx *bank.Tx, user UserID) (own [][]byte, err error) {
	notes, err := tx.NotesNaming(user)
	for _, stored := range notes {
		if !strings.HasPrefix(stored.Name, sharedPrefix) {
			own = append(own, stored.Data)
			continue
		}
		var note SharedNote
		if err := json.Unmarshal(stored.Data, &note); err != nil {
			return nil, err
		}
		for _, line := range note.Lines {
			if slices.Contains(line.People, user) {
				own = append(own, line.Data)
			}
		}
	}
	return own, err
}
