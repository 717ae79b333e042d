package sevens

import (
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func isShowdown(t match.Table) bool { return t.Stakes == match.Antes }

// seatingReply shows who has joined a round, or why it was called off.
func seatingReply(t match.Table) bot.Reply {
	if t.Phase == match.CalledOff {
		return calledOffReply(t)
	}
	join := bot.Button{Label: "Join", Style: bot.Success, Action: bot.Do("table-join", chat.Arg(t.Round))}
	rules := "One game for everyone. Join with your own bet and target; a win pays even money."
	if isShowdown(t) {
		join = t.JoinButton()
		rules = fmt.Sprintf("Join stakes the ante of **%s**. Each player has their own dice, and the top score takes the pot, now **%s**.", chat.Chips(t.Ante), chat.Chips(t.Pot()))
	} else if t.Season != 0 {
		rules = "One game for everyone. Join with your own bet and target; a win pays true odds."
	}
	clock := fmt.Sprintf("The dice roll %s, or when %s presses Roll.", chat.Relative(t.Deadline), chat.NameOf(t.Host))
	reply := chat.Card(t.Heading(), chat.Paragraphs(rules, seatsText(t), clock, tallyText(t)))
	reply.Buttons = [][]bot.Button{{join, t.LeaveButton(), t.StartButton()}}
	reply.Embeds[0].Footer = sealedFooter(t)
	return reply
}

func calledOffReply(t match.Table) bot.Reply {
	reason := "Nobody had a seat when the countdown ended."
	if isShowdown(t) {
		reason = "A showdown takes two, and the countdown has ended. Any ante has been returned."
	}
	return chat.Offering(chat.Card(t.Heading(), chat.Paragraphs(reason, tallyText(t))), nextRoundButton(t))
}

func nextRoundButton(t match.Table) bot.Button {
	return bot.Button{Label: "Next round", Action: bot.Do("table-next", chat.Arg(t.Round))}
}

// sealedFooter is a table's small print while its result is not yet in view.
func sealedFooter(t match.Table) string {
	return chat.ReceiptFooter(casino.Receipt{Round: t.Round, Seal: t.Seal}, "")
}

func seatsText(t match.Table) string {
	seats := []string{fmt.Sprintf("**Seats: %d of %d**", len(t.Players), t.Seats.Max)}
	for _, p := range t.Players {
		seats = append(seats, seatLine(t, p))
	}
	return chat.Lines(seats...)
}

func seatLine(t match.Table, p match.Player) string {
	if isShowdown(t) {
		return "- " + chat.NameOf(p.Name)
	}
	line := fmt.Sprintf("- %s: %s on %d (%s)", chat.NameOf(p.Name), chat.Chips(p.Chips), p.Terms, chat.Percent(sevens.WinChance(p.Terms)))
	if p.League {
		line += ", returns " + chat.Chips(prize(true, p.Chips, p.Terms))
	}
	return line
}

// tallyText lists the best of the table's running tally.
func tallyText(t match.Table) string {
	const most = 10
	if len(t.Tally) == 0 {
		return ""
	}
	rows := []string{"**Running tally**"}
	for _, p := range t.Tally[:min(len(t.Tally), most)] {
		rows = append(rows, fmt.Sprintf("- %s: %s", chat.NameOf(p.Name), chat.Signed(p.Value)))
	}
	if more := len(t.Tally) - most; more > 0 {
		rows = append(rows, fmt.Sprintf("- and %d more", more))
	}
	return chat.Lines(rows...)
}
