package standin

import (
	"net/http"
	"slices"
	"time"
)

// ResponseType is the kind of an interaction's first response.
type ResponseType int

// The kinds of first response.
const (
	NewMessage     ResponseType = 4
	Deferred       ResponseType = 5
	DeferredUpdate ResponseType = 6
	Update         ResponseType = 7
	Suggestions    ResponseType = 8
	ShowModal      ResponseType = 9
)

type callbackBody struct {
	Type ResponseType `json:"type"`
	Data callbackData `json:"data"`
}

type callbackData struct {
	draft
	Choices  []Choice `json:"choices"`
	CustomID string   `json:"custom_id"`
	Title    string   `json:"title"`
}

// accepts reports whether a kind of response pairs with the interaction.
func (in *Interaction) accepts(t ResponseType) bool {
	switch t {
	case NewMessage, Deferred:
		return in.kind != autocomplete
	case DeferredUpdate, Update:
		return in.source != nil
	case Suggestions:
		return in.kind == autocomplete
	case ShowModal:
		return in.kind == slashCommand || in.kind == componentUse
	}
	return false
}

func (s *Server) callback(c *call, body *callbackBody) (any, *Refusal) {
	in := s.interaction(c)
	unknown := refuse(http.StatusNotFound, CodeUnknownInteraction, "Unknown interaction")
	switch {
	case in == nil || in.ID != parseID(c.PathValue("id")):
		return nil, unknown
	case in.response.Type != 0:
		return nil, refuse(http.StatusBadRequest, CodeAlreadyAnswered, "Interaction has already been acknowledged").excusedIf(in.troubled)
	case in.expired || time.Since(in.sent) > s.opts.AnswerWithin:
		return nil, unknown.excusedIf(in.troubled)
	case !in.accepts(body.Type):
		return nil, invalid("type", "response type %d cannot answer this interaction of type %d", body.Type, in.kind)
	}
	response := Response{Type: body.Type, After: time.Since(in.sent)}
	if fault := s.respond(c, in, &body.Data, &response); fault != nil {
		if fault.Field != "" {
			fault.Field = "data." + fault.Field
		}
		return nil, fault
	}
	in.response = response
	if in.original != nil {
		s.journalWrite(journalEntry{Interaction: in.ID, Token: in.archived()})
	}
	close(in.answered)
	s.announce(in.place)
	if c.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	return in.callbackResult(), nil
}

func (s *Server) respond(c *call, in *Interaction, d *callbackData, response *Response) (fault *Refusal) {
	switch response.Type {
	case NewMessage:
		in.original, fault = s.reply(c, in, &d.draft)
	case Deferred:
		if d.Flags&^flagEphemeral != 0 {
			return invalid("flags", "a deferral takes no flag but ephemeral")
		}
		m := in.blank(d.Flags)
		m.Loading = true
		in.original = s.post(m)
		in.touch(in.original)
	case DeferredUpdate:
		in.original = in.source
	case Update:
		if in.source.Deleted {
			in.troubled = true
			return s.unknownMessage(in.source)
		}
		if len(in.source.Attachments) > 0 && !d.Attachments.given {
			s.record(Refusal{Route: c.route, Field: "data.attachments", Reason: "left out of an update, so the old files may stay or go"})
		}
		fault = s.edit(c, in.source, &d.draft)
		if fault == nil {
			in.original = in.source
			in.touch(in.source)
		}
	case Suggestions:
		var f form
		f.choices("choices", d.Choices, in.focus)
		if d.Choices == nil {
			f.fail("choices", "is required, even if empty")
		}
		for _, choice := range d.Choices {
			s.noteBareSuit(c, choice.Name)
		}
		response.Choices, fault = d.Choices, f.fault
	case ShowModal:
		s.noteStray(c, d.Components.stray)
		response.Modal, fault = readModal(d)
		if fault == nil && slices.Contains(response.Modal.wrappers, Row) {
			s.record(Refusal{Route: c.route, Field: "data.components", Reason: "a text input in a row is deprecated: put it in a label"})
		}
	}
	return fault
}

