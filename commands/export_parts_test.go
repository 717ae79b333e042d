package commands_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/standin"
)

func TestALongExportComesWholeInParts(t *testing.T) {
	t.Parallel()
	const bets = 600
	w := chattest.NewTownWith(t, standin.Options{FileLimit: 30 << 10})
	ann, dice := w.Seat("ann"), chattest.Game(t, w.Kit, "sevens")
	var betting errgroup.Group
	betting.SetLimit(16)
	for i := range bets {
		betting.Go(func() error {
			r := &bot.Request{ID: bot.InteractionID(strconv.Itoa(i)), User: bot.User{ID: bot.UserID(ann.Person.ID.String()), Name: "ann"}}
			_, err := host.In(w.Kit).Open(w.Ctx, r, dice, match.Opening{Usual: 1})
			return err
		})
	}
	w.Must(betting.Wait())

	in, err := ann.Type("/profile export")
	w.Must(err)
	_, err = in.Await(w.Ctx, func(m standin.Message) bool { return strings.Contains(m.Text(), "this is the last") })
	w.Must(err)
	var parts []standin.Attachment
	for _, m := range ann.Messages() {
		parts = append(parts, m.Attachments...)
		if !m.Ephemeral {
			t.Errorf("this is public:\n%s", m)
		}
	}
	slices.SortFunc(parts, func(a, b standin.Attachment) int { return strings.Compare(a.Name, b.Name) })
	var joined bytes.Buffer
	for _, part := range parts {
		joined.Write(part.Data)
	}
	text, err := gzip.NewReader(&joined)
	w.Must(err)
	var export struct {
		Servers []struct {
			Bankrolls []struct{ Ledger []struct{ Amount int64 } }
			Rounds    []struct{ Round int }
		}
	}
	w.Must(json.NewDecoder(text).Decode(&export))
	if s := export.Servers[0]; len(parts) < 2 || len(s.Bankrolls[0].Ledger) != 1+2*bets || len(s.Rounds) != bets || s.Rounds[bets-1].Round != bets {
		t.Errorf("%d parts have %d entries and %d rounds", len(parts), len(s.Bankrolls[0].Ledger), len(s.Rounds))
	}
}
