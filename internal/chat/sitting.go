package chat

import (
	"cmp"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// GoneBroke ends the result of the round that took a player's last chips.
func (k *Kit) GoneBroke(reply bot.Reply, name string, round casino.RoundID, sitting casino.Sitting) bot.Reply {
	reply.Embeds = append(reply.Embeds, k.SittingEmbed(name, sitting, ""))
	if sitting.WayBack.Way != casino.FreshStake {
		return reply
	}
	return Offering(reply, bot.Button{Label: "Fresh stake", Action: bot.Do("restake", Arg(round))})
}

// SittingEmbed sums up a sitting that has ended, and says how to go on:
// in the words of resume, unless the player is broke.
func (k *Kit) SittingEmbed(name string, sitting casino.Sitting, resume string) bot.Embed {
	summary := "No bets were placed."
	if sitting.Bets > 0 {
		summary = fmt.Sprintf("%s, %d won. Net **%s**.", Counted(sitting.Bets, "bet"), sitting.Wins, Signed(sitting.Net))
	}
	if sitting.Wins > 0 {
		summary += fmt.Sprintf("\nBiggest win %s; highest bankroll %s.", Chips(sitting.BiggestWin), Chips(sitting.Peak))
	}
	if sitting.WayBack.Way != "" {
		return bot.Embed{Title: "The sitting is over", Colour: HouseColour,
			Text: Paragraphs(Lines(NameOf(name)+" is broke.", summary), k.WayBack(sitting.WayBack))}
	}
	return bot.Embed{Title: "The sitting is over", Colour: HouseColour, Text: Paragraphs(
		Lines(fmt.Sprintf("%s leaves with **%s**.", NameOf(name), Chips(sitting.Bankroll)), HeldText(sitting.Held), summary),
		resume)}
}

// WayBack tells a broke player how to go on.
func (k *Kit) WayBack(back casino.WayBack) string {
	switch {
	case back.Way == casino.Tomorrow:
		return "Your starting stake and `/daily` come back " + Moment(back.At) + "."
	case back.Way == casino.Daily && !back.At.IsZero():
		return "Your next `/daily` comes " + Moment(back.At) + "."
	case back.Way == casino.Daily:
		return "`/daily` puts you back in the game."
	}
	command := ""
	for _, f := range k.Families {
		command = cmp.Or(command, f.FreshStake)
	}
	return "`" + command + "` gives you a fresh stake."
}

// Moment shows a time in the reader's own zone, and how far off it is.
func Moment(t time.Time) string { return fmt.Sprintf("<t:%d:f> (%s)", t.Unix(), Relative(t)) }
