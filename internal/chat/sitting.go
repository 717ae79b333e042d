package chat

import (
	"cmp"
	"fmt"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// FreshStakeButton begins a new sitting for whoever presses it, if they played in the round and are broke.
func FreshStakeButton(round casino.RoundID) bot.Button {
	return bot.Button{Label: "Fresh stake", Style: bot.Primary, Action: bot.Do("restake", Arg(round))}
}

// SittingText sums up a sitting that has ended and, if the player is broke, says how to go on.
func (v *Views) SittingText(name string, sitting casino.Sitting) string {
	summary := "No bets were placed."
	if sitting.Bets > 0 {
		summary = fmt.Sprintf("%s, %d won. Net **%s**.", Counted(sitting.Bets, "bet"), sitting.Wins, Signed(sitting.Net))
	}
	if sitting.Wins > 0 {
		summary += fmt.Sprintf(" Biggest win %s; highest bankroll %s.", Chips(sitting.BiggestWin), Chips(sitting.Peak))
	}
	if sitting.HowToGetChips.Way != "" {
		return Lines(fmt.Sprintf("**%s is broke**, and the sitting is over. %s", NameOf(name), summary), v.HowToGetChips(sitting.HowToGetChips))
	}
	return Lines(fmt.Sprintf("%s leaves with **%s**, and the sitting is over.", NameOf(name), Chips(sitting.Bankroll)), HeldText(sitting.Held), summary)
}

// HowToGetChips tells a broke player how to go on.
func (v *Views) HowToGetChips(back casino.HowToGetChips) string {
	switch {
	case back.Way == casino.Tomorrow:
		return "Your starting stake and `/daily` come back " + Moment(back.At) + "." + v.gamesForPoints()
	case back.Way == casino.Daily && !back.At.IsZero():
		return "Your next `/daily` comes " + Moment(back.At) + "." + v.gamesForPoints()
	case back.Way == casino.Daily:
		return "`/daily` puts you back in the game." + v.gamesForPoints()
	}
	command := ""
	for _, f := range v.Families {
		command = cmp.Or(command, f.FreshStake)
	}
	return "`" + command + "` gives you a fresh stake."
}

// gamesForPoints is a sentence that follows another, on what needs no chips.
func (v *Views) gamesForPoints() string {
	var commands []string
	for g := range v.Games() {
		if command := g.Listing().ForPoints; command != "" {
			commands = append(commands, "`"+command+"`")
		}
	}
	if len(commands) == 0 {
		return ""
	}
	return " Or play for points, with no chips: " + english.WordSeries(commands, "or") + "."
}

// Moment shows a time in the reader's own zone, and how far off it is.
func Moment(t time.Time) string { return fmt.Sprintf("<t:%d:f> (%s)", t.Unix(), Relative(t)) }
