package standin

import (
	"slices"
	"strings"
)

const textSelector = "\ufe0e"

// Readable drops the invisible selectors that keep suit signs from turning
// into emoji, so that text compares as it reads.
func Readable(text string) string { return strings.ReplaceAll(text, textSelector, "") }

// noteLooks records what Discord accepts and its clients then show badly.
func (s *Server) noteLooks(c *call, m Message, uploaded bool) {
	s.noteBareSuit(c, m.Content)
	for i, e := range m.Embeds {
		s.noteBareSuit(c, e.Title, e.Description, e.Footer.Text)
		for _, f := range e.Fields {
			s.noteBareSuit(c, f.Name, f.Value)
		}
		described := slices.ContainsFunc(m.Attachments, func(a Attachment) bool { return e.Image.URL == "attachment://"+a.Name && a.Alt != "" })
		if uploaded && described && e.Image.Description == "" {
			s.record(Refusal{Route: c.route, Field: item("embeds", i) + ".image.description", Reason: "left out, and an embed may not take its file's alt text"})
		}
	}
	for _, row := range m.Rows {
		for _, part := range row.Components {
			s.noteBareSuit(c, part.Label, part.Placeholder)
			for _, o := range part.Options {
				s.noteBareSuit(c, o.Label)
			}
		}
	}
}

func (s *Server) noteBareSuit(c *call, texts ...string) {
	for _, text := range texts {
		for i, r := range text {
			if r != '♠' && r != '♣' && r != '♥' && r != '♦' {
				continue
			}
			if rest := text[i+len("♠"):]; !strings.HasPrefix(rest, textSelector) && !strings.HasPrefix(rest, "\ufe0f") {
				s.record(Refusal{Route: c.route, Reason: "a suit sign without U+FE0E would turn into an emoji: " + text})
				return
			}
		}
	}
}
