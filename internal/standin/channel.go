package standin

import (
	"maps"
	"net/http"
	"time"
)

// nonceLife stands for the "few minutes" in which Discord knows a repeated nonce, in any channel.
const nonceLife = 2 * time.Minute

// A channel remembers its latest messages and interactions.
type channel struct {
	place            Place
	scene            Scene
	messages         []*Message
	interactions     []*Interaction
	window           window
	forgottenThrough ID // the newest message that has been dropped
	changed          signal
}

func (s *Server) channel(place Place) *channel {
	ch := s.channels[place.Channel]
	if ch == nil {
		ch = &channel{place: place}
		s.channels[place.Channel] = ch
		if place.Guild != 0 {
			s.guilds[place.Guild] = true
		}
	}
	return ch
}

func (s *Server) announce(place Place) {
	s.channel(place).changed.fire()
	s.changed.fire()
}

// publish tells of a new or changed message.
func (s *Server) publish(m *Message) {
	if s.journal != nil && s.messages[m.ID] == m {
		s.journalWrite(m.journalEntry())
	}
	s.announce(m.Place)
}

// post adds a message to its channel.
func (s *Server) post(m Message) *Message {
	if m.ID == 0 {
		m.ID = s.newID()
	}
	ch := s.channel(m.Place)
	ch.messages = append(ch.messages, &m)
	s.messages[m.ID] = &m
	if len(ch.messages) > s.opts.Keep {
		delete(s.messages, ch.messages[0].ID)
		ch.forgottenThrough = max(ch.forgottenThrough, ch.messages[0].ID)
		ch.messages[0] = nil
		ch.messages = ch.messages[1:]
	}
	s.publish(&m)
	return &m
}

// edit changes a message in place, or leaves it alone and says why.
func (s *Server) edit(c *call, m *Message, d *draft) *Refusal {
	next, fault := s.revise(c, *m, d)
	if fault != nil {
		return fault
	}
	if !m.Loading {
		was := *m
		was.Earlier = nil
		next.Earlier = appendKeeping(m.Earlier, was, keptVersions)
		next.Edits++
		next.edited = s.Now().UTC()
	}
	next.Loading = false
	*m = next
	s.publish(m)
	return nil
}

// Message returns a message as it now stands, even a deleted one, unless its
// channel has forgotten it.
func (s *Server) Message(id ID) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m := s.messages[id]; m != nil {
		return *m, true
	}
	return Message{}, false
}

// DeleteMessage deletes a message as a moderator would, or dismisses a private one.
func (s *Server) DeleteMessage(id ID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if m := s.messages[id]; m != nil {
		m.Deleted, m.vanished = true, true
		s.publish(m)
	}
}

func (s *Server) unknownMessage(m *Message) *Refusal {
	return refuse(http.StatusNotFound, CodeUnknownMessage, "Unknown Message").excusedIf(m == nil && s.foreignBooks || m != nil && m.vanished)
}

// channelOf returns the channel that a request names.
func (s *Server) channelOf(c *call, d *draft) (*channel, *Refusal) {
	ch := s.channels[parseID(c.PathValue("channel"))]
	if ch == nil {
		return nil, refuse(http.StatusNotFound, CodeUnknownChannel, "Unknown Channel")
	}
	if fault := ch.permit(c, d); fault != nil {
		return nil, fault
	}
	return ch, c.pace(&ch.window, s.opts.RouteWindow)
}

func (s *Server) createInChannel(c *call, d *draft) (any, *Refusal) {
	ch, fault := s.channelOf(c, d)
	if fault != nil {
		return nil, fault
	}
	if d.Flags&flagEphemeral != 0 {
		return nil, invalid("flags", "only the answer to an interaction can be ephemeral")
	}
	var f form
	f.text("nonce", d.Nonce, 0, 25)
	if f.fault != nil {
		return nil, f.fault
	}
	maps.DeleteFunc(s.nonces, func(_ string, m *Message) bool { return s.age(m.ID) > nonceLife })
	if first := s.nonces[d.Nonce]; first != nil && d.Enforce {
		if first.Deleted {
			return nil, s.unknownMessage(first)
		}
		return first.wire(), nil
	}
	m, fault := s.revise(c, Message{Place: ch.place}, d)
	if fault != nil {
		return nil, fault
	}
	posted := s.post(m)
	if d.Nonce != "" {
		s.nonces[d.Nonce] = posted
	}
	return posted.wire(), nil
}

func (s *Server) editInChannel(c *call, d *draft) (any, *Refusal) {
	ch, fault := s.channelOf(c, d)
	if fault != nil {
		return nil, fault
	}
	m := s.recall(ch, parseID(c.PathValue("message")))
	if m == nil || m.Place != ch.place || m.Deleted || m.Ephemeral {
		return nil, s.unknownMessage(m)
	}
	if fault := s.edit(c, m, d); fault != nil {
		return nil, fault
	}
	return m.wire(), nil
}
