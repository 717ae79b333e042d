package bot

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
)

func TestOneUsersPressesActInOrder(t *testing.T) {
	var buttons []Button
	for i := range 5 {
		buttons = append(buttons, Button{Label: fmt.Sprint(i), Action: Do("note", fmt.Sprint(i))})
	}
	keys := command("keys", says(Reply{Text: "keys", Buttons: [][]Button{buttons}}))
	noted := make(chan string, len(buttons))
	keys.Actions = map[string]Handler{"note": func(ctx context.Context, r *Request) (Reply, error) {
		sleep(ctx, time.Duration('4'-r.Arg(0)[0])*10*time.Millisecond) // earlier presses take longer
		noted <- r.Arg(0)
		return Reply{Text: "noted", Private: true}, nil
	}}
	r := start(t, keys)
	m := r.ask("/keys", "keys")
	var presses []*standin.Interaction
	for _, b := range buttons {
		presses = append(presses, r.sent(r.ann.Press(m, b.Label)))
	}
	var order string
	for _, press := range presses {
		r.shows(press, "noted")
		order += <-noted
	}
	if order != "01234" {
		t.Errorf("the presses acted in the order %s", order)
	}
}
