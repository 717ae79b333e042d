package standin

import (
	"crypto/rand"
	"errors"
	"slices"
	"strings"
	"time"
)

// ErrOffline says that no connected shard serves the place.
var ErrOffline = errors.New("the bot is offline")

// gateway is the state of all connections. The server's lock guards it.
type gateway struct {
	links        map[*link]bool
	sessions     []*session // oldest first
	faults       []GatewayFault
	lastIdentify map[int]time.Time // by shard modulo MaxConcurrency
	stats        GatewayStats
}

// A session outlives its connection, so that it can be resumed.
type session struct {
	id            string
	shard, shards int
	link          *link // nil while disconnected
	// interrupted says that the stand-in cut the connection, and keeps events for a resume.
	interrupted bool
	seq         int
	recent      []frame
}

// GatewayStats count what the bot has done on the gateway.
type GatewayStats struct {
	Connections int
	Resumes     int
	Heartbeats  int
	// Identifies has every Identify with a good token, accepted or not.
	Identifies []Identify
}

// An Identify is one attempt to start a session.
type Identify struct {
	At            time.Time
	Shard, Shards int
	Intents       int
}

// GatewayStats returns the counts so far.
func (s *Server) GatewayStats() GatewayStats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.gateway.stats
	stats.Identifies = slices.Clone(stats.Identifies)
	return stats
}

// Online returns the ids of the connected shards in rising order.
func (s *Server) Online() []int {
	s.mu.Lock()
	defer s.mu.Unlock()
	var shards []int
	for _, se := range s.gateway.sessions {
		if se.link != nil {
			shards = append(shards, se.shard)
		}
	}
	slices.Sort(shards)
	return shards
}

// complete reports whether all the shards of some count are connected.
func (g *gateway) complete() bool {
	online := map[int]map[int]bool{}
	for _, se := range g.sessions {
		if se.link == nil {
			continue
		}
		if online[se.shards] == nil {
			online[se.shards] = map[int]bool{}
		}
		online[se.shards][se.shard] = true
		if len(online[se.shards]) == se.shards {
			return true
		}
	}
	return false
}

func (se *session) serves(guild ID) bool { return int(guild>>22)%se.shards == se.shard }

// event numbers an event and keeps it for a resume.
func (se *session) event(name string, data any) frame {
	se.seq++
	f := frame{Op: opDispatch, Type: name, Seq: se.seq, Data: data}
	se.recent = appendKeeping(se.recent, f, 100)
	return f
}

// detach takes a connection out of service, and perhaps ends its session.
func (s *Server) detach(l *link, endSession bool) {
	if l.session != nil {
		if endSession {
			s.gateway.sessions = slices.DeleteFunc(s.gateway.sessions, func(se *session) bool { return se == l.session })
		}
		l.session.link, l.session = nil, nil
	}
	s.changed.fire()
}

// A greeting is the data of Identify or Resume.
type greeting struct {
	Token     string  `json:"token"`
	Intents   int     `json:"intents"`
	Shard     *[2]int `json:"shard"`
	SessionID string  `json:"session_id"`
	Seq       int     `json:"seq"`
}

func (s *Server) greet(l *link, op int, g greeting) ([]frame, *Refusal) {
	switch {
	case s.tokenReset || strings.TrimPrefix(g.Token, "Bot ") != s.opts.Token:
		return nil, refuse(0, closeBadToken, "Authentication failed")
	case l.session != nil:
		return nil, refuse(0, closeIdentifiedYet, "Already authenticated")
	}
	l.greeted = true
	if l.forResume != (op == opResume) {
		s.record(Refusal{Route: Gateway, Code: opInvalidSession, Reason: "Resume belongs at resume_gateway_url, and Identify at the ordinary address"})
		return []frame{{Op: opInvalidSession, Data: false}}, nil
	}
	if op == opResume {
		return s.resume(l, g)
	}
	return s.identify(l, g)
}