func (in *Interaction) callbackResult() map[string]any {
	about := map[string]any{"id": in.ID, "type": in.kind}
	resource := map[string]any{"type": in.response.Type}
	if m := in.original; m != nil {
		about["response_message_id"] = m.ID
		about["response_message_loading"] = m.Loading
		about["response_message_ephemeral"] = m.Ephemeral
		if in.response.Type == NewMessage || in.response.Type == Update {
			resource["message"] = m.wire()
		}
	}
	return map[string]any{"interaction": about, "resource": resource}
}

// blank returns an empty message in answer to the interaction.
func (in *Interaction) blank(flags int) Message {
	m := Message{Place: in.place, Asker: in.asker, Line: in.line, installer: in.installer}
	m.Ephemeral = flags&flagEphemeral != 0 || in.server.channel(in.place).forcesPrivate()
	if in.source != nil {
		m.Parent = in.source.ID
	}
	return m
}

func (s *Server) reply(c *call, in *Interaction, d *draft) (*Message, *Refusal) {
	m, fault := s.revise(c, in.blank(d.Flags), d)
	if fault != nil {
		return nil, fault
	}
	posted := s.post(m)
	in.touch(posted)
	return posted, nil
}

// webhook returns the interaction whose token a request bears.
func (s *Server) webhook(c *call) (*Interaction, *Refusal) {
	in := s.interaction(c)
	switch {
	case in == nil || parseID(c.PathValue("app")) != BotID || in.response.Type == 0 || in.kind == autocomplete:
		return nil, refuse(http.StatusNotFound, CodeUnknownWebhook, "Unknown Webhook").excusedIf(in == nil && s.foreignBooks || in != nil && in.troubled)
	case in.expired || s.age(in.ID) > s.opts.TokenLife:
		return nil, refuse(http.StatusUnauthorized, CodeTokenExpired, "Invalid Webhook Token").excusedIf(in.troubled)
	}
	return in, c.pace(&in.window, s.opts.RouteWindow)
}

func (s *Server) followUp(c *call, d *draft) (any, *Refusal) {
	in, fault := s.webhook(c)
	if fault != nil {
		return nil, fault
	}
	in.followUps++
	if in.installer != 0 && in.followUps > guestFollowUps {
		return nil, refuse(http.StatusBadRequest, CodeTooManyFollowUps, "This interaction has hit the maximum number of follow up messages")
	}
	m := in.original
	if in.response.Type == Deferred && m.Loading && !m.Deleted {
		// It takes the place of the loading message, and so is private only if that was.
		fault = s.edit(c, m, d)
	} else {
		m, fault = s.reply(c, in, d)
	}
	if fault != nil {
		return nil, fault
	}
	return m.wire(), nil
}

// byToken returns the message that a webhook request names.
func (s *Server) byToken(c *call) (*Interaction, *Message, *Refusal) {
	in, fault := s.webhook(c)
	if fault != nil {
		return nil, nil, fault
	}
	m := in.original
	if name := c.PathValue("message"); name != "@original" {
		// An id is documented only for a message that the token sent.
		m = nil
		if i := slices.IndexFunc(in.messages, func(m *Message) bool { return m.ID == parseID(name) && m != in.source }); i >= 0 {
			m = in.messages[i]
		} else if in.revived && parseID(name) > in.ID {
			m = s.recall(s.channel(in.place), parseID(name))
		}
	}
	if m == nil || m.Deleted {
		return nil, nil, s.unknownMessage(m).excusedIf(in.troubled || m != nil && m.vanished)
	}
	return in, m, nil
}

func (s *Server) getByToken(c *call) (any, *Refusal) {
	_, m, fault := s.byToken(c)
	if fault != nil {
		return nil, fault
	}
	return m.wire(), nil
}

func (s *Server) editByToken(c *call, d *draft) (any, *Refusal) {
	in, m, fault := s.byToken(c)
	if fault == nil {
		fault = s.edit(c, m, d)
	}
	if fault != nil {
		return nil, fault
	}
	in.touch(m)
	return m.wire(), nil
}

func (s *Server) deleteByToken(c *call) (any, *Refusal) {
	_, m, fault := s.byToken(c)
	if fault == nil {
		// A press or an edit may be on its way, and a private message can be dismissed at any moment anyway.
		m.Deleted, m.vanished = true, m.Ephemeral
		s.publish(m)
	}
	return nil, fault
}
