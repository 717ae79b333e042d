package chat

import (
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// GoneBroke ends the result of the round that took a player's last chips.
func GoneBroke(reply bot.Reply, name string, round casino.RoundID, sitting casino.Sitting) bot.Reply {
	reply.Embeds = append(reply.Embeds, SittingEmbed(name, sitting, ""))
	if !sitting.Restake {
		return reply
	}
	return Offering(reply, bot.Button{Label: "Fresh stake", Action: bot.Do("restake", Arg(round))})
}

// SittingEmbed sums up a sitting that has ended, and says how to go on:
// in the words of resume, unless the player is broke.
func SittingEmbed(name string, sitting casino.Sitting, resume string) bot.Embed {
	summary := "No bets were placed."
	if sitting.Bets > 0 {
		summary = fmt.Sprintf("%s, %d won. Net **%s**.", Counted(sitting.Bets, "bet"), sitting.Wins, Signed(sitting.Net))
	}
	if sitting.Wins > 0 {
		summary += fmt.Sprintf("\nBiggest win %s; highest bankroll %s.", Chips(sitting.BiggestWin), Chips(sitting.Peak))
	}
	if sitting.WayBack != "" {
		return bot.Embed{Title: "The sitting is over", Colour: HouseColour,
			Text: Paragraphs(Lines(NameOf(name)+" is broke.", summary), sitting.WayBack)}
	}
	return bot.Embed{Title: "The sitting is over", Colour: HouseColour, Text: Paragraphs(
		Lines(fmt.Sprintf("%s leaves with **%s**.", NameOf(name), Chips(sitting.Bankroll)), HeldText(sitting.Held), summary),
		resume)}
}