func (s *Server) identify(l *link, g greeting) ([]frame, *Refusal) {
	const privileged = 1<<1 | 1<<8 | 1<<15
	se := &session{id: rand.Text(), shards: 1}
	if g.Shard != nil {
		se.shard, se.shards = g.Shard[0], g.Shard[1]
	}
	now, stats := time.Now(), &s.gateway.stats
	stats.Identifies = append(stats.Identifies, Identify{At: now, Shard: se.shard, Shards: se.shards, Intents: g.Intents})
	switch {
	case len(stats.Identifies) > s.opts.IdentifyBudget:
		s.tokenReset = true
		return nil, refuse(0, closeBadToken, "The identify budget is spent and the token has been reset")
	case se.shard < 0 || se.shard >= se.shards:
		return nil, refuse(0, closeBadShard, "Invalid shard")
	case len(s.guilds) > 2500*se.shards:
		return nil, refuse(0, closeNeedsShards, "Sharding required")
	case g.Intents < 0 || g.Intents >= 1<<26:
		return nil, refuse(0, closeBadIntents, "Invalid intents")
	case g.Intents&privileged != 0:
		return nil, refuse(0, closeDeniedIntents, "Disallowed intents")
	case l.fault.CloseOnIdentify != 0:
		return nil, nil
	case l.fault.AnswerIdentify != 0:
		answer := frame{Op: l.fault.AnswerIdentify, Data: false}
		l.fault.AnswerIdentify = 0
		return []frame{answer}, nil
	}
	bucket := se.shard % s.opts.MaxConcurrency
	if now.Sub(s.gateway.lastIdentify[bucket]) < s.opts.IdentifyWindow {
		s.record(Refusal{Route: Gateway, Code: opInvalidSession, Reason: "identified faster than max_concurrency allows"})
		return []frame{{Op: opInvalidSession, Data: false}}, nil
	}
	s.gateway.lastIdentify[bucket] = now

	// A shard that starts afresh has given up on resuming.
	s.gateway.sessions = slices.DeleteFunc(s.gateway.sessions, func(old *session) bool {
		return old.link == nil && old.shard == se.shard
	})
	s.gateway.sessions = append(s.gateway.sessions, se)
	if !l.fault.DropAfterReady {
		l.session, se.link = se, l
	}
	return []frame{se.event("READY", s.ready(se))}, nil
}

func (s *Server) ready(se *session) map[string]any {
	guilds := []map[string]any{}
	for id := range s.guilds {
		if se.serves(id) {
			guilds = append(guilds, map[string]any{"id": id, "unavailable": true})
		}
	}
	return map[string]any{
		"v": 10, "session_id": se.id, "resume_gateway_url": "ws://" + s.addr + resumePath, "shard": [2]int{se.shard, se.shards},
		"user": BotPerson().user(), "application": map[string]any{"id": BotID, "flags": 0}, "guilds": guilds,
	}
}

func (s *Server) resume(l *link, g greeting) ([]frame, *Refusal) {
	i := slices.IndexFunc(s.gateway.sessions, func(se *session) bool { return se.id == g.SessionID })
	if i < 0 {
		return []frame{{Op: opInvalidSession, Data: false}}, nil
	}
	se := s.gateway.sessions[i]
	missed := se.seq - g.Seq
	if missed < 0 || missed > len(se.recent) {
		return nil, refuse(0, closeBadSequence, "Invalid seq")
	}
	if se.link != nil {
		s.detach(se.link, false)
	}
	l.session, se.link, se.interrupted = se, l, false
	s.gateway.stats.Resumes++
	replay := slices.Clone(se.recent[len(se.recent)-missed:])
	return append(replay, se.event("RESUMED", struct{}{})), nil
}

// dispatch sends an interaction to the sessions that serve its guild.
// Direct messages have guild 0, and so go to shard 0.
func (s *Server) dispatch(in *Interaction) error {
	s.mu.Lock()
	sessions := slices.DeleteFunc(slices.Clone(s.gateway.sessions), func(se *session) bool {
		return se.link == nil && !se.interrupted || !se.serves(in.place.Guild)
	})
	if !s.opts.EverySession {
		sessions = sessions[max(len(sessions)-1, 0):]
	}
	in.troubled = in.troubled || len(sessions) > 1
	s.mu.Unlock()
	if len(sessions) == 0 {
		return ErrOffline
	}
	for _, se := range sessions {
		s.emit(se, in)
	}
	return nil
}

// emit numbers an interaction in a session, and writes it if that is connected.
func (s *Server) emit(se *session, in *Interaction) {
	s.mu.Lock()
	l := se.link
	if l == nil {
		in.troubled = true
		se.event("INTERACTION_CREATE", in.payload)
		s.mu.Unlock()
		return
	}
	s.mu.Unlock()
	l.writing.Lock()
	defer l.writing.Unlock()
	s.mu.Lock()
	f := se.event("INTERACTION_CREATE", in.payload)
	s.mu.Unlock()
	l.write(f)
}

func (s *Server) gatewayURL(*call) (any, *Refusal) {
	return map[string]string{"url": "ws://" + s.addr}, nil
}

func (s *Server) gatewayAdvice(*call) (any, *Refusal) {
	return map[string]any{
		"url":    "ws://" + s.addr,
		"shards": s.opts.Shards,
		"session_start_limit": map[string]int{
			"total":           max(1000, s.opts.IdentifyBudget),
			"remaining":       max(0, s.opts.IdentifyBudget-len(s.gateway.stats.Identifies)),
			"reset_after":     int((24 * time.Hour).Milliseconds()),
			"max_concurrency": s.opts.MaxConcurrency,
		},
	}, nil
}
