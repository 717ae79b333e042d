package standin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// A Seat is a person in a place, with Discord's client open. Its methods return
// an error, and send nothing, for what that client would not let a person do.
type Seat struct {
	Person Person
	Place  Place
	// Lag is how old the person's interactions are when they reach the bot.
	Lag time.Duration
	// Pastes sends the mentions in text options with no resolved entry.
	Pastes bool

	server *Server
}

// Join seats a person in a place, and makes both known.
func (s *Server) Join(p Person, place Place) *Seat {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.introduce(p)
	s.channel(place)
	return &Seat{Person: p, Place: place, server: s}
}

// Messages returns what the person sees in the place, oldest first.
func (t *Seat) Messages() []Message {
	t.server.mu.Lock()
	defer t.server.mu.Unlock()
	var seen []Message
	for _, m := range t.server.channel(t.Place).messages {
		if t.sees(m) {
			seen = append(seen, *m)
		}
	}
	return seen
}

// Message returns a message as it now stands, if the person sees it.
func (t *Seat) Message(id ID) (Message, bool) {
	if m, ok := t.server.Message(id); ok && t.sees(&m) {
		return m, true
	}
	return Message{}, false
}

func (t *Seat) sees(m *Message) bool {
	return m.Place == t.Place && !m.Deleted && (!m.Ephemeral || m.Asker.ID == t.Person.ID)
}

// Await waits until the person sees a message that is past loading and satisfies want.
func (t *Seat) Await(ctx context.Context, want func(Message) bool) (Message, error) {
	return t.server.awaitMessage(ctx, t.Place, t.Messages, want)
}

// Press presses the button with this label, or else the only one whose label
// contains it. It goes by the version of the message given, so an old version
// gives a stale press.
func (t *Seat) Press(m Message, label string) (*Interaction, error) {
	matches := slices.DeleteFunc(m.Buttons(), func(b Component) bool { return !strings.Contains(Readable(b.Label), Readable(label)) })
	if i := slices.IndexFunc(matches, func(b Component) bool { return Readable(b.Label) == Readable(label) }); i >= 0 {
		matches = matches[i : i+1]
	}
	switch {
	case len(matches) != 1:
		return nil, fmt.Errorf("%d buttons match %q in:\n%s", len(matches), label, m)
	case matches[0].Disabled || matches[0].Style == linkStyle:
		return nil, fmt.Errorf("the button %q is disabled or a link", matches[0].Label)
	}
	return t.PressID(m, matches[0].CustomID)
}

// PressID presses a button by its custom id, whether or not the message has it.
// A message that the stand-in does not know is taken as an old one, from before
// it started; the zero Message will do.
func (t *Seat) PressID(m Message, customID string) (*Interaction, error) {
	return t.use(m, componentData{CustomID: customID, Type: Button})
}

// Pick picks an option, by its value or its label, from the first select of a message that has it.
func (t *Seat) Pick(m Message, pick string) (*Interaction, error) {
	for _, menu := range m.Selects() {
		i := slices.IndexFunc(menu.Options, func(o SelectOption) bool { return o.Value == pick || Readable(o.Label) == Readable(pick) })
		if i >= 0 && !menu.Disabled {
			return t.PickID(m, menu.CustomID, menu.Options[i].Value)
		}
	}
	return nil, fmt.Errorf("no select offers %q in:\n%s", pick, m)
}

// PickID is to [Seat.Pick] as [Seat.PressID] is to [Seat.Press].
func (t *Seat) PickID(m Message, customID string, values ...string) (*Interaction, error) {
	return t.use(m, componentData{CustomID: customID, Type: Select, Values: orEmpty(values)})
}

type componentData struct {
	CustomID string        `json:"custom_id"`
	Type     ComponentType `json:"component_type"`
	Values   []string      `json:"values,omitzero"`
}

func (t *Seat) use(m Message, data componentData) (*Interaction, error) {
	s := t.server
	s.mu.Lock()
	source := s.messages[m.ID]
	if source == nil {
		if m.ID == 0 {
			const week = ID(7*24*time.Hour/time.Millisecond) << 22
			m.ID, m.Place, m.Content = s.newID()-week, t.Place, cmp.Or(m.Content, "An old message.")
		}
		source = s.post(m)
	}
	seen := t.sees(source)
	s.mu.Unlock()
	if !seen {
		return nil, errors.New("that message is deleted, private or in another channel")
	}
	return t.send(&Interaction{kind: componentUse, source: source}, data)
}

// Submit fills in and sends the modal that an interaction opened. Values go by
// an input's custom id or its label; the other inputs keep what they held.
func (t *Seat) Submit(opener *Interaction, values map[string]string) (*Interaction, error) {
	t.server.mu.Lock()
	modal := opener.response.Modal
	t.server.mu.Unlock()
	if modal == nil || opener.asker.ID != t.Person.ID {
		return nil, errors.New("no modal is open")
	}
	var wrappers []map[string]any
	used := 0
	for i, input := range modal.Inputs {
		text := input.Value
		for key, value := range values {
			if key == input.CustomID || key == input.Label {
				text = value
				used++
			}
		}
		if err := input.check(text); err != nil {
			return nil, err
		}
		filled := map[string]any{"type": TextInput, "custom_id": input.CustomID, "value": text}
		if modal.wrappers[i] == Label {
			wrappers = append(wrappers, map[string]any{"type": Label, "component": filled})
		} else {
			wrappers = append(wrappers, map[string]any{"type": Row, "components": []any{filled}})
		}
	}
	if used < len(values) {
		return nil, fmt.Errorf("the modal %q has no input for some of %q", modal.Title, values)
	}
	in := &Interaction{kind: modalSubmit, source: opener.source}
	return t.send(in, map[string]any{"custom_id": modal.CustomID, "components": wrappers})
}

// check holds text to the rules of a text input.
func (c Component) check(text string) error {
	n, most := utf8.RuneCountInString(text), cmp.Or(c.MaxLength, 4000)
	switch {
	case n == 0 && (c.Required == nil || *c.Required):
		return fmt.Errorf("%q must be filled in", c.Label)
	case n > most:
		return fmt.Errorf("%q takes at most %d characters", c.Label, most)
	}
	return nil
}
