package sevens

import (
	"context"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// MaxSeats is the size of a table or a showdown.
const MaxSeats = 25

// tableDice are the state of a table, which has one game, or of a showdown, which has one for each seat.
type tableDice struct {
	Games []sevens.Game `json:"games"`
}

func (d tableDice) of(seat int) sevens.Game { return d.Games[min(seat, len(d.Games)-1)] }

func (d tableDice) lines() (lines []string) {
	for _, game := range d.Games {
		lines = append(lines, game.String())
	}
	return lines
}

func (d tableDice) Record(result match.Result, records casino.Records) match.Notes {
	return recordDice(d.of(result.Seat), result, records)
}

func (d tableDice) scores() (scores []int) {
	for _, game := range d.Games {
		scores = append(scores, game.Score())
	}
	return scores
}

// ranks places the seats of a showdown by score.
func (d tableDice) ranks() []int { return match.Ranks(d.scores()) }

func (d tableDice) topScore() int { return slices.Max(d.scores()) }

func rollGames(n int, luck casino.Source) (d tableDice) {
	for range n {
		d.Games = append(d.Games, sevens.Play(luck))
	}
	return d
}

var table = &match.Game[tableDice]{
	About: match.About{
		Name: "table", Title: "Sevens table", Command: "/sevens table", Seats: match.Seats{Min: 1, Max: MaxSeats}, Stakes: match.Bets,
		Rules: []string{sevensRules, "One game is rolled for everyone, and each player bets on their own target. Reach it to win."},
	},
	Start:    func(_ match.Setup, luck casino.Source) (tableDice, error) { return rollGames(1, luck), nil },
	Status:   func(tableDice) match.Status { return match.Status{Over: true} },
	View:     resultReply,
	Proof:    tableDice.lines,
	Trophies: diceTrophies(tableDice.of),
}

const showdownRule = "Each player has their own dice, and the top score takes the pot."

var showdown = &match.Game[tableDice]{
	About: match.About{
		Name: "showdown", Title: "Showdown", Command: "/sevens showdown", Seats: match.Seats{Min: 2, Max: MaxSeats}, Stakes: match.Pot,
		Rules: []string{sevensRules, showdownRule},
	},
	Start: func(setup match.Setup, luck casino.Source) (tableDice, error) {
		return rollGames(setup.Seats, luck), nil
	},
	Status:   func(d tableDice) match.Status { return match.Status{Over: true, Ranks: d.ranks()} },
	View:     resultReply,
	Proof:    tableDice.lines,
	Trophies: diceTrophies(tableDice.of),
}

func (d tableDice) Pays(bet match.Bet) casino.Outcome { return outcomeOf(d.Games[0], bet) }

func (d tableDice) Describe(t match.Table, seat int) string {
	if isShowdown(t) {
		return fmt.Sprintf("score %d, top score %d", d.of(seat).Score(), d.topScore())
	}
	return scoreAgainst(d.Games[0], t.Players[seat].Target)
}

func (s slash) openShowdown(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	ante, err := chat.ParseAmount(r.String("ante"))
	if err != nil {
		return bot.Reply{}, err
	}
	if ante.Zero() {
		return bot.Reply{}, bot.Refuse("A showdown is for chips. Name an `ante` of 1 or more.")
	}
	return host.In(s.Kit).Open(ctx, r, showdown, match.Opening{Amount: &ante})
}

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
