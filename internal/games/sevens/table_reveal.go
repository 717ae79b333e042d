package sevens

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// revealFrames is how many edits show a round, the result included. With the
// answer to the Roll button that makes four.
const revealFrames = 3

// runTables runs the tables' countdowns until the context ends.
func (s slash) runTables(ctx context.Context) {
	var showing sync.WaitGroup
	defer showing.Wait()
	wake := time.NewTicker(s.Beat / 6)
	defer wake.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-wake.C:
			tables, err := s.Casino.WakeTables(ctx)
			s.LogFault(ctx, "cannot wake a table", err)
			for _, t := range tables {
				showing.Go(func() { s.LogFault(ctx, "cannot show a table", s.showTable(ctx, t)) })
			}
		}
	}
}

// showTable brings a table's message up to date. A round is already settled by
// the time it is revealed, so a failure here loses nothing, and is tried again.
func (s slash) showTable(ctx context.Context, t casino.Table) error {
	ctx, cancel := context.WithTimeout(ctx, casino.ShowingLease)
	defer cancel()
	ref := bot.MessageRef{Token: t.Message.Token, Channel: bot.ChannelID(t.Message.Channel), Message: bot.MessageID(t.Message.ID)}
	if t.Open {
		return s.Edit(ctx, ref, seatingReply(t))
	}
	for _, rolls := range suspense(t) {
		next := time.After(s.Beat)
		if s.Edit(ctx, ref, s.frameReply(t, rolls)) != nil {
			break // the result matters more than the drama
		}
		select {
		case <-next:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	if err := s.Edit(ctx, ref, s.resultReply(t)); err != nil {
		return err
	}
	return s.Casino.TableShown(ctx, t)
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
func (s slash) frameReply(t casino.Table, rolls int) bot.Reply {
	lanes := make([]lane, len(t.Seats))
	rows, top := make([]string, len(t.Seats)), 0
	for i, seat := range t.Seats {
		lanes[i] = lane{Name: seat.Name, Game: seat.Game[:min(rolls, len(seat.Game))], Target: seat.Target}
		top = max(top, lanes[i].Game.Score())
	}
	for i := range lanes {
		l := &lanes[i]
		score := l.Game.Score()
		switch {
		case t.Game == casino.Showdown && l.Game.Over():
			l.Ahead, l.Note = score == top, "out"
			rows[i] = fmt.Sprintf("- %s is out on %d", chat.NameOf(l.Name), score)
		case t.Game == casino.Showdown:
			l.Ahead, l.Note = score == top, "rolling"
			rows[i] = fmt.Sprintf("- %s has %d and rolls on", chat.NameOf(l.Name), score)
		case score >= l.Target:
			l.Ahead, l.Note = true, "home"
			rows[i] = fmt.Sprintf("- %s is home at %d", chat.NameOf(l.Name), l.Target)
		default:
			l.Note = fmt.Sprintf("%d more", l.Target-score)
			rows[i] = fmt.Sprintf("- %s needs %d more", chat.NameOf(l.Name), l.Target-score)
		}
	}
	reply := chat.Card(tableTitle(t), chat.Lines(fmt.Sprintf("**%d after %s…**", top, chat.Counted(rolls, "roll")), chat.Lines(rows...)))
	reply.Embeds[0].Footer = sealedFooter(t)
	return s.withLanes(reply, t, lanes, "ROLLING", "after "+chat.Counted(rolls, "roll"))
}

// resultReply shows how a round ended.
func (s slash) resultReply(t casino.Table) bot.Reply {
	next := [][]bot.Button{{{Label: "Next round", Style: bot.Primary, Action: bot.Do("table-next", chat.Arg(t.Round))}}}
	if !t.Played {
		reason := "Nobody had a seat when the countdown ended."
		if t.Game == casino.Showdown {
			reason = "A showdown takes two, and the countdown has ended. Any ante has been returned."
		}
		reply := chat.Card(tableTitle(t), chat.Paragraphs(reason, tallyText(t)))
		reply.Buttons = next
		return reply
	}

	var lanes []lane
	var rows []string
	for _, seat := range t.Seats {
		net := seat.Payout - seat.Stake
		lane := lane{Name: seat.Name, Game: seat.Game, Target: seat.Target, Ahead: seat.Payout > 0}
		if lane.Note = strings.Replace(canvas.Short(float64(net)), "-", "−", 1); net > 0 {
			lane.Note = "+" + lane.Note
		}
		lanes, rows = append(lanes, lane), append(rows, seatResult(t, seat))
	}
	outcome := chat.Lines(rows...)
	if t.Number > 1 {
		outcome = chat.Paragraphs(outcome, tallyText(t))
	}

	game := t.Seats[0].Game
	reply, headline, caption := diceCard(tableTitle(t), game, outcome), "SEVEN OUT", "after "+chat.Counted(len(game), "roll")
	if t.Game == casino.Showdown {
		reply, headline, caption = chat.Card(tableTitle(t), chat.Paragraphs(potVerdict(t), outcome)), "TOP SCORE", "pot "+canvas.Short(float64(t.Pot()))
	}
	reply.Embeds[0].Footer, reply.Buttons = chat.ReceiptFooter(t.Receipt, ""), next
	return s.withLanes(reply, t, lanes, headline, caption)
}

func seatResult(t casino.Table, seat casino.TableSeat) string {
	name, net := chat.NameOf(seat.Name), seat.Payout-seat.Stake
	switch {
	case t.Game == casino.Showdown:
		return fmt.Sprintf("- %s scored %d in %s: %s", name, seat.Game.Score(), chat.Counted(len(seat.Game), "roll"), chat.Signed(net))
	case net == 0: // true odds round down
		return fmt.Sprintf("- %s gets %s back on target %d", name, chat.Chips(seat.Stake), seat.Target)
	case net > 0:
		return fmt.Sprintf("- **%s wins %s** on target %d", name, chat.Chips(net), seat.Target)
	}
	return fmt.Sprintf("- %s loses %s on target %d", name, chat.Chips(-net), seat.Target)
}

func potVerdict(t casino.Table) string {
	var winners []string
	var top sevens.Game
	for _, seat := range t.Seats {
		if seat.Payout > 0 {
			winners, top = append(winners, chat.NameOf(seat.Name)), seat.Game
		}
	}
	if len(winners) == 1 {
		return fmt.Sprintf("**%s takes the pot of %s** with %d!", winners[0], chat.Chips(t.Pot()), top.Score())
	}
	verdict := fmt.Sprintf("**%s split the pot of %s**, tied on a score of %d.", english.OxfordWordSeries(winners, "and"), chat.Chips(t.Pot()), top.Score())
	if t.Pot()%int64(len(winners)) != 0 {
		verdict += " Odd chips go to whoever sat down first."
	}
	return verdict
}

func (s slash) withLanes(reply bot.Reply, t casino.Table, lanes []lane, headline, caption string) bot.Reply {
	if t.Game == casino.Showdown {
		return s.Illustrate(reply, "showdown.png", "Each player's score as a bar, under an LED display of the top score.",
			func() ([]byte, error) { return drawShowdown(lanes, headline, caption) })
	}
	game := lanes[0].Game
	alt := fmt.Sprintf("The dice, an LED display that reads %d, and that score as a bar against each player's target.", game.Score())
	return s.Illustrate(reply, "table.png", alt, func() ([]byte, error) { return drawSharedGame(game, lanes, headline, caption) })
}
