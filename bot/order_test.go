package bot

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/standin"
	"github.com/saloon/saloon/internal/standin/standintest"
	"github.com/saloon/saloon/internal/work"
)

func TestOneUsersPressesActInOrder(t *testing.T) {
	var buttons []Button
	for i := range 5 {
		buttons = append(buttons, Button{Label: fmt.Sprint(i), Action: Do("note", fmt.Sprint(i))})
	}
	keys := command("keys", says(Reply{Text: "keys", Buttons: [][]Button{buttons}}))
	noted := make(chan string, len(buttons))
	keys.Actions = map[string]Handler{"note": func(ctx context.Context, r *Request) (Reply, error) {
		work.Pause(ctx, time.Duration('4'-r.Arg(0)[0])*10*time.Millisecond) // earlier presses take longer
		noted <- r.Arg(0)
		return Reply{Text: "noted", Private: true}, nil
	}}
	r := start(t, keys)
	m := r.Ask("/keys", "keys")
	var presses []*standin.Interaction
	for _, b := range buttons {
		presses = append(presses, r.Sent(r.Ann.Press(m, b.Label)))
	}
	var order string
	for _, press := range presses {
		r.Shows(press, "noted")
		order += <-noted
	}
	if order != "01234" {
		t.Errorf("the presses acted in the order %s", order)
	}
}

func TestALostPressIsKnownUntilAHandlerHasAsked(t *testing.T) {
	hand := command("hand", says(Reply{Text: "hand"}))
	hand.Actions = map[string]Handler{
		"hold":   says(Reply{Text: "held", Private: true}),
		"refuse": func(context.Context, *Request) (Reply, error) { return Reply{}, Refuse("no") },
		"fail":   func(context.Context, *Request) (Reply, error) { return Reply{}, errors.New("disk on fire") },
		"draw": func(_ context.Context, r *Request) (Reply, error) {
			return Reply{Text: fmt.Sprint("lost: ", r.AfterLostPress()), Private: true}, nil
		},
	}
	r := start(t, hand)
	m := r.Ask("/hand", "hand")
	bob := r.Discord.Join(standin.NewPerson("bob"), standin.Home())
	press := func(seat *standin.Seat, action string) *standin.Interaction { return r.Sent(seat.PressID(m, action)) }
	press(r.Ann, "refuse")
	r.Shows(press(r.Ann, "draw"), "lost: false")
	press(r.Ann, "fail")
	press(r.Ann, "hold")
	r.Shows(press(bob, "draw"), "lost: false")
	r.Shows(press(r.Ann, "draw"), "lost: true")
	r.Shows(press(r.Ann, "draw"), "lost: false")

	r.Ann.Lag = 5 * time.Second
	press(r.Ann, "hold")
	r.Ann.Lag = 0
	r.Shows(press(r.Ann, "draw"), "lost: true")
}

func TestAPressThatIsOvertakenCountsAsLost(t *testing.T) {
	t.Parallel()
	stuck := make(chan struct{})
	defer close(stuck)
	hand := command("hand", says(Reply{Text: "hand"}))
	hand.Actions = map[string]Handler{
		"hold": func(context.Context, *Request) (Reply, error) {
			<-stuck
			return Reply{Text: "held", Private: true}, nil
		},
		"draw": func(_ context.Context, r *Request) (Reply, error) {
			return Reply{Text: fmt.Sprint("lost: ", r.AfterLostPress()), Private: true}, nil
		},
	}
	r := prepare(t, standintest.New(t), Config{}, hand)
	r.bot.timing.pressWait = time.Millisecond
	m := r.run().ready().Ask("/hand", "hand")
	r.Sent(r.Ann.PressID(m, "hold"))
	r.Shows(r.Sent(r.Ann.PressID(m, "draw")), "lost: true")
}
