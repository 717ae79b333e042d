package night_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/standin"
)

// Two nights that differ only in ann's secret choice must look the same, byte for byte, in each game.
func TestNothingHiddenCanBeSeen(t *testing.T) {
	t.Parallel()
	for game, choose := range map[string]func(e evening, variant int){
		"rush":     func(e evening, variant int) { e.pressNth(variant, e.message(), "ann") },
		"duel":     func(e evening, variant int) { e.hold(variant, "ann") },
		"standoff": func(e evening, variant int) { e.press([]string{"Bank", "Roll on"}[variant], "ann") },
	} {
		var seen [2][]string
		for variant := range seen {
			e := newEvening(t, game+", draw", "ann", "bob")
			choose(e, variant)
			seen[variant] = e.everythingShown()
		}
		if diff := cmp.Diff(seen[0], seen[1]); diff != "" {
			t.Errorf("in the %s something hidden shows:\n%s", game, diff)
		}
	}
}

// incidental are the times, ids and seals, which differ between any two matches.
var incidental = regexp.MustCompile(`<t:\d+|\d{4}-\d\d-\d\dT[\d:.]+Z|[0-9a-f]{64}|\d{17,}`)

// everythingShown returns the night's message once ann has chosen, and what the books show of it.
func (e evening) everythingShown() (shown []string) {
	messages := []standin.Message{e.await("Chosen: ann"), e.Reply(e.Seat("bob").Type("/history")), e.Reply(e.Seat("bob").Type("/verify round:1"))}
	in, err := e.Seat("ann").Type("/profile export")
	e.Must(err)
	export, err := in.Await(e.Ctx, func(m standin.Message) bool { return len(m.Attachments) > 0 })
	e.Must(err)
	for _, m := range append(messages, export) {
		text := m.Text()
		for _, button := range m.Buttons() {
			text += "\n" + button.CustomID
		}
		for _, file := range m.Attachments {
			text += "\n" + file.Alt + string(file.Data)
		}
		if strings.Contains(text, "0102030405060708") {
			e.T.Errorf("the seed shows in:\n%s", m)
		}
		shown = append(shown, incidental.ReplaceAllString(text, ""))
	}
	return shown
}

func TestAnAbandonedNightOutlastsARestartAtEveryStep(t *testing.T) {
	t.Parallel()
	e := begin(chattest.NewTown(t), "", "ann", "bob", "cal")
	e.runTo("Next: Five-card draw", e.Restart)
	e.press("Join for points", "dee")
	e.await("just arrived")
	end := e.runTo(nightEnd, e.Restart)
	if chips := e.Chips("ann") + e.Chips("bob") + e.Chips("cal"); chips != 3000 || e.Chips("dee") != 1000 {
		t.Errorf("the three who paid have %d chips, and the latecomer %d, after:\n%s", chips, e.Chips("dee"), end)
	}
	e.Says(end, "the pot of 30 chips")
	e.Says(e.Reply(e.Seat("eve").Press(end, "Proof")), "Round 1 checks out")
	e.film("dee").playOut(e.Restart)
}

func TestALatecomerCanWinTheNightButNotThePot(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "standoff, standoff", "ann", "bob")
	e.press("Bank", "ann")
	e.runTo("Next: Standoff", e.Skip)
	lobby := e.message()
	e.press("Join for points", "cal")
	e.wake("Leg 1 of 3", "ann", "bob", "cal")
	e.Says(e.Reply(e.Seat("dee").Press(lobby, "Join for points")), "last game has begun")
	e.press("Roll on", "ann", "bob")
	e.press("Bank", "cal")
	end := e.runTo(nightEnd, e.Skip)
	e.Says(end, "**cal wins the night** with 6 points. Latecomers play for points only, so **ann takes the pot of 20 chips**.", "🏆 **The late train**")
	e.Says(e.ask("All scores", "cal"), "**cal** · – + 6")
	if ann, cal := e.Chips("ann"), e.Chips("cal"); ann != 1010 || cal != 1000 {
		t.Errorf("ann has %d chips, and cal %d", ann, cal)
	}

	week, err := league.In(e.Kit.Casino).Recap(e.Ctx, casino.GuildID(e.Seat("ann").Place.Guild.String()), league.WeekOf(casino.DayOn(e.Now())))
	e.Must(err)
	lines, err := e.Kit.Families[len(e.Kit.Families)-1].Recap(e.Ctx, e.Kit, week)
	e.Must(err)
	if !cmp.Equal(lines, []string{"**Game night:** cal, with 1 win."}) {
		t.Errorf("the recap has %q", lines)
	}
}

