package western_test

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/chat/chattest"
	games "github.com/saloon/saloon/internal/games/western"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/standin"
)

// soFar is a command that shows the westerns' part of this week's recap.
var soFar = chat.Family{Slash: func(k *chat.Kit) bot.Command {
	return bot.Command{Name: "sofar", Description: "This week's recap", Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		lines, err := games.Family.Recap(ctx, k, league.Recap{Guild: casino.GuildID(r.Guild), Week: league.WeekOf(casino.DayOn(k.Casino.Now()))})
		return bot.Reply{Text: fmt.Sprint(lines)}, err
	}}
}}

// A room is one writers' game, whose first writer is its host.
type room struct {
	*chattest.Town
	id standin.ID
}

func startRoom(w *chattest.Town, writers ...string) room {
	w.T.Helper()
	r := room{w, w.Reply(w.Seat(writers[0]).Type("/western style:writers")).ID}
	for _, name := range writers[1:] {
		r.press(name, "Join")
	}
	r.press(writers[0], "Start")
	r.await("lines missing")
	return r
}

func (r room) message() standin.Message {
	r.Settle()
	m, _ := r.Seat("boss").Message(r.id)
	return m
}

func (r room) await(text string) standin.Message {
	r.T.Helper()
	r.Settle()
	m, err := r.Await(r.id, text)
	r.Must(err)
	return m
}

func (r room) press(name, label string) standin.Message {
	r.T.Helper()
	return r.Reply(r.Seat(name).Press(r.message(), label))
}

// open presses a button that opens a form.
func (r room) open(name, label string) (*standin.Interaction, standin.Modal) {
	r.T.Helper()
	in, err := r.Seat(name).Press(r.message(), label)
	r.Must(err)
	response, err := in.Wait(r.Ctx)
	r.Must(err)
	if response.Modal == nil {
		r.T.Fatalf("%s opens no form for %s", label, name)
	}
	return in, *response.Modal
}

// fill types in a form's first fields.
func (r room) fill(name, label string, texts ...string) standin.Message {
	r.T.Helper()
	in, form := r.open(name, label)
	values := map[string]string{}
	for i, text := range texts {
		values[form.Inputs[i].CustomID] = text
	}
	return r.Reply(r.Seat(name).Submit(in, values))
}

// writeAll has each writer write "quip by NAME 1" and "quip by NAME 2".
func (r room) writeAll(writers ...string) {
	r.T.Helper()
	for _, name := range writers {
		r.fill(name, "Write", "quip by "+name+" 1", "quip by "+name+" 2")
	}
}

// number returns the number of the line on the ballot that starts so.
func (r room) number(line string) string {
	r.T.Helper()
	found := regexp.MustCompile(`\*\*(\d+)\.\*\* ` + regexp.QuoteMeta(line)).FindStringSubmatch(r.message().Text())
	if found == nil {
		r.T.Fatalf("no line %q in:\n%s", line, r.message())
	}
	return found[1]
}

func (r room) vote(line string, voters ...string) (answer standin.Message) {
	r.T.Helper()
	for _, name := range voters {
		answer = r.press(name, r.number(line)+". ")
	}
	return answer
}

// timeOut lets a step run out, and awaits a text of the next.
func (r room) timeOut(text string) standin.Message {
	r.T.Helper()
	r.Skip(121 * time.Second)
	return r.await(text)
}

// end lets any vote run out, and returns the last view.
func (r room) end() standin.Message {
	r.T.Helper()
	r.Skip(121 * time.Second)
	end := r.message()
	if !chattest.HasButton(end, "Script") {
		r.T.Fatalf("the game has not ended:\n%s", end)
	}
	return end
}

// script returns what Script shows, and its file.
func (r room) script() string {
	r.T.Helper()
	shown := r.press("eve", "Script")
	return shown.Text() + string(shown.Attachments[0].Data)
}

func (r room) export(name string) string {
	r.T.Helper()
	in, err := r.Seat(name).Type("/profile export")
	r.Must(err)
	m, err := in.Await(r.Ctx, func(m standin.Message) bool { return len(m.Attachments) > 0 })
	r.Must(err)
	return string(m.Attachments[0].Data)
}

func (r room) recap() string { return r.Reply(r.Seat("boss").Type("/sofar")).Text() }

func lacks(t *testing.T, text string, unwanted ...string) {
	t.Helper()
	for _, words := range unwanted {
		if strings.Contains(text, words) {
			t.Errorf("%q is in:\n%s", words, text)
		}
	}
}

