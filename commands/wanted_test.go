package commands_test

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
)

func TestRecordsAloneBringTheirFeats(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	w.RigCards("2c", "4d", "6h", "8s", "9c", "As", "Ks", "Qs", "Js", "Ts")
	w.Reply(ann.Press(w.Reply(ann.Type("/poker deal bet:1")), "Draw"))

	player := casino.Player{Guild: casino.GuildID(ann.Place.Guild.String()), User: casino.UserID(ann.Person.ID.String()), Name: "ann"}
	w.Must(w.Kit.Casino.Change(w.Ctx, casino.Caller{Player: player}, 0, func(tx *casino.Tx) error {
		tx.Me.Records["best-score"], tx.Me.Records["best-streak"], tx.Me.Records["poker-accuracy"] = 200, 9, 9500
		return nil
	}))
	feats := []string{"4 of 26 feats", "Royal flush", "Out of thin air", "The long ride", "Card sharp"}
	w.Says(w.Reply(ann.Type("/wanted")), feats...)

	// A feat that the player held already is not announced, and outlasts the record that proved it.
	w.RigDice(6, 1)
	if bet := w.Reply(ann.Type("/sevens bet amount:1")); strings.Contains(bet.Text(), "🏆") {
		t.Errorf("an old feat is announced:\n%s", bet)
	}
	w.Reply(ann.Press(w.Reply(ann.Type("/poker deal bet:1")), "Draw"))
	w.Must(w.Kit.Casino.Change(w.Ctx, casino.Caller{Player: player}, 0, func(tx *casino.Tx) error {
		tx.Me.Records["poker-accuracy"] = 5000
		return nil
	}))
	w.Says(w.Reply(ann.Type("/wanted")), feats[1:]...)
}

// A feat is stored by its name, so two that shared one would be won together.
func TestFeatsHaveNamesAndTitlesOfTheirOwn(t *testing.T) {
	t.Parallel()
	deeds := map[string]string{}
	for _, feat := range chat.NewKit(nil, nil, commands.Families()).Trophies() {
		for _, key := range []string{feat.Name, feat.Title} {
			if other, taken := deeds[key]; taken {
				t.Errorf("%q is for both %q and %q", key, other, feat.Deed)
			}
			deeds[key] = feat.Deed
		}
	}
}
