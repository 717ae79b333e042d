package commands

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/picture"
)

// revealFrames is how many edits show a round, the result included. With the
// answer to the Roll button that makes four.
const revealFrames = 3

// showTable brings a table's message up to date. A round is already settled by
// the time it is revealed, so a failure here loses nothing, and is tried again.
func (s *Saloon) showTable(ctx context.Context, editor Editor, t casino.Table) error {
	ctx, cancel := context.WithTimeout(ctx, casino.ShowingLease)
	defer cancel()
	ref := bot.MessageRef{Token: t.Message.Token, Channel: bot.ChannelID(t.Message.Channel), Message: bot.MessageID(t.Message.ID)}
	if t.Open {
		return editor.Edit(ctx, ref, seatingReply(t))
	}
	for _, rolls := range suspense(t) {
		next := time.After(s.beat)
		if editor.Edit(ctx, ref, s.frameReply(t, rolls)) != nil {
			break // the result matters more than the drama
		}
		select {
		case <-next:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if err := editor.Edit(ctx, ref, s.resultReply(t)); err != nil {
		return err
	}
	return s.casino.TableShown(ctx, t)
}

// suspense returns how many rolls each frame before the result shows. None shows the round's last roll.
func suspense(t casino.Table) []int {
	longest := 0
	for _, seat := range t.Seats {
		longest = max(longest, len(seat.Game))
	}
	var frames []int
	for i, shown := 1, 0; i < revealFrames; i++ {
		if rolls := longest * i / revealFrames; rolls > shown {
			frames, shown = append(frames, rolls), rolls
		}
	}
	return frames
}

// frameReply shows a round as it stood after some rolls.
func (s *Saloon) frameReply(t casino.Table, rolls int) bot.Reply {
	lanes := make([]picture.Lane, len(t.Seats))
	rows, top := make([]string, len(t.Seats)), 0
	for i, seat := range t.Seats {
		lanes[i] = picture.Lane{Name: seat.Name, Game: seat.Game[:min(rolls, len(seat.Game))], Target: seat.Target}
		top = max(top, lanes[i].Game.Score())
	}
	for i := range lanes {
		l := &lanes[i]
		score := l.Game.Score()
		switch {
		case t.Game == casino.Showdown && l.Game.Over():
			l.Ahead, l.Note = score == top, "out"
			rows[i] = fmt.Sprintf("- %s is out on %d", nameOf(l.Name), score)
		case t.Game == casino.Showdown:
			l.Ahead, l.Note = score == top, "rolling"
			rows[i] = fmt.Sprintf("- %s has %d and rolls on", nameOf(l.Name), score)
		case score >= l.Target:
			l.Ahead, l.Note = true, "home"
			rows[i] = fmt.Sprintf("- %s is home at %d", nameOf(l.Name), l.Target)
		default:
			l.Note = fmt.Sprintf("%d more", l.Target-score)
			rows[i] = fmt.Sprintf("- %s needs %d more", nameOf(l.Name), l.Target-score)
		}
	}
	reply := card(tableTitle(t), lines(fmt.Sprintf("**%d after %s…**", top, counted(rolls, "roll")), lines(rows...)))
	reply.Embeds[0].Footer = sealedFooter(t)
	return s.withLanes(reply, t, lanes, "ROLLING", "after "+counted(rolls, "roll"))
}

// resultReply shows how a round ended.
func (s *Saloon) resultReply(t casino.Table) bot.Reply {
	next := [][]bot.Button{{{Label: "Next round", Style: bot.Primary, Action: bot.Do("table-next", arg(t.Round))}}}
	if !t.Played {
		reason := "Nobody had a seat when the countdown ended."
		if t.Game == casino.Showdown {
			reason = "A showdown takes two, and the countdown has ended. Any ante has been returned."
		}
		reply := card(tableTitle(t), paragraphs(reason, tallyText(t)))
		reply.Buttons = next
		return reply
	}

	var lanes []picture.Lane
	var rows []string
	for _, seat := range t.Seats {
		net := seat.Payout - seat.Stake
		lane := picture.Lane{Name: seat.Name, Game: seat.Game, Target: seat.Target, Ahead: seat.Payout > 0}
		if lane.Note = strings.Replace(picture.Short(float64(net)), "-", "−", 1); net > 0 {
			lane.Note = "+" + lane.Note
		}
		lanes, rows = append(lanes, lane), append(rows, seatResult(t, seat))
	}
	outcome := lines(rows...)
	if t.Number > 1 {
		outcome = paragraphs(outcome, tallyText(t))
	}

	game := t.Seats[0].Game
	reply, headline, caption := diceCard(tableTitle(t), game, outcome), "SEVEN OUT", "after "+counted(len(game), "roll")
	if t.Game == casino.Showdown {
		reply, headline, caption = card(tableTitle(t), paragraphs(potVerdict(t), outcome)), "TOP SCORE", "pot "+picture.Short(float64(t.Pot()))
	}
	reply.Embeds[0].Footer, reply.Buttons = receiptFooter(t.Receipt, ""), next
	return s.withLanes(reply, t, lanes, headline, caption)
}

func seatResult(t casino.Table, seat casino.TableSeat) string {
	name, net := nameOf(seat.Name), seat.Payout-seat.Stake
	switch {
	case t.Game == casino.Showdown:
		return fmt.Sprintf("- %s scored %d in %s: %s", name, seat.Game.Score(), counted(len(seat.Game), "roll"), signed(net))
	case net == 0: // true odds round down
		return fmt.Sprintf("- %s gets %s back on target %d", name, casino.Chips(seat.Stake), seat.Target)
	case net > 0:
		return fmt.Sprintf("- **%s wins %s** on target %d", name, casino.Chips(net), seat.Target)
	}
	return fmt.Sprintf("- %s loses %s on target %d", name, casino.Chips(-net), seat.Target)
}

func potVerdict(t casino.Table) string {
	var winners []string
	var top sevens.Game
	for _, seat := range t.Seats {
		if seat.Payout > 0 {
			winners, top = append(winners, nameOf(seat.Name)), seat.Game
		}
	}
	if len(winners) == 1 {
		return fmt.Sprintf("**%s takes the pot of %s** with %d!", winners[0], casino.Chips(t.Pot()), top.Score())
	}
	verdict := fmt.Sprintf("**%s split the pot of %s**, tied on a score of %d.", english.OxfordWordSeries(winners, "and"), casino.Chips(t.Pot()), top.Score())
	if t.Pot()%int64(len(winners)) != 0 {
		verdict += " Odd chips go to whoever sat down first."
	}
	return verdict
}

func (s *Saloon) withLanes(reply bot.Reply, t casino.Table, lanes []picture.Lane, headline, caption string) bot.Reply {
	if t.Game == casino.Showdown {
		return s.illustrate(reply, "showdown.png", "Each player's score as a bar, under an LED display of the top score.",
			func() ([]byte, error) { return picture.Showdown(lanes, headline, caption) })
	}
	game := lanes[0].Game
	alt := fmt.Sprintf("The dice, an LED display that reads %d, and that score as a bar against each player's target.", game.Score())
	return s.illustrate(reply, "table.png", alt, func() ([]byte, error) { return picture.SharedGame(game, lanes, headline, caption) })
}