// playedByTwo is a finished game in which ann's first line had two votes, and bob's second had one.
func playedByTwo(t *testing.T) room {
	t.Helper()
	r := startRoom(chattest.NewTown(t, soFar), "ann", "bob")
	r.writeAll("ann", "bob")
	r.vote("quip by ann", "eve", "bob")
	r.vote("quip by bob", "ann")
	r.await("Vote 2 of 2")
	r.vote("quip by bob", "ann")
	r.end()
	return r
}

func TestTheWinningLinesGoIntoTheFilmAndScore(t *testing.T) {
	t.Parallel()
	r := startRoom(chattest.NewTown(t, soFar), "ann", "bob")
	r.fill("ann", "Write", `"a first try"`)
	r.Restart(0)
	if _, form := r.open("ann", "Write"); len(form.Inputs) != 2 || form.Inputs[0].Value != "a first try" || form.Inputs[1].Description == "" {
		t.Fatalf("the form is %+v", form)
	}
	r.writeAll("ann")
	lacks(t, r.message().String()+r.export("bob"), "quip")
	r.Says(r.Reply(r.Seat("eve").Press(r.message(), "Write")), "no seat")
	r.writeAll("bob")

	ballot := r.await("Vote 1 of 2")
	lacks(t, ballot.Text(), "a first try", "quip by ann 2")
	r.Says(ballot, "**3.** ") // the house's
	r.Says(r.vote("quip by ann", "ann"), "That one is yours")
	r.vote("quip by bob", "eve")
	r.vote("quip by ann", "eve", "bob")
	r.vote("quip by bob", "ann")
	r.Says(r.await("Vote 2 of 2"), "“quip by ann 1” by **ann** won with 2 votes.", "ann +4", "bob +1")
	r.Says(r.Reply(r.Seat("eve").Press(ballot, "1. ")), "moved on")

	r.vote("quip by bob", "ann", "eve")
	r.vote("quip by ann", "bob")
	r.Says(r.end(), "ann and bob share the win, with 5 points")
	r.Sees("eve", "The votes are all counted. ann and bob share the win, with 5 points")
	if image := r.message().Attachments[0]; image.Name != "poster.png" {
		t.Errorf("the end shows %s", image.Name)
	}
	if script := r.script(); !strings.Contains(script, ": quip by ann 1\n") || !strings.Contains(script, "WRITTEN BY\nann: quip by ann 1\nbob: quip by bob 2\n") {
		t.Errorf("script:\n%s", script)
	}
	lacks(t, r.script(), "quip by ann 2", "quip by bob 1", "Seed")
	r.Says(r.press("eve", "Script"), "ann **5**\nbob **5**", "**2.** quip by bob 2 *(bob)*")
	r.Says(r.press("eve", "Proof"), "checks out")
	if export := r.export("ann"); !strings.Contains(export, "5 points") {
		t.Errorf("export:\n%s", export)
	}
}

func TestTheHouseWritesForTheAbsent(t *testing.T) {
	t.Parallel()
	r := startRoom(chattest.NewTown(t), "ann", "bob", "cal")
	late, form := r.open("bob", "Write")
	r.Says(r.timeOut("Vote 1 of 3"), "**1.** ", "**2.** ", "**3.** ")
	r.Says(r.Reply(r.Seat("bob").Submit(late, map[string]string{form.Inputs[0].CustomID: "wait for me"})), "Too late")
	r.Says(r.timeOut("Vote 2 of 3"), "by **the house** goes in, with no votes cast")
	r.timeOut("Vote 3 of 3")
	lacks(t, r.timeOut("nobody wins").Text(), "1 win", "wait for me")
}

func TestTheHouseScoresNothing(t *testing.T) {
	t.Parallel()
	r := startRoom(chattest.NewTown(t), "ann", "bob")
	r.timeOut("Vote 1 of 2")
	r.press("ann", "1. ")
	r.press("bob", "2. ")
	next := r.await("Vote 2 of 2")
	r.Says(next, "by **the house** goes in, after a tie on 1 vote")
	lacks(t, next.Text(), "the house +")
}

func TestLinesAreShownInert(t *testing.T) {
	t.Parallel()
	r := startRoom(chattest.NewTown(t), "ann", "bob")
	r.Says(r.fill("ann", "Write", " ", "\u200b"), "Both lines were empty")
	r.fill("ann", "Write", "@everyone <@1> **b** [a](https://b.c) discord.gg/x \u202e", strings.Repeat("é", western.MaxLine))
	r.writeAll("bob")
	r.Says(r.await("Vote 1 of 2"), `\@everyone \<\@1\> \*\*b\*\* \[a\](https\://b.c) discord.gg\/x`)
	lacks(t, r.message().String(), "\u202e")
	r.Says(r.timeOut("Vote 2 of 2"), strings.Repeat("é", western.MaxLine))
}

