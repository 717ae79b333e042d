package sevens

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

func (s slash) sevensTableCommand() bot.Command {
	return bot.Command{
		Name: "table", Description: "One game for up to ten friends, each with their own bet and target",
		ServerOnly: true, Handle: s.openTable,
		Actions: map[string]bot.Handler{
			"table-join":  s.askSeat,
			"table-seat":  s.takeSeat,
			"table-ante":  s.payAnte,
			"table-leave": s.tableButton((*casino.Casino).LeaveTable),
			"table-roll":  s.tableButton((*casino.Casino).RollTable),
			"table-next":  s.tableButton((*casino.Casino).NextRound),
		},
	}
}

func (s slash) sevensShowdownCommand() bot.Command {
	return bot.Command{
		Name: "showdown", Description: "Equal antes, each their own dice, and the top score takes the pot",
		ServerOnly: true, Handle: s.openShowdown,
		Options: []bot.Option{chat.AmountOption("ante", "What each player puts in the pot, you first: such as 50 or 1.5k", true)},
	}
}

// messageOf returns the way back to the message that a request makes or updates.
func messageOf(r *bot.Request) casino.Message {
	return casino.Message{Token: r.Origin.Token, Channel: string(r.Origin.Channel), ID: string(r.Origin.Message)}
}

func (s slash) openTable(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return tableReply(s.Casino.OpenTable(ctx, chat.CallerOf(r), messageOf(r)))
}

func (s slash) openShowdown(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	ante, err := chat.ParseAmount(r.String("ante"))
	if err != nil {
		return bot.Reply{}, err
	}
	return tableReply(s.Casino.OpenShowdown(ctx, chat.CallerOf(r), ante, messageOf(r)))
}

func (s slash) askSeat(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	seat, err := s.Casino.SeatAt(ctx, chat.PlayerOf(r), chat.RoundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Modal: &bot.Modal{
		Title: "Take a seat", Action: bot.Do("table-seat", r.Arg(0)),
		Inputs: []bot.Input{chat.BetInput(seat), {
			Name: "target", Label: fmt.Sprintf("Target (1 to %d)", sevens.MaxTarget), Value: chat.Arg(seat.Target), Required: true,
		}},
	}}, nil
}

func (s slash) takeSeat(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	amount, err := chat.ParseAmount(r.String("amount"))
	if err != nil {
		return bot.Reply{}, err
	}
	target, _ := strconv.Atoi(strings.TrimSpace(r.String("target"))) // what is no number is refused as out of range
	return tableReply(s.Casino.JoinTable(ctx, chat.CallerOf(r), chat.RoundArg(r), amount, target, messageOf(r)))
}

func (s slash) payAnte(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return tableReply(s.Casino.JoinTable(ctx, chat.CallerOf(r), chat.RoundArg(r), casino.Amount{}, 0, messageOf(r)))
}

// A tableMove is a method of the casino that one of a table's buttons calls.
type tableMove func(*casino.Casino, context.Context, casino.Caller, casino.RoundID, casino.Message) (casino.Table, error)

func (s slash) tableButton(move tableMove) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		return tableReply(move(s.Casino, ctx, chat.CallerOf(r), chat.RoundArg(r), messageOf(r)))
	}
}

// tableReply answers a move with the table as it now stands. If the move
// rolled the dice, showTable takes over from there.
func tableReply(t casino.Table, err error) (bot.Reply, error) {
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Updating(seatingReply(t)), nil
}

func tableTitle(t casino.Table) string {
	if t.Number > 1 {
		return fmt.Sprintf("%s, game %d", t.Game.Title(), t.Number)
	}
	return t.Game.Title()
}

// seatingReply shows who has joined a round, and nothing of its result.
func seatingReply(t casino.Table) bot.Reply {
	join, rules := "table-join", "One game for everyone. Join with your own bet and target; a win pays even money."
	if t.Game == casino.Showdown {
		join = "table-ante"
		rules = fmt.Sprintf("Join stakes the ante of **%s**. Each player has their own dice, and the top score takes the pot, now **%s**.", chat.Chips(t.Ante), chat.Chips(t.Pot()))
	} else if t.League {
		rules = "One game for everyone. Join with your own bet and target; a win pays true odds."
	}
	seats := []string{fmt.Sprintf("**Seats: %d of %d**", len(t.Seats), casino.MaxSeats)}
	for _, seat := range t.Seats {
		seats = append(seats, seatLine(t, seat))
	}
	reply := chat.Card(tableTitle(t), chat.Paragraphs(chat.Lines(seats...), "**The dice are rolling…**"))
	if t.Open {
		clock := fmt.Sprintf("The dice roll %s, or when %s presses Roll.", chat.Relative(t.Deadline), chat.NameOf(t.Host))
		reply = chat.Card(tableTitle(t), chat.Paragraphs(rules, chat.Lines(seats...), clock, tallyText(t)))
		round := chat.Arg(t.Round)
		reply.Buttons = [][]bot.Button{{
			{Label: "Join", Style: bot.Success, Action: bot.Do(join, round)},
			{Label: "Leave", Action: bot.Do("table-leave", round)},
			{Label: "Roll", Style: bot.Primary, Action: bot.Do("table-roll", round)},
		}}
	}
	reply.Embeds[0].Footer = sealedFooter(t)
	return reply
}

// sealedFooter is a table's small print while its result is not yet in view.
func sealedFooter(t casino.Table) string {
	return chat.ReceiptFooter(casino.Receipt{Round: t.Round, Seal: t.Seal}, "")
}

func seatLine(t casino.Table, seat casino.TableSeat) string {
	if t.Game == casino.Showdown {
		return "- " + chat.NameOf(seat.Name)
	}
	line := fmt.Sprintf("- %s: %s on %d (%s)", chat.NameOf(seat.Name), chat.Chips(seat.Stake), seat.Target, chat.Percent(sevens.WinChance(seat.Target)))
	if t.League {
		line += ", returns " + chat.Chips(casino.Prize(true, seat.Stake, seat.Target))
	}
	return line
}

// tallyText lists the best of the table's running tally.
func tallyText(t casino.Table) string {
	if len(t.Tally) == 0 {
		return ""
	}
	rows := []string{"**Running tally**"}
	for _, p := range t.Tally[:min(len(t.Tally), casino.MaxSeats)] {
		rows = append(rows, fmt.Sprintf("- %s: %s", chat.NameOf(p.Name), chat.Signed(p.Value)))
	}
	if more := len(t.Tally) - casino.MaxSeats; more > 0 {
		rows = append(rows, fmt.Sprintf("- and %d more", more))
	}
	return chat.Lines(rows...)
}
