package standin

import "time"

// Now is the time by Discord's clock, which ids and Date headers show.
func (s *Server) Now() time.Time { return time.Now().Add(s.Ahead()) }

// Ahead is how far Discord's clock is ahead of this machine's.
func (s *Server) Ahead() time.Duration { return time.Duration(s.ahead.Load()) }

// Advance moves Discord's clock on. Tokens and nonces grow older by that much,
// but an interaction that awaits its first response keeps the time it had left.
func (s *Server) Advance(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.ahead.Add(int64(d))
	s.journalWrite(journalEntry{Ahead: s.Ahead()})
	s.changed.fire()
}

// age is how long ago an id was made.
func (s *Server) age(id ID) time.Duration { return s.Now().Sub(id.Time()) }
