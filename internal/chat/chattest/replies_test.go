package chattest

import (
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

func TestFaults(t *testing.T) {
	t.Parallel()
	message := func(content string, ids ...string) standin.Message {
		m := standin.Message{Content: content}
		if len(ids) > 0 {
			m.Rows = []standin.Component{{Type: standin.Row}}
		}
		for _, id := range ids {
			m.Rows[0].Components = append(m.Rows[0].Components, standin.Component{Type: standin.Button, CustomID: id, Label: id})
		}
		return m
	}
	open := message("A hand", "match-move:1")
	below := message("5 chips", "proof:1")
	below.Rows = append(below.Rows, message("", "match-again:1").Rows...)
	for name, c := range map[string]struct {
		versions []standin.Message
		want     int
	}{
		"no content":                {[]standin.Message{message("")}, 1},
		"only small print":          {[]standin.Message{message("-# round 1")}, 1},
		"a stake in a draw's place": {[]standin.Message{open, message("5 chips", "match-again:1")}, 1},
		"the same, after a frame":   {[]standin.Message{open, message("Rolling"), message("5 chips", "match-again:1")}, 1},
		"a stake in the last row":   {[]standin.Message{open, below}, 1},
		"a stake beside it":         {[]standin.Message{open, message("5 chips", "proof:1", "match-again:1")}, 0},
		"a stake in its own place":  {[]standin.Message{message("5 chips", "match-again:1"), message("5 chips", "match-again:2")}, 0},
	} {
		if got := Faults(c.versions); len(got) != c.want {
			t.Errorf("%s: %q", name, got)
		}
	}
}