func TestTheHostOrAManagerStrikesALine(t *testing.T) {
	t.Parallel()
	r := startRoom(chattest.NewTown(t), "ann", "bob")
	r.writeAll("ann", "bob")
	r.vote("quip by bob", "eve")
	r.Says(r.press("bob", "Strike"), "host or a manager")
	r.Says(r.fill("ann", "Strike", "9"), "No line has that number")
	number := r.number("quip by bob")
	r.fill("boss", "Strike", number+".")
	lacks(t, r.await("(removed)").String()+r.export("bob"), "quip by bob 1")
	r.Says(r.fill("ann", "Strike", number), "has gone already")
	r.Says(r.timeOut("Vote 2 of 2"), "with no votes cast")
	r.end()
	r.Says(r.press("eve", "Proof"), "checks out")
}

func TestAStrikeTakesALinesPointsOnlyWhileTheGameIsOn(t *testing.T) {
	t.Parallel()
	t.Run("during", func(t *testing.T) {
		t.Parallel()
		r := startRoom(chattest.NewTown(t), "ann", "bob")
		r.writeAll("ann", "bob")
		r.vote("quip by ann", "eve", "bob")
		number := r.number("quip by ann")
		in, form := r.open("boss", "Strike")
		if got := form.Inputs[0].Description; !strings.Contains(got, "loses its votes") {
			t.Errorf("the form says %q", got)
		}
		r.vote("quip by bob", "ann")
		r.Says(r.await("Vote 2 of 2"), "ann +4")
		r.Reply(r.Seat("boss").Submit(in, map[string]string{"number": number}))
		r.Says(r.end(), "bob wins, with 3 points", "ann **0**")
		lacks(t, r.script(), "still count")
	})
	t.Run("after", func(t *testing.T) {
		t.Parallel()
		r := playedByTwo(t)
		const result, scores = "ann and bob share the win, with 4 points", "ann **4**"
		r.Says(r.message(), result, scores)
		if _, form := r.open("boss", "Strike"); !strings.Contains(form.Inputs[0].Description, "the scores stand") {
			t.Errorf("the form says %q", form.Inputs[0].Description)
		}
		r.fill("boss", "Strike", "1")
		_, err := r.Seat("boss").Await(r.Ctx, func(m standin.Message) bool { return m.Ephemeral && strings.Contains(m.Text(), "the scores stand") })
		r.Must(err)
		r.fill("ann", "Strike", "2")
		r.Says(r.message(), result, scores, "has been removed", "Its points still count.")
		r.Says(r.press("eve", "Script"), scores, "**1.** *(removed)* Its 4 points still count.", "**2.** *(removed)* Its 3 points still count.")
		r.Says(r.press("eve", "Proof"), "checks out")
	})
}

func TestALineLeavesTheScriptAndTheRecapWhenItIsStruckOrForgottenOrOld(t *testing.T) {
	t.Parallel()
	t.Run("struck", func(t *testing.T) {
		t.Parallel()
		r := playedByTwo(t)
		if got, want := r.recap(), "**Best line:** “quip by ann 1” by ann, with 2 votes."; !strings.Contains(got, want) {
			t.Errorf("the recap is %s", got)
		}
		r.Skip(time.Hour)
		r.fill("boss", "Strike", "1")
		r.Says(r.press("eve", "Script"), "**1.** *(removed)*")
		lacks(t, r.message().String()+r.script()+r.recap()+r.export("ann"), "quip by ann 1")
	})
	t.Run("forgotten", func(t *testing.T) {
		t.Parallel()
		r := playedByTwo(t)
		if export := r.export("ann"); !strings.Contains(export, "quip by ann 1") || !strings.Contains(export, "quip by ann 2") || strings.Contains(export, "quip by bob") {
			t.Errorf("export:\n%s", export)
		}
		r.Reply(r.Seat("ann").Press(r.Reply(r.Seat("ann").Type("/profile forget")), "Forget me"))
		lacks(t, r.recap()+r.export("ann"), "quip by ann")
		r.Says(r.press("bob", "Proof"), "checks out")
	})
	t.Run("old", func(t *testing.T) {
		t.Parallel()
		r := playedByTwo(t)
		r.Restart(casino.NoteLife + 24*time.Hour)
		r.fill("boss", "Strike", "1")
		_, err := r.Seat("boss").Await(r.Ctx, func(m standin.Message) bool { return strings.Contains(m.Text(), "has gone already") })
		r.Must(err)
	})
	t.Run("switched off", func(t *testing.T) {
		t.Parallel()
		r := playedByTwo(t)
		r.Says(r.Reply(r.Seat("boss").Type("/house limits writers:False")), "Switched off: Writers' room")
		r.Says(r.Reply(r.Seat("ann").Type("/western style:writers")), "switched off", "`/house limits writers:True`")
		r.Says(r.press("ann", "Same again"), "switched off")
		lacks(t, r.recap(), "quip")
		r.Reply(r.Seat("boss").Type("/house limits writers:True"))
		startRoom(r.Town, "ann", "bob")
	})
}

