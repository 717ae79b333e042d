package sevens

import (
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func isShowdown(t match.Table) bool { return t.Stakes == match.Antes }

// seatingReply shows who has joined a round, or why it was called off.
func seatingReply(t match.Table) bot.Reply {
	if t.Phase == match.CalledOff {
		return calledOffReply(t)
	}
	// Join opens a form, so the button that stakes in one tap comes first, where Same again was and will be.
	repeat := bot.Button{Label: "Repeat my last bet", Action: bot.Do("table-repeat", chat.Arg(t.Round))}
	join := bot.Button{Label: "Join", Style: bot.Success, Action: bot.Do("table-join", chat.Arg(t.Round))}
	buttons, rules := []bot.Button{repeat, join}, "One game for everyone. Join with your own bet and target; a win pays even money."
	if isShowdown(t) {
		join = t.JoinButton()
		buttons = []bot.Button{join}
		rules = fmt.Sprintf("Join stakes the ante of **%s**. Each player has their own dice, and the top score takes the pot, now **%s**.", chat.Chips(t.Ante), chat.Chips(t.Pot()))
	} else if t.Season != 0 {
		rules = "One game for everyone. Join with your own bet and target; a win pays true odds."
	}
	clock := fmt.Sprintf("The dice roll %s, or when %s presses Roll.", chat.Relative(t.Deadline), chat.NameOf(t.Host))
	if len(t.Expected) > 0 {
		buttons, clock = []bot.Button{t.AgainButton(), join}, "Waiting for "+match.Names(t.Expected)+". "+clock
	}
	reply := withRows(chat.Lines("**"+t.Heading()+"**", rules, seatCount(t)), seatLines(t))
	reply.Text, reply.Buttons = chat.Lines(reply.Text, t.TallyLine(), "-# "+clock), t.LobbyButtons(buttons...)
	return reply
}

func calledOffReply(t match.Table) bot.Reply {
	reason := "Nobody had a seat when the countdown ended."
	if isShowdown(t) {
		reason = "A showdown takes two, and the countdown has ended. Any ante has been returned."
	}
	return bot.Reply{Text: chat.Lines("**"+t.Heading()+" is called off.** "+reason, t.TallyLine()), Buttons: t.CalledOffButtons()}
}

// rowsInText is the most characters of a list of seats that a message's own text has room for.
const rowsInText = 500

// withRows lists the seats under a heading, in a card if there are too many for the text.
func withRows(heading string, rows []string) bot.Reply {
	list := chat.Lines(rows...)
	if len(list) > rowsInText {
		return chat.Headed(heading, list)
	}
	return bot.Reply{Text: chat.Lines(heading, list)}
}

func seatCount(t match.Table) string {
	return fmt.Sprintf("**Seats: %d of %d**", len(t.Players), t.Seats.Max)
}

func seatLines(t match.Table) (rows []string) {
	for _, p := range t.Players {
		rows = append(rows, seatLine(t, p))
	}
	return rows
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
