package night

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// How many places are listed in a line during a game, and in the card between games.
const placesInLine, placesInBreak = 4, 8

func (p programme) view(n night, t match.Table) bot.Reply {
	if t.Private {
		return p.private(n, t)
	}
	if n.Over {
		return p.endView(n, t)
	}
	reply := n.Played[n.latest()].state.View(p.tableOf(n, t))
	switch {
	case p.onBreak(n):
		return p.withBreak(reply, n, t)
	case n.between():
		reply.Text = chat.Paragraphs(reply.Text, "🥁 **The night's winner** is named "+chat.Relative(t.Deadline)+".")
	default:
		reply.Text = chat.Lines(reply.Text, p.progressLine(n, t))
	}
	return reply
}

// tableOf is the table as the latest game sees it: its own name, seats and ranks, and no chips.
func (p programme) tableOf(n night, t match.Table) match.Table {
	t.About, t.Number, t.Ante, t.Tally, t.Options = p.events[n.latest()].game.Info(), 1, 0, nil, ""
	t.Players = slices.Clone(t.Players)
	ranks := n.Played[n.latest()].Ranks
	if n.between() {
		t.Phase, t.Players = match.Over, t.Players[:len(ranks)]
	}
	for seat := range t.Players {
		player := &t.Players[seat]
		if player.Bet, player.Payout = (match.Bet{}), 0; n.between() {
			player.Rank = ranks[seat]
		}
	}
	return t
}

// progressLine is the night in small print, under a game that is being played.
func (p programme) progressLine(n night, t match.Table) string {
	parts := []string{fmt.Sprintf("-# Game night, %d of %d", len(n.Played), len(p.events))}
	if board := p.scoreboard(n); n.latest() > 0 {
		for _, seat := range board.order()[:min(len(board), placesInLine)] {
			parts = append(parts, fmt.Sprintf("%s %d", t.NameAt(seat), board[seat]))
		}
	}
	return strings.Join(append(parts, p.worthText(n.latest())), " · ")
}

func (p programme) worthText(game int) string {
	return fmt.Sprintf("%d points for each player you beat", p.events[game].worth)
}

// withBreak adds to a game's result the scoreboard, and what comes next.
func (p programme) withBreak(reply bot.Reply, n night, t match.Table) bot.Reply {
	next, board := p.events[len(n.Played)].game.Info(), p.scoreboard(n)
	reply.Text = chat.Paragraphs(reply.Text, chat.Lines(
		fmt.Sprintf("%s **Next: %s**, worth %s.", leadText(board, t), next.Title, p.worthText(len(n.Played))), readyText(t)))

	var lines []string
	for _, seat := range board.order()[:min(len(board), placesInBreak)] {
		gain := "just arrived"
		if points, tookPart := p.points(n, n.latest(), seat); tookPart {
			gain = fmt.Sprintf("+%d", points)
		}
		lines = append(lines, t.Standing(seat, board[seat], gain))
	}
	if more := len(board) - placesInBreak; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	card := chat.Card("The night so far", chat.Paragraphs(chat.Lines(lines...), chat.Lines("**Next: "+next.Title+"**", chat.Lines(next.Rules...))))
	reply.Embeds = append(reply.Embeds, card.Embeds...)

	// Ready has the second row, where the next game has no button for a second tap to land on.
	join, ready := t.JoinButton(), t.Button("Ready", readyMove)
	join.Label, join.Style, ready.Style = "Join for points", bot.Plain, bot.Primary
	reply.Buttons = [][]bot.Button{{join}, {ready}}
	return reply
}

func leadText(board scoreboard, t match.Table) string {
	leaders := board.leaders()
	if len(leaders) == 1 {
		return fmt.Sprintf("%s leads the night with %d.", t.NameAt(leaders[0]), board[leaders[0]])
	}
	return fmt.Sprintf("%s share the night's lead with %d.", t.Few(leaders), board[leaders[0]])
}

func readyText(t match.Table) string {
	var awaited []int
	for seat, player := range t.Players {
		if player.Awaited && !player.Away {
			awaited = append(awaited, seat)
		}
	}
	when := "It starts " + chat.Relative(t.Deadline) + ", or when everyone presses **Ready** below."
	if len(awaited) == 0 {
		return when
	}
	return "Waiting for " + t.Few(awaited) + ". " + when
}

const nightGoesOn = "The night goes on in its own message, and you can dismiss this one."

// private is the latest game's private view, if the seat has one, and otherwise points back to the night.
func (p programme) private(n night, t match.Table) bot.Reply {
	table := p.tableOf(n, t)
	if t.Seat >= len(table.Players) || !p.events[n.latest()].private {
		return bot.Reply{Text: "There is no hand to play just now. " + nightGoesOn}
	}
	reply := n.Played[n.latest()].state.View(table)
	if n.between() {
		reply.Text = chat.Lines(reply.Text, "-# "+nightGoesOn)
	}
	return reply
}

func (n night) Describe(_ match.Table, seat int) string {
	p := n.programme
	board := p.scoreboard(n)
	if !n.Over {
		return fmt.Sprintf("in game %d of %d, with %s", len(n.Played), len(p.events), chat.Counted(board[seat], "point"))
	}
	return fmt.Sprintf("%s of %d, with %s", humanize.Ordinal(board.rank(seat)), len(board), chat.Counted(board[seat], "point"))
}