// The bot has nothing but tokens, and each part of the night outlives those before it.
func TestAloneWithNoChannelRights(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	w.Discord.SetScene(w.Seat("ann").Place, standin.Scene{Denied: standin.ChannelRights})
	e := begin(w, "", "ann")
	if chips := e.Chips("ann"); chips != 1000 {
		t.Errorf("alone, ann has %d chips", chips)
	}
	e.press("A ", "ann")
	e.await("planting 2")
	e.runTo("Next: Standoff", e.Skip)
	e.Discord.ExpireTokens()
	e.press("Ready", "ann")
	e.await("Leg 1 of 3")
	end := e.runTo(nightEnd, e.Skip)
	e.Says(end, "Careful Clem", "Wild Bess", "Doc Sharp")
	e.Says(e.Reply(e.Seat("ann").Press(end, "Proof")), "Round 1 checks out")
	e.Discord.ExpireTokens()
	e.Says(e.film("ann").playOut(e.Skip), "ann", "Careful Clem", "Wild Bess", "Doc Sharp")
	if text := e.message().Text(); text != end.Text() {
		t.Errorf("the film has replaced the result:\n%s", text)
	}
	if board := e.Reply(e.Seat("ann").Type("/leaderboard board:nights-won")); strings.Contains(board.Text(), "1 night") {
		t.Errorf("a night against the house is on the board:\n%s", board)
	}
}

func TestAdviceMarksTheDuelInsideANight(t *testing.T) {
	t.Parallel()
	e := newEvening(t, "duel, rush", "ann", "bob")
	hand := regexp.MustCompile(`(\w+[♠♥♦♣] ?){5}`).FindString(standin.Readable(e.message().Content))
	e.Reply(e.Seat("bob").Type("/poker advise hand:" + hand))
	e.await("advised on this hand")
}

// The stand-in fails the test on any message that is too long.
func TestAFullTableOfLongNames(t *testing.T) {
	t.Parallel()
	var names []string
	for i := range 25 {
		names = append(names, fmt.Sprintf("%s%02d", strings.Repeat("_", 30), i))
	}
	e := newEvening(t, "", names...)
	e.pressNth(0, e.message(), names[:3]...)
	e.Says(e.runTo("Next: Poker duel", e.Skip), "And 19 more")
	for _, name := range names {
		if score := e.ask("My score", name); !regexp.MustCompile(`You are \*\*\d+\w\w of 25, with \d+ points?`).MatchString(score.Content) {
			t.Errorf("%s is told:\n%s", name, score)
		}
	}
	e.press("Ready", names...)
	e.await("Hand 1")
	for i, name := range names[:10] {
		e.hold(i%5, name)
	}
	e.runTo("Next: Standoff", e.Skip)
	e.wake("Leg 1", names[:8]...)
	e.press("Bank", names[:4]...)
	e.press("Roll on", names[4:8]...)
	e.runTo(nightEnd, e.Skip)
	if all := e.ask("All scores", names[24]); strings.Count(all.Embeds[0].Description, "\n") != 24 {
		t.Errorf("not all 25 are in:\n%s", all)
	}
	e.film(names[24]).playOut(e.Skip)
}

func TestASeventhPlayerTurnsFiveCardDrawIntoTheDuel(t *testing.T) {
	t.Parallel()
	e := begin(chattest.NewTown(t), "", "ann", "bob", "cal", "dee", "eve", "fay")
	e.runTo("Next: Five-card draw", e.Skip)
	e.press("Join for points", "gus")
	e.await("Next: Poker duel")
	e.Says(e.Reply(e.Seat("hal").Press(e.message(), "How to play")), "How to play: Poker duel")
	end := e.runTo(nightEnd, e.Skip)
	e.Says(end, "**7 players share the night** with 0 points", "split")
	e.Says(e.Reply(e.Seat("hal").Press(end, "Proof")), "Round 1 checks out")
}

// A private view lies under the night's message, and would push the scoreboard and the winner off a phone's screen.
func TestAFinishedGamesHandShrinksToALine(t *testing.T) {
	t.Parallel()
	for _, games := range []string{"draw, duel", "duel, draw"} {
		e := newEvening(t, games, "ann", "bob")
		replaced, hand := e.ask("My hand", "ann"), e.ask("My hand", "ann")
		e.Must(e.Discord.Await(e.Ctx, func() bool {
			replaced, _ = e.Discord.Message(replaced.ID)
			return replaced.Deleted
		}))
		for _, shown := range []string{"The night's scoreboard comes", nightEnd} {
			e.runTo(shown, e.Skip)
			line, err := e.Await(hand.ID, "You are **")
			if err != nil || strings.Contains(line.Text(), "\n") || len(line.Attachments)+len(line.Rows) > 0 {
				t.Errorf("in a night of %s, the hand has become (%v):\n%s", games, err, line)
			}
		}
	}
}