func TestSomeoneWhoIsForgottenInMidGameTakesTheirLines(t *testing.T) {
	t.Parallel()
	r := startRoom(chattest.NewTown(t), "ann", "bobbin")
	r.writeAll("ann", "bobbin")
	r.vote("quip by bobbin", "ann")
	r.Reply(r.Seat("bobbin").Press(r.Reply(r.Seat("bobbin").Type("/profile forget")), "Forget me"))
	lacks(t, r.timeOut("has been removed").String(), "bobbin")
	lacks(t, r.end().String()+r.script(), "bobbin")
}

func TestAVoteThatAutoModRefusesGoesToTheHouse(t *testing.T) {
	t.Parallel()
	for name, lastToWrite := range map[string]bool{"in answer to a form": true, "on the timer": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := startRoom(chattest.NewTown(t), "ann", "bob")
			r.Discord.SetScene(r.Seat("ann").Place, standin.Scene{Blocked: []string{"varmint"}})
			r.fill("ann", "Write", "you varmint", "howdy")
			if lastToWrite {
				r.writeAll("bob")
			} else {
				r.Skip(121 * time.Second)
			}
			r.Says(r.await("Vote 2 of 2"), "by **the house** goes in, as AutoMod refused that vote", "howdy")
			r.end()
			lacks(t, r.script(), "varmint")
			r.Says(r.press("bob", "Proof"), "checks out")
		})
	}
}

// The stand-in refuses any message that is over a limit.
func TestAFullRoomWithTheLongestNamesAndLinesFits(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	var writers []string
	for i := range western.MaxWriters {
		writers = append(writers, fmt.Sprint(strings.Repeat("_", 30), i))
	}
	r := startRoom(w, writers...)
	long := strings.Repeat("*", western.MaxLine)
	for _, name := range writers {
		r.fill(name, "Write", long, long)
	}
	for vote := 1; vote <= western.Gaps; vote++ {
		ballot := r.await(fmt.Sprintf("Vote %d of 5", vote))
		if got := strings.Count(ballot.Embeds[len(ballot.Embeds)-1].Description, bot.Escape(long)); got != 10 {
			t.Errorf("%d whole lines in:\n%s", got, ballot)
		}
		r.press("eve", "10")
		if vote <= 2 { // after two missed votes the writers are not waited for, and eve's closes it
			r.Skip(36 * time.Second)
		}
	}
	end := r.end()
	if text := strings.ReplaceAll(end.Text(), `\`, ""); utf8.RuneCountInString(text) > 900 || len(end.Embeds) != 1 || len(end.Attachments) != 1 {
		t.Errorf("the end is too long for a phone:\n%s", end)
	}
	r.Says(r.press("eve", "Script"), "The End.", "**5.** "+bot.Escape(long))
}

func TestASequelIsCastInOrderAndTellsItsNews(t *testing.T) {
	t.Parallel()
	game, options := games.WritersSequel([]int{1, 0}, []western.SeatNews{{Kind: western.WonDraw, Seat: 1}})
	w := chattest.NewTown(t, chat.Family{Slash: func(k *chat.Kit) bot.Command {
		return bot.Command{Name: "finale", Description: "A film of the table", Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
			return host.In(k).Open(ctx, r, game, match.Opening{Options: options})
		}}
	}})
	r := room{w, w.Reply(w.Seat("ann").Type("/finale")).ID}
	r.press("bob", "Join")
	r.Says(r.press("ann", "Start"), "**bob** as our hero", "**ann** as the villain", "five-card draw")
}

func TestSomeoneWhoJoinsJustAfterTheStartIsToldToVote(t *testing.T) {
	t.Parallel()
	w := chattest.NewTown(t)
	r := startRoom(w, "ann", "bob")
	late, err := w.Seat("cal").Press(r.message().Earlier[0], "Join")
	w.Must(err)
	_, err = late.Wait(w.Ctx)
	w.Must(err)
	w.Says(r.press("cal", "Write"), "You can vote on them")
}
