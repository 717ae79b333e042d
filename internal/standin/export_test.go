package standin

// Archived counts the interactions that only the archive has.
func (s *Server) Archived() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.archive)
}

// FillJournal writes a line that is of no further use, and has the journal take itself to be full.
func (s *Server) FillJournal() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.journalWrite(journalEntry{Message: &Message{Content: "filler"}})
	s.journal.rewriteAt = 0
}
