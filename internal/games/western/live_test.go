package western_test

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	games "github.com/saloon/saloon/internal/games/western"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/standin"
)

// An audience watches one live film.
type audience struct {
	*chattest.Town
	t       *testing.T
	message standin.Message
}

func watch(t *testing.T, w *chattest.Town, command string) *audience {
	t.Helper()
	a := &audience{w, t, w.Reply(w.Seat("ann").Type(command))}
	w.Settle()
	return a
}

// press presses the button whose label starts so, and returns the answer.
func (a *audience) press(who, label string) standin.Message {
	a.t.Helper()
	buttons := a.message.Buttons()
	i := slices.IndexFunc(buttons, func(b standin.Component) bool { return strings.HasPrefix(b.Label, label) })
	if i < 0 {
		a.t.Fatalf("no button %q on:\n%s", label, a.message)
	}
	answer := a.Reply(a.Seat(who).Press(a.message, buttons[i].Label))
	a.Settle()
	a.message, _ = a.Seat("ann").Message(a.message.ID)
	if n := utf8.RuneCountInString(a.message.Content); n > 900 && !a.over() {
		a.t.Errorf("an act of %d characters:\n%s", n, a.message)
	}
	return answer
}

func (a *audience) over() bool { return len(a.message.Attachments) > 0 }

func (a *audience) voting() bool { return strings.Contains(a.message.Content, "Voting ends") }

// next has the host move on until there is another vote or the film is over. It closes an open vote, and votes first if nobody has.
func (a *audience) next() {
	a.t.Helper()
	if a.voting() && !chattest.HasButton(a.message, "Close the vote") {
		a.press("ann", "1.")
	}
	if a.voting() {
		a.press("ann", "Close the vote")
	} else {
		a.press("ann", "Next")
	}
	for !a.voting() && !a.over() {
		a.press("ann", "Next")
	}
}

// finish takes the first choice at every turning point, and returns the script.
func (a *audience) finish() string {
	a.t.Helper()
	for !a.over() {
		a.next()
	}
	for _, file := range a.message.Attachments {
		if strings.HasSuffix(file.Name, ".txt") {
			return string(file.Data)
		}
	}
	a.t.Fatalf("no script on:\n%s", a.message)
	return ""
}

func TestTappingThroughSkipsNoVote(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	a := watch(t, w, "/western style:live seed:7 hero:Bob villain:Zed")
	a.next()
	if chattest.HasButton(a.message, "Next") || chattest.HasButton(a.message, "Close the vote") {
		t.Fatalf("a vote can be skipped:\n%s", a.message)
	}
	a.press("cal", "2.")
	w.Says(a.press("cal", "Close the vote"), "Only whoever started")
	w.Says(a.press("ann", "Close the vote"), "Chosen:")
}

func TestSoFarHasEveryActThatHasBeenShownAndNoMore(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	a := watch(t, w, "/western style:live seed:7")
	firstAct := strings.Split(a.message.Content, "\n")
	a.next()
	shown := a.press("cal", "So far")
	w.Says(shown, firstAct[1:len(firstAct)-1]...)
	if !shown.Ephemeral || strings.Contains(shown.Text(), "The End.") {
		t.Errorf("so far:\n%s", shown)
	}
}

func TestTheVotesDecideALiveFilm(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Seat("bob")
	a := watch(t, w, "/western style:live seed:7 hero:@bob villain:Zed")
	a.next()
	w.Says(a.message, "Which plan does bob go with?", "bob breaks a tie")
	a.press("cal", "1.")
	a.press("cal", "2.")
	w.Restart(0)
	a.press("bob", "3.")
	w.Says(a.press("ann", "Close the vote"), "Chosen:", "with 1 of 2 votes")

	a.next()
	a.press("bob", "1.")
	a.press("cal", "2.")
	a.press("dot", "2.")
	w.Skip(time.Minute)
	w.Settle()
	var err error
	a.message, err = w.Await(a.message.ID, "with 2 of 3 votes")
	w.Must(err)

	cast := []western.Actor{{Name: "bob", Part: western.Hero}, {Name: "Zed", Part: western.Villain}}
	want, err := western.Story{Seed: 7, Choices: []int{2, 1}}.Write(cast, western.Live)
	w.Must(err)
	if got := a.finish(); got != want.Script() {
		t.Errorf("got:\n%s\nwant:\n%s", got, want.Script())
	}
	w.Says(a.message, "Credits", "bob stands up to Zed")
	w.Says(a.press("cal", "Another"), "Act 1")
}

