package sevens

import (
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func isShowdown(t match.Table) bool { return t.Stakes == match.Pot }

func (tableDice) Lobby(t match.Table) match.Lobby {
	if isShowdown(t) {
		return match.Lobby{Start: "Roll", Rules: []string{showdownRule}}
	}
	pays := "even money"
	if t.Season != 0 {
		pays = "true odds"
	}
	return match.Lobby{
		Start: "Roll", Seats: seatLines(t),
		Rules: []string{"One game for everyone. Join with your own bet and target; a win pays " + pays + "."},
		// Join opens a form, so the button that stakes in one tap comes first, where Same again was and will be.
		Join: []bot.Button{t.RoundButton("Repeat my last bet", "table-repeat", bot.Plain), t.RoundButton("Join", "table-join", bot.Success)},
	}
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
	line := fmt.Sprintf("- %s: %s on %d (%s)", chat.NameOf(p.Name), chat.Chips(p.Chips), p.Target, chat.Percent(sevens.WinChance(p.Target)))
	if p.League {
		line += ", returns " + chat.Chips(prize(true, p.Chips, p.Target))
	}
	return line
}
