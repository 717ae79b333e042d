package standin

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"time"
)

// journalSlack is how much a journal may grow, beyond double its live contents, before it is rewritten.
const journalSlack = 32 << 20

// A journal is a file of JSON lines that lets messages, tokens and the clock outlast the process.
// Each change is appended as it happens, so a kill loses none. The server's lock guards it.
type journal struct {
	path      string
	file      *os.File
	rewriteAt int64 // a size
	err       error // the first
}

// A journalEntry is the latest state of the clock, a message or an interaction's token.
type journalEntry struct {
	Ahead time.Duration `json:"ahead,omitempty"`

	Message *Message `json:"message,omitempty"`
	Files   [][]byte `json:"files,omitempty"` // the data of the message's attachments

	Interaction ID       `json:"interaction,omitempty"`
	Token       archived `json:"token,omitzero"`
}

// OpenJournal brings back the messages, tokens and clock that a file holds, if it exists,
// and keeps them there from now on. Call it before a bot connects.
// Closing the journal returns the first error that writing it met.
func (s *Server) OpenJournal(path string) (closeJournal func() error, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.replay(path); err != nil {
		return nil, fmt.Errorf("reading the messages in %s: %w", path, err)
	}
	j := &journal{path: path}
	if err := s.rewrite(j); err != nil {
		return nil, fmt.Errorf("keeping messages in %s: %w", path, err)
	}
	s.journal = j
	return func() error {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.journal = nil
		return errors.Join(j.err, j.file.Close())
	}, nil
}

func (s *Server) replay(path string) error {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	defer file.Close()
	for lines := json.NewDecoder(file); ; {
		var entry journalEntry
		err := lines.Decode(&entry)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) { // a kill may cut the last line short
			return nil
		}
		if err != nil {
			return err
		}
		s.restore(entry)
	}
}

func (s *Server) restore(entry journalEntry) {
	switch m := entry.Message; {
	case entry.Interaction != 0:
		s.channel(entry.Token.Place)
		s.archive[entry.Interaction] = entry.Token
	case m == nil:
		s.ahead.Store(int64(entry.Ahead))
	default:
		for i := range min(len(m.Attachments), len(entry.Files)) {
			m.Attachments[i].Data = entry.Files[i]
		}
		if known := s.messages[m.ID]; known != nil {
			*known = *m
		} else {
			s.post(*m)
		}
	}
}

// rewrite replaces a journal's file with one that holds only the present.
func (s *Server) rewrite(j *journal) error {
	file, err := os.OpenFile(j.path+".new", os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	lines := json.NewEncoder(file)
	for _, entry := range s.present() {
		err = cmp.Or(err, lines.Encode(entry))
	}
	size, _ := file.Seek(0, io.SeekCurrent) // it only decides when to rewrite next
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	if j.file != nil {
		_ = j.file.Close() // Windows cannot replace an open file, and all that it held is in the new one
	}
	if err := os.Rename(file.Name(), j.path); err != nil {
		return err
	}
	j.rewriteAt = 2*size + journalSlack
	j.file, err = os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND, 0)
	return err
}

// present lists all that a journal keeps.
func (s *Server) present() []journalEntry {
	entries := []journalEntry{{Ahead: s.Ahead()}}
	for _, ch := range s.channels {
		for _, m := range ch.messages {
			entries = append(entries, m.journalEntry())
		}
		for _, in := range ch.interactions {
			if in.original != nil {
				entries = append(entries, journalEntry{Interaction: in.ID, Token: in.archived()})
			}
		}
	}
	for id, token := range s.archive {
		if s.age(id) < s.opts.TokenLife {
			entries = append(entries, journalEntry{Interaction: id, Token: token})
		}
	}
	return entries
}

func (m Message) journalEntry() journalEntry {
	m.Earlier = nil
	entry := journalEntry{Message: &m}
	for _, a := range m.Attachments {
		entry.Files = append(entry.Files, a.Data)
	}
	return entry
}

// journalWrite appends an entry, if there is a journal.
func (s *Server) journalWrite(entry journalEntry) {
	j := s.journal
	if j == nil || j.err != nil {
		return
	}
	j.err = json.NewEncoder(j.file).Encode(entry)
	if size, _ := j.file.Seek(0, io.SeekCurrent); j.err == nil && size > j.rewriteAt {
		j.err = s.rewrite(j)
	}
}