func TestActsFitWithTheLongestNames(t *testing.T) {
	t.Parallel()
	line := "/western style:live"
	for i, part := range western.Parts() {
		line += fmt.Sprintf(" %s:%s%d", part, strings.Repeat("*", western.MaxName-1), i)
	}
	watch(t, chattest.NewTown(t), line).finish()
}

func TestWhoeverLeavesALiveFilmIsNoLongerInIt(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	bob := w.Seat("bobbin")
	a := watch(t, w, "/western style:live villain:@bobbin")
	w.Says(a.message, "bobbin")
	w.Reply(bob.Type("/profile casting allowed:False"))
	if script := a.finish(); strings.Contains(script+a.message.Text(), "bobbin") || !strings.Contains(script, "The Stranger") {
		t.Errorf("script:\n%s", script)
	}
	export := w.Reply(bob.Type("/profile export")).Attachments[0].Data
	if strings.Contains(string(export), "caught") {
		t.Errorf("the town remembers someone who opted out:\n%s", export)
	}
}

func TestATownRemembersHowALiveFilmEnded(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	a := watch(t, w, "/western style:live cast:@ann, Bob, Cy, Di")
	a.finish()
	title := regexp.MustCompile(`^\*\*(.+?)\*\*`).FindStringSubmatch(a.message.Content)[1]
	export := string(w.Reply(w.Seat("ann").Type("/profile export")).Attachments[0].Data)
	if !strings.Contains(export, `thing\":\"`+strings.ReplaceAll(title, `\`, "")) {
		t.Errorf("no fact about %s in:\n%s", title, export)
	}
}

func TestALiveFilmIsCastFromSeatsAndTellsTheirNews(t *testing.T) {
	t.Parallel()
	game, options := games.LiveSequel([]int{0}, []western.SeatNews{{Kind: western.WonRush}, {Kind: western.WipedOut}, {Kind: western.WonDuel, Seat: 5}})
	w := chattest.NewTown(t, chat.Family{Slash: func(k *chat.Kit) bot.Command {
		return bot.Command{Name: "finale", Description: "A film of the table", Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
			return host.In(k).Open(ctx, r, game, match.Opening{Options: options, AtOnce: true})
		}}
	}})
	script := watch(t, w, "/finale").finish()
	for pattern, want := range map[string]bool{`ann.*island rush|island rush.*ann`: true, `ann.*wiped out`: true, `poker duel`: false, `ann, our hero`: true} {
		if regexp.MustCompile(pattern).MatchString(script) != want {
			t.Errorf("%s should be %t of:\n%s", pattern, want, script)
		}
	}
}

func TestTheRecapNamesTheFilmWithTheMostVotes(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t, soFar)
	ann := w.Seat("ann")
	w.Says(w.Reply(ann.Type("/sofar")), "[]")
	a := watch(t, w, "/western style:live")
	a.next()
	a.press("bob", "2.")
	a.finish()
	w.Reply(ann.Type("/western cast:Al, Bo"))
	title, _, _ := strings.Cut(strings.TrimPrefix(a.message.Content, "**"), "**")
	w.Says(w.Reply(ann.Type("/sofar")), "**Best film:** "+title, "drew 2 votes")
	w.Skip(7 * 24 * time.Hour)
	w.Says(w.Reply(ann.Type("/sofar")), "[]")
}
