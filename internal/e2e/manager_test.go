//go:build unix

package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/standin"
)

// A server can override who sees /house, so the bot cannot leave it to Discord to keep members out.
func TestOnlyManagersChangeTheHouse(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := h.serve("PLAYER_RATE=0")
	boss, ann := h.guest("boss", standin.Home()), h.guest("ann", standin.Home())
	boss.types("/house rules rules:league", "league")
	ann.types("/sevens bet amount:10", "final score")
	before := ann.chips()
	refused := func(in *standin.Interaction, err error) {
		t.Helper()
		if m := ann.sees("Manage Server")(in, err); !m.Ephemeral {
			t.Errorf("the refusal is public:\n%s", m)
		}
	}

	if _, err := ann.Type("/house rules"); err == nil {
		t.Error("a member's client offers /house")
	}
	for _, line := range []string{
		"rules rules:classic", "limits daily:5m", "grant player:@ann amount:5m", "season", "season ends:weekly", "channel", "strike player:ann",
	} {
		refused(ann.Force("/house " + line))
	}

	question := boss.types("/house season", "End **season 1**")
	buttons := question.Buttons()
	confirm := buttons[slices.IndexFunc(buttons, func(b standin.Component) bool { return b.Label == "End the season" })].CustomID
	refused(ann.PressID(standin.Message{}, confirm))
	refused(ann.PressID(standin.Message{}, strings.Replace(confirm, boss.Person.ID.String(), ann.Person.ID.String(), 1)))
	demoted := guest{h.discord.Join(standin.NewPerson("boss"), standin.Home()), h}
	demoted.presses(question, "End the season", "Manage Server")

	boss.types("/house rules", "League, season 1.")
	if changes, after := h.countRows("house_changes"), ann.chips(); changes != 1 || after != before {
		t.Errorf("%d changes are on record, and ann has gone from %s chips to %s", changes, before, after)
	}
	boss.presses(question, "End the season", "Season 1 is over")
	p.stop()
}
