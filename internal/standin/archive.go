package standin

import (
	"maps"
	"strings"
	"time"
)

// A channel keeps only its latest messages and interactions. Discord forgets
// neither so soon, so enough of the rest is kept to answer the bot as it would.

// An archived is an answered interaction whose token still lasts. It has no
// pointers, so that 15 minutes of heavy play take tens of megabytes.
type archived struct {
	Place               Place
	Original, Installer ID
	Response, FollowUps uint8
	Pressed, Troubled   bool
}

func (in *Interaction) archived() archived {
	return archived{
		Place: in.place, Original: in.original.ID, Installer: in.installer, Response: uint8(in.response.Type),
		FollowUps: uint8(min(in.followUps, guestFollowUps)), Pressed: in.original == in.source, Troubled: in.troubled,
	}
}

// remember adds an interaction to its channel, and archives old ones, but none that may yet be answered.
func (s *Server) remember(in *Interaction) {
	ch := s.channel(in.place)
	s.interactions[in.token] = in
	ch.interactions = append(ch.interactions, in)
	for len(ch.interactions) > s.opts.Keep && s.age(ch.interactions[0].ID) > s.opts.AnswerWithin {
		old := ch.interactions[0]
		ch.interactions[0], ch.interactions = nil, ch.interactions[1:]
		delete(s.interactions, old.token)
		if old.original != nil && !old.expired {
			s.archive[old.ID] = old.archived()
		}
	}
	if now := s.Now(); now.Sub(s.archiveSwept) > s.opts.TokenLife/15 {
		maps.DeleteFunc(s.archive, func(id ID, _ archived) bool { return now.Sub(id.Time()) > s.opts.TokenLife })
		s.archiveSwept = now
	}
}

// interaction returns the interaction whose token a request bears, or nil if there was none.
func (s *Server) interaction(c *call) *Interaction {
	token := c.PathValue("token")
	if in := s.interactions[token]; in != nil {
		return in
	}
	prefix, _, _ := strings.Cut(token, ".")
	id := parseID(prefix)
	old, found := s.archive[id]
	in := &Interaction{
		ID: id, server: s, token: token, sent: time.Now().Add(-s.age(id)), revived: true,
		expired: id <= s.expiredThrough, troubled: old.Troubled || id <= s.expiredThrough,
	}
	switch {
	case id == 0:
		return nil
	case in.expired || s.age(id) > s.opts.TokenLife:
		in.response.Type = NewMessage // which it was no longer matters
		return in
	case !found:
		return nil
	}
	ch := s.channel(old.Place)
	in.place, in.installer, in.followUps = ch.place, old.Installer, int(old.FollowUps)
	in.response.Type, in.original = ResponseType(old.Response), s.recall(ch, old.Original)
	if old.Pressed {
		in.source = in.original
	}
	delete(s.archive, id)
	s.remember(in)
	return in
}

// recall returns a message of the channel. One that it has forgotten is taken to be still there.
func (s *Server) recall(ch *channel, id ID) *Message {
	if m := s.messages[id]; m != nil || id == 0 || id > ch.forgottenThrough {
		return m
	}
	return &Message{ID: id, Place: ch.place, Content: "A forgotten message."}
}
