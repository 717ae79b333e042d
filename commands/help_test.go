package commands_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/standin"
)

func TestHelpDescribesEveryCommandOnShortPages(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	ann := w.Seat("ann")
	home := w.Reply(ann.Type("/help"))
	if length := len(regexp.MustCompile("[*`]").ReplaceAllString(home.Text(), "")); length > 450 {
		t.Errorf("the first page has %d characters:\n%s", length, home)
	}
	for _, row := range home.Rows {
		if len(row.Components) > 3 {
			t.Errorf("a row would wrap on a phone:\n%s", home)
		}
	}
	var all string
	for _, option := range home.Selects()[0].Options {
		page := w.Reply(ann.Pick(home, option.Label))
		all += page.Text() + "\n"
		if len(page.Text()) > 1600 || len(page.Attachments) > 0 {
			t.Errorf("the page is too long:\n%s", page)
		}
	}
	for _, entry := range w.Seat("boss").Menu() {
		if line := "`/" + entry.Path + "` " + entry.Description; !strings.Contains(all, line) {
			t.Errorf("no page has %q", line)
		}
	}
}

func TestHelpStartsEveryGameForFriends(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	for game := range w.Kit.Games() {
		about := game.(match.Playable).Info()
		if about.Seats.Max == 1 || about.Daily {
			continue
		}
		host := w.Seat("host-" + about.Name)
		in, err := host.Press(w.Reply(host.Pick(w.Reply(host.Type("/help")), "Every game for friends")), about.Title)
		w.Must(err)
		response, err := in.Wait(w.Ctx)
		w.Must(err)
		if response.Type == standin.ShowModal {
			in, err = host.Submit(in, map[string]string{"ante": "5"})
		}
		opened := w.Reply(in, err)
		if opened.Ephemeral || !slices.ContainsFunc(opened.Buttons(), func(b standin.Component) bool { return strings.HasPrefix(b.CustomID, "match-") }) {
			t.Errorf("%s began with:\n%s", about.Title, opened)
		}
	}
}
