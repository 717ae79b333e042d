package standin

import "time"

// AgeInteractions makes time pass for every interaction so far.
func (s *Server) AgeInteractions(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.opts.ClockAhead += d
	s.archiveSwept = s.archiveSwept.Add(-d)
	for _, in := range s.interactions {
		in.sent = in.sent.Add(-d)
	}
}

// Archived counts the interactions that only the archive has.
func (s *Server) Archived() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.archive)
}
