package chattest

import (
	"strings"

	"github.com/saloon/saloon/internal/standin"
)

// Says fails the test unless a message has all these texts.
func (w *Town) Says(m standin.Message, texts ...string) {
	w.T.Helper()
	for _, text := range texts {
		if !strings.Contains(m.Text(), text) {
			w.T.Fatalf("missing %q in:\n%s", text, m)
		}
	}
}

// AtOnce sends n interactions without waiting between them, then waits for every answer.
func (w *Town) AtOnce(n int, send func(i int) (*standin.Interaction, error)) (answers []standin.Message) {
	w.T.Helper()
	var sent []*standin.Interaction
	for i := range n {
		in, err := send(i)
		w.Must(err)
		sent = append(sent, in)
	}
	for _, in := range sent {
		answers = append(answers, w.Reply(in, nil))
	}
	return answers
}
