package host

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// View is what a match's own message shows: the lobby, or the game's view with what all games add to it.
func View(s match.Snapshot) bot.Reply {
	reply := phaseView(s)
	reply.Text = chat.Lines(reply.Text, numbersKey(s.Table))
	return reply
}

// numbersKey says who has which number in a match without names. Discord shows a mention as a name, which is no part of the text.
func numbersKey(t match.Table) string {
	if !t.Nameless {
		return ""
	}
	var key []string
	for seat, p := range t.Players[:min(len(t.Players), t.Seats.Max)] {
		if p.User != "" {
			key = append(key, fmt.Sprintf("%d is <@%s>", seat+1, p.User))
		}
	}
	return "-# AutoMod refused a name, so players go by numbers. " + strings.Join(key, ", ")
}

func phaseView(s match.Snapshot) bot.Reply {
	t := s.Table
	switch t.Phase {
	case match.Seating:
		return lobbyView(t)
	case match.CalledOff:
		return calledOffView(t, s.State != nil)
	}
	t = t.WithShortNames()
	reply := s.State.View(t)
	reply.Text = chat.Lines(reply.Text, trophyLines(t), phraseNote(t))
	if t.Phase == match.Playing && !t.ForOne() {
		return withRules(t, reply)
	}
	// A game for one has its own way on, and one with neither stakes nor places has no result to repeat.
	if t.Phase == match.Over && !t.ForOne() && len(t.Tally) > 0 {
		reply.Text = chat.Lines(reply.Text, brokeText(t), tallyLine(t), t.RematchNote())
		reply.Buttons = append(reply.Buttons, t.EndButtons())
	}
	return reply
}

func phraseNote(t match.Table) string {
	phrase := t.Position.Phrase
	if t.ForChips() && phrase.Due() && phrase.Played == phrase.Covered {
		return "-# Your phrase is due for renewal: `/profile seed`."
	}
	return ""
}

// announcedTrophies is how many trophies one result spells out.
const announcedTrophies = 3

// trophyLines announce the trophies that a game has just brought, the rarest first.
func trophyLines(t match.Table) string {
	if !slices.ContainsFunc(t.Players, func(p match.Player) bool { return len(p.Notes) > 0 }) {
		return ""
	}
	var lines []string
	for _, trophy := range t.Trophies() {
		if seats := t.SeatsOf(func(p match.Player) bool { return p.Notes[trophy.Record()] > 0 }); len(seats) > 0 {
			lines = append(lines, chat.TrophyLine(t.Few(seats), trophy))
		}
	}
	if more := len(lines) - announcedTrophies; more > 0 {
		lines = append(lines[:announcedTrophies], fmt.Sprintf("-# And %s: see `/wanted`.", chat.Counted(more, "more feat")))
	}
	return chat.Lines(lines...)
}

// tallyLength is how many places the line of a tally shows.
const tallyLength = 4

// tallyLine is the running tally in small print, or "" if there is none.
func tallyLine(t match.Table) string {
	var places []string
	for _, p := range t.Tally[:min(len(t.Tally), tallyLength)] {
		switch {
		case t.ForChips():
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
