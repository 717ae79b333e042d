package match

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

// view is the public message.
func (s screen) view() bot.Reply {
	t := s.table
	if t.seasonEnded {
		return seasonEndedView(t)
	}
	if t.Phase == Seating || t.Phase == CalledOff {
		if reply, ok := s.game.lobby(t); ok {
			return reply
		}
		return lobbyView(t, s.game.variant(t.Options), len(s.game.CharacterNames()) > 0)
	}
	reply := s.state.View(t)
	reply.Text = chat.Lines(reply.Text, t.trophyLines())
	if t.Phase == Over && !t.PlainEnd {
		reply = t.ending(reply)
	}
	return reply
}

func lobbyView(t Table, variant string, characters bool) bot.Reply {
	if t.Phase == CalledOff {
		return bot.Reply{
			Text:    chat.Lines(fmt.Sprintf("**%s is called off:** too few sat down. Any ante has been returned.", t.Heading()), t.TallyLine()),
			Buttons: t.CalledOffButtons(),
		}
	}
	stakes := "for points"
	if t.Ante > 0 {
		stakes = fmt.Sprintf("Join stakes the ante of %s · pot %s", chat.Chips(t.Ante), chat.Chips(t.Pot()))
	}
	if variant != "" {
		stakes = variant + " · " + stakes
	}
	when := fmt.Sprintf("It starts %s, or when %s presses %s.", chat.Relative(t.Deadline), chat.NameOf(t.Host), t.startLabel())
	if len(t.Expected) > 0 {
		when = fmt.Sprintf("Waiting for %s. %s", Names(t.Expected), when)
	} else if characters && len(t.Players) == 1 {
		when += " Alone, you face the house's regulars, for points."
	}
	reply := bot.Reply{
		Text: chat.Lines(
			fmt.Sprintf("**%s** · %s", t.Heading(), stakes), strings.Join(t.Rules, "\n"),
			strings.TrimSuffix(fmt.Sprintf("**Seats: %d of %d** · %s", len(t.Players), t.Seats.Max, t.namesOf(func(Player) bool { return true })), " · "),
			t.TallyLine(), "-# "+when),
		Buttons: t.LobbyButtons(t.JoinButton()),
	}
	if len(t.Expected) > 0 {
		reply.Buttons = t.LobbyButtons(t.AgainButton(), t.JoinButton())
	}
	return reply
}

// namesLength is about the most that one list of names takes of a message's 2,000 characters.
const namesLength = 400

// Names lists people in markdown: "ann, bob and cal". Past what fits, it counts the rest.
func Names(names []string) string {
	var shown []string
	length := 0
	for i, name := range names {
		name = chat.NameOf(name)
		if length += len([]rune(name)) + 2; length > namesLength && i < len(names)-1 {
			shown = append(shown, fmt.Sprintf("%d more", len(names)-i))
			break
		}
		shown = append(shown, name)
	}
	return english.WordSeries(shown, "and")
}

func (t Table) namesOf(are func(Player) bool) string {
	var names []string
	for _, p := range t.Players {
		if are(p) {
			names = append(names, p.Name)
		}
	}
	return Names(names)
}

// Roster says who has chosen in this step, never what, who has yet to, and when time is up.
func (t Table) Roster() string {
	chosen := t.namesOf(func(p Player) bool { return p.Chosen })
	awaited := t.namesOf(func(p Player) bool { return p.Awaited && !p.Away })
	away := t.namesOf(func(p Player) bool { return p.Awaited && p.Away })
	clock := "Time is up " + chat.Relative(t.Deadline) + "."
	if awaited != "" {
		clock = "Waiting for " + awaited + ". " + clock
	}
	if chosen != "" {
		chosen = "✓ Chosen: " + chosen
	}
	if away != "" {
		away = "-# Not waiting for " + away + " until they press again."
	}
	return chat.Lines(chosen, clock, away)
}

// Winners words who won a game that is over, and any pot: "ann wins", "ann and bob split the pot of 30 chips".
func (t Table) Winners() string {
	won := func(p Player) bool { return p.Rank == 1 && t.Pot() == 0 || p.Payout > 0 }
	count := 0
	for _, p := range t.Players {
		if won(p) {
			count++
		}
	}
	verbs := [2]string{" wins", " share the win"}
	if pot := chat.Chips(t.Pot()); t.Pot() > 0 {
		verbs = [2]string{" takes the pot of " + pot, " split the pot of " + pot}
	}
	if count == 1 {
		return t.namesOf(won) + verbs[0]
	}
	return t.namesOf(won) + verbs[1]
}

// tallyLength is how many places the line of a tally shows.
const tallyLength = 5

// TallyLine is the running tally in small print, or "" if there is none.
func (t Table) TallyLine() string {
	var places []string
	for _, p := range t.Tally[:min(len(t.Tally), tallyLength)] {
		switch {
		case t.Ante > 0 || t.Stakes == Bets:
			places = append(places, chat.NameOf(p.Name)+" "+chat.Signed(p.Value))
		case p.Value > 0:
			places = append(places, chat.NameOf(p.Name)+" "+chat.Counted(p.Value, "win"))
		}
	}
	if len(places) == 0 {
		return ""
	}
	return "-# Running tally: " + strings.Join(places, " · ")
}
