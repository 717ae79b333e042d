package sevens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// revealFrames is how many edits show a round, the result included. With the
// answer to the Roll button that makes four.
const revealFrames = 3

// suspense returns how many rolls each frame before the result shows. None shows the round's last roll.
func suspense(d tableDice) []int {
	longest := 0
	for _, game := range d.Games {
		longest = max(longest, len(game))
	}
	var frames []int
	for i, shown := 1, 0; i < revealFrames; i++ {
		if rolls := longest * i / revealFrames; rolls > shown {
			frames, shown = append(frames, rolls), rolls
		}
	}
	return frames
}

// Frame leads up to a round's result.
func (d tableDice) Frame(t match.Table, n int) (bot.Reply, bool) {
	switch frames := suspense(d); {
	case n == 0:
		return withRows("**"+t.Heading()+": the dice are rolling…**", seatLines(t)), true
	case n <= len(frames):
		return rollingReply(d, t, frames[n-1]), true
	}
	return bot.Reply{}, false
}

// rollingReply shows a round as it stood after some rolls.
func rollingReply(d tableDice, t match.Table, rolls int) bot.Reply {
	var soFar tableDice
	for _, game := range d.Games {
		soFar.Games = append(soFar.Games, game[:min(rolls, len(game))])
	}
	lanes, rows, top := make([]canvas.Standing, len(t.Players)), make([]string, len(t.Players)), soFar.topScore()
	for i, p := range t.Players {
		lanes[i] = laneOf(p, i, soFar.of(i))
		l, score := &lanes[i], soFar.of(i).Score()
		switch {
		case isShowdown(t) && soFar.of(i).Over():
			l.Ahead, l.Note = score == top, "out"
			rows[i] = fmt.Sprintf("- %s is out on %d", t.NameAt(i), score)
		case isShowdown(t):
			l.Ahead, l.Note = score == top, "rolling"
			rows[i] = fmt.Sprintf("- %s has %d and rolls on", t.NameAt(i), score)
		case score >= p.Target:
			l.Ahead, l.Note = true, "home"
			rows[i] = fmt.Sprintf("- %s is home at %d", t.NameAt(i), p.Target)
		default:
			l.Note = fmt.Sprintf("%d more", p.Target-score)
			rows[i] = fmt.Sprintf("- %s needs %d more", t.NameAt(i), p.Target-score)
		}
	}
	reply := withRows(fmt.Sprintf("**%s: %d after %s…**", t.Heading(), top, chat.Counted(rolls, "roll")), rows)
	return soFar.withLanes(reply, t, lanes, "ROLLING", "after "+chat.Counted(rolls, "roll"))
}

// resultReply shows how a round ended.
func resultReply(d tableDice, t match.Table) bot.Reply {
	var lanes []canvas.Standing
	var rows []string
	for i, seat := range t.Players {
		net := seat.Payout - seat.Chips
		lane := laneOf(seat, i, d.of(i))
		lane.Ahead, lane.Note = paid(seat), strings.Replace(canvas.Short(float64(net)), "-", "−", 1)
		if net > 0 {
			lane.Note = "+" + lane.Note
		}
		lanes, rows = append(lanes, lane), append(rows, seatResult(t, seat, d.of(i)))
	}
	verdict, headline, caption := tableVerdict(d.Games[0], t), "SEVEN OUT", "after "+chat.Counted(len(d.Games[0]), "roll")
	if isShowdown(t) {
		verdict, headline, caption = potVerdict(d, t), "TOP SCORE", "pot "+canvas.Short(float64(t.Pot()))
	}
	reply := withRows(verdict, rows)
	reply.Buttons = [][]bot.Button{{rollsButton(t)}}
	colour := chat.LoseColour
	if slices.ContainsFunc(t.Players, paid) {
		colour = chat.WinColour
	}
	return chat.Coloured(d.withLanes(reply, t, lanes, headline, caption), colour)
}

func paid(p match.Player) bool { return p.Payout > 0 }

func tableVerdict(game sevens.Game, t match.Table) string {
	return fmt.Sprintf("**Your final score was %d**, enough for %s.", game.Score(), cmp.Or(t.NamesOf(paid), "nobody"))
}

func seatResult(t match.Table, seat match.Player, game sevens.Game) string {
	name, net := chat.NameOf(seat.Name), seat.Payout-seat.Chips
	switch {
	case isShowdown(t):
		return fmt.Sprintf("- %s scored %d in %s: %s", name, game.Score(), chat.Counted(len(game), "roll"), chat.Signed(net))
	case net == 0: // true odds round down
		return fmt.Sprintf("- %s gets %s back on target %d", name, chat.Chips(seat.Chips), seat.Target)
	case net > 0:
		return fmt.Sprintf("- **%s wins %s** on target %d", name, chat.Chips(net), seat.Target)
	}
	return fmt.Sprintf("- %s loses %s on target %d", name, chat.Chips(-net), seat.Target)
}

func potVerdict(d tableDice, t match.Table) string {
	winners := slices.DeleteFunc(d.ranks(), func(rank int) bool { return rank > 1 })
	if len(winners) == 1 {
		return fmt.Sprintf("**%s** with %d!", t.Winners(), d.topScore())
	}
	verdict := fmt.Sprintf("**%s**, tied on a score of %d.", t.Winners(), d.topScore())
	if t.Pot()%int64(len(winners)) != 0 {
		verdict += " Odd chips go to whoever sat down first."
	}
	return verdict
}

func (d tableDice) withLanes(reply bot.Reply, t match.Table, lanes []canvas.Standing, headline, caption string) bot.Reply {
	if isShowdown(t) {
		return t.Illustrate(reply, "showdown.png", "Each player's score as a bar, under an LED display of the top score.",
			func() ([]byte, error) { return drawShowdown(lanes, headline, caption) })
	}
	game := d.Games[0]
	alt := fmt.Sprintf("The dice, an LED display that reads %d, and that score as a bar against each player's target.", game.Score())
	return t.Illustrate(reply, "table.png", alt, func() ([]byte, error) { return drawSharedGame(game, lanes, headline, caption) })
}
