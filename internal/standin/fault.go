package standin

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"github.com/gorilla/websocket"
)

// A Fault is trouble in store for coming REST requests.
type Fault struct {
	// Route limits the fault to one kind of request. Empty means any.
	Route Route
	// Times is how many requests meet it: 1 if zero, and all if negative.
	Times int

	// Delay holds the request back. It is still carried out if the bot has
	// given up on it meanwhile.
	Delay time.Duration
	// Status answers with this HTTP status and does not carry the request out.
	Status int
	// Code is Discord's error code to go with Status.
	Code int
	// RetryAfter and Global go with status 429.
	RetryAfter time.Duration
	Global     bool
	// HTML makes the body a web page, as from a proxy in front of Discord.
	HTML bool
	// LoseResponse carries the request out and then drops the connection.
	LoseResponse bool
	// CarryOut carries the request out before answering with Status, as a 500 or 502 may.
	CarryOut bool
}

// Script queues faults. A request meets the first that matches it.
func (s *Server) Script(faults ...Fault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, f := range faults {
		f.Times = cmp.Or(f.Times, 1)
		s.faults = append(s.faults, &f)
	}
}

// ClearFaults forgets the REST and gateway faults that have not yet struck.
func (s *Server) ClearFaults() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults, s.gateway.faults = nil, nil
}

// nextFault returns the fault that a call meets, or the zero Fault.
func (s *Server) nextFault(c *call) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.faults, func(f *Fault) bool { return f.Route == "" || f.Route == c.route })
	if i < 0 {
		return Fault{}
	}
	f := s.faults[i]
	f.Times--
	if f.Times == 0 {
		s.faults = slices.Delete(s.faults, i, i+1)
	}
	if in := s.interaction(c); in != nil {
		in.troubled = true
	}
	return *f
}

func (f Fault) answer(w http.ResponseWriter) {
	switch {
	case f.HTML:
		w.Header().Set("Content-Type", "text/html")
		if f.RetryAfter > 0 {
			setRetryAfter(w.Header(), f.RetryAfter)
		}
		w.WriteHeader(f.Status)
		_, _ = w.Write([]byte("<html><body>" + http.StatusText(f.Status) + "</body></html>"))
	case f.Status == http.StatusTooManyRequests:
		rateHeaders(w.Header(), 5, 0, f.RetryAfter)
		tooManyRequests(w, f.RetryAfter, f.Global)
	default:
		writeJSON(w, f.Status, refuse(f.Status, f.Code, http.StatusText(f.Status)).body())
	}
}

// ExpireTokens ends the life of every interaction and nonce so far, as if 15 minutes had passed.
func (s *Server) ExpireTokens() {
	s.mu.Lock()
	defer s.mu.Unlock()
	clear(s.nonces)
	s.expiredThrough = s.lastID
	for _, in := range s.interactions {
		in.expired, in.troubled = true, true
	}
}

// ExpectForeignBooks excuses requests about tokens and messages that this
// stand-in never issued, which books that were written elsewhere may hold.
func (s *Server) ExpectForeignBooks() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.foreignBooks = true
}

// ResetToken makes the bot's token invalid from now on, as Discord does to a
// token that leaks, and closes the gateway with 4004.
func (s *Server) ResetToken() {
	s.mu.Lock()
	s.tokenReset = true
	s.mu.Unlock()
	s.CloseGateway(closeBadToken)
}

// Ban restricts the bot's address for a time, as Discord does after too many bad requests. Every
// request, and every new gateway connection, gets a web page with Retry-After, and is counted under [Banned].
func (s *Server) Ban(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bannedUntil = time.Now().Add(d)
}

// unlessBanned answers for the whole of Discord during a ban.
func (s *Server) unlessBanned(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		left := time.Until(s.bannedUntil)
		if left > 0 {
			s.requests[Banned]++
			s.changed.fire()
		}
		s.mu.Unlock()
		if left <= 0 {
			next.ServeHTTP(w, r)
			return
		}
		Fault{Status: http.StatusTooManyRequests, HTML: true, RetryAfter: left}.answer(w)
	}
}

// A GatewayFault is trouble in store for one coming gateway connection.
// The zero value is a healthy connection.
type GatewayFault struct {
	// NoHello accepts the websocket and says nothing.
	NoHello bool
	// ReconnectForHello sends op 7 in place of Hello.
	ReconnectForHello bool
	// AnswerIdentify sends this opcode in place of READY: 7, 9 or 11.
	AnswerIdentify int
	// CloseOnIdentify closes with this code in place of READY.
	CloseOnIdentify int
	// DropAfterReady cuts the connection straight after READY.
	DropAfterReady bool
	// NoAcks leaves heartbeats unanswered.
	NoAcks bool
}

// ScriptGateway queues faults, one for each coming connection.
func (s *Server) ScriptGateway(faults ...GatewayFault) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.faults = append(s.gateway.faults, faults...)
}

// AskReconnect sends op 7 on every connection. Interactions wait for a resume.
func (s *Server) AskReconnect() {
	for _, l := range s.retireLinks(false) {
		l.send(frame{Op: opReconnect})
	}
}

// InvalidateSessions sends op 9 on every connection. No more interactions go
// to them unless they identify or resume.
func (s *Server) InvalidateSessions(resumable bool) {
	for _, l := range s.retireLinks(!resumable) {
		l.send(frame{Op: opInvalidSession, Data: resumable})
	}
}

// CloseGateway closes every connection with a close code.
func (s *Server) CloseGateway(code int) {
	for _, l := range s.retireLinks(code == closeBadSequence || code == closeTimedOut || code == websocket.CloseNormalClosure) {
		l.close(code, "scripted")
	}
}

// DropGateway cuts every connection with no close frame.
func (s *Server) DropGateway() {
	for _, l := range s.retireLinks(false) {
		l.drop()
	}
}

// AskHeartbeat sends op 1 on every connection.
func (s *Server) AskHeartbeat() {
	for _, l := range s.eachLink(func(*link) {}) {
		l.send(frame{Op: opHeartbeat})
	}
}

func (s *Server) retireLinks(endSessions bool) []*link {
	return s.eachLink(func(l *link) {
		if l.session != nil {
			l.session.interrupted = true
		}
		s.detach(l, endSessions)
	})
}

// eachLink calls f on every connection under the lock, and returns them.
func (s *Server) eachLink(f func(*link)) []*link {
	s.mu.Lock()
	defer s.mu.Unlock()
	var links []*link
	for l := range s.gateway.links {
		f(l)
		links = append(links, l)
	}
	return links
}
