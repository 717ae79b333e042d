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

// How many places are listed in a line during a game, and one to a line between games.
const placesInLine, placesInBreak = 3, 6

func (n night) view(t match.Table) bot.Reply {
	switch {
	case t.Private && (n.between() || t.Carried == askScore):
		return n.ownScore(t)
	case n.Over:
		return n.endView(t)
	case n.onBreak():
		return n.breakView(t)
	}
	reply := n.Played[n.latest()].state.View(n.tableOf(t))
	switch {
	case t.Private:
	case n.between():
		reply.Text, reply.Buttons, reply.Select = chat.Lines(reply.Text, n.comingLine(t)), withoutMoves(reply.Buttons), nil
	default:
		reply.Text = chat.Lines(reply.Text, n.progressLine(t))
	}
	return reply
}

// tableOf is the table as the latest game sees it: its own name, seats and ranks, and no chips.
func (n night) tableOf(t match.Table) match.Table {
	t.About, t.Options = n.event(n.latest()).Info(), n.Lineup.Options[n.name(n.latest())]
	t.Number, t.Ante, t.Tally, t.Variant, t.Players = 1, 0, nil, "", slices.Clone(t.Players)
	ranks := n.Played[n.latest()].Ranks
	if n.between() {
		t.Phase, t.Players = match.Over, t.Players[:len(ranks)]
	}
	for seat := range t.Players {
		player := &t.Players[seat]
		player.Bet, player.Payout = match.Bet{}, 0
		if n.between() {
			player.Rank = ranks[seat]
		}
	}
	return t
}

// Form is that of the game in play, which must not see the night's ante.
func (n night) Form(t match.Table, seat int, move string) (bot.Modal, error) {
	former, ok := match.Find[match.Former](n.Inner())
	if !ok {
		return bot.Modal{}, match.ErrUnknownRound
	}
	return former.Form(n.tableOf(t), seat, move)
}

// Explain gives the rules of the game that is being played, or comes next.
func (n night) Explain() *match.About {
	if n.between() && n.moreToCome() {
		return n.event(len(n.Played)).Info()
	}
	return n.event(n.latest()).Info()
}

// withoutMoves keeps those of a finished game's buttons that only show something.
func withoutMoves(rows [][]bot.Button) (kept [][]bot.Button) {
	for _, row := range rows {
		row = slices.DeleteFunc(slices.Clone(row), func(b bot.Button) bool {
			return b.Action.Name != match.ViewAction && b.Action.Name != match.RefreshAction
		})
		if len(row) > 0 {
			kept = append(kept, row)
		}
	}
	return kept
}

func (n night) comingLine(t match.Table) string {
	if n.moreToCome() {
		return "-# The night's scoreboard comes " + chat.Relative(t.Deadline) + "."
	}
	return "🥁 **The night's winner** is named " + chat.Relative(t.Deadline) + "."
}

// progressLine is the night in small print, under a game that is being played.
func (n night) progressLine(t match.Table) string {
	progress := fmt.Sprintf("-# Game night, %d of %d · ", len(n.Played), n.length())
	if n.latest() == 0 {
		return progress + n.worthText(0)
	}
	return progress + n.leadersLine(t, placesInLine)
}

// leadersLine gives the points of the first few seats.
func (n night) leadersLine(t match.Table, most int) string {
	var places []string
	board := n.scoreboard()
	for _, seat := range board.order()[:min(len(board), most)] {
		places = append(places, fmt.Sprintf("%s %d", t.NameAt(seat), board[seat]))
	}
	return strings.Join(places, " · ")
}

func (n night) worthText(game int) string {
	return fmt.Sprintf("%d points for each player you beat", n.worth(game))
}

// breakView is the scoreboard and what comes next, with no picture or card to push Ready off a phone's screen.
func (n night) breakView(t match.Table) bot.Reply {
	next, board := n.event(len(n.Played)), n.scoreboard()
	lines := []string{n.leadText(t)}
	for _, seat := range board.order()[:min(len(board), placesInBreak)] {
		lines = append(lines, t.Standing(seat, board[seat], n.gainText(seat)))
	}
	if more := len(board) - placesInBreak; more > 0 {
		lines = append(lines, fmt.Sprintf("-# And %d more: press **My score**.", more))
	}
	join := t.JoinButton()
	join.Label, join.Style = "Join for points", bot.Plain
	// Ready is last, so that a second tap on it lands on none of the next game's moves.
	return bot.Reply{
		Text: chat.Paragraphs(chat.Lines(lines...), chat.Lines(
			fmt.Sprintf("**Next: %s.** %s", next.Info().Title, next.pitch), "-# "+n.worthText(len(n.Played))+".", readyText(t))),
		Buttons: [][]bot.Button{{join, scoreButton(t, "My score")}, {t.RulesButton(), readyButton(t)}},
	}
}

func readyButton(t match.Table) bot.Button {
	ready := t.Button("Ready", readyMove)
	ready.Style = bot.Success
	return ready
}

// gainText is what a seat got for the latest game.
func (n night) gainText(seat int) string {
	points, tookPart := n.points(n.latest(), seat)
	switch {
	case !tookPart:
		return "just arrived"
	case n.idle(n.latest(), seat):
		return "made no move"
	}
	return fmt.Sprintf("+%d", points)
}

func (n night) leadText(t match.Table) string {
	leaders, after := n.scoreboard().leaders(), n.event(n.latest()).noun
	if len(leaders) == 1 {
		return fmt.Sprintf("**%s leads the night** after %s.", t.NameAt(leaders[0]), after)
	}
	return fmt.Sprintf("**%s share the lead** after %s.", t.Few(leaders), after)
}

func readyText(t match.Table) string {
	awaited := t.SeatsOf(func(p match.Player) bool { return p.Awaited && !p.Away })
	when := "It starts " + chat.Relative(t.Deadline) + ", or when all are **Ready**."
	if len(awaited) == 0 {
		return when
	}
	return when + " Waiting for " + t.Few(awaited) + "."
}

// Describe gives a seat's points.
func (n night) Describe(_ match.Table, seat int) string {
	board := n.scoreboard()
	if !n.Over {
		return fmt.Sprintf("in game %d of %d, with %s", len(n.Played), n.length(), chat.Counted(board[seat], "point"))
	}
	return board.placeText(seat)
}

func (b scoreboard) placeText(seat int) string {
	return fmt.Sprintf("%s of %d, with %s", humanize.Ordinal(b.rank(seat)), len(b), chat.Counted(b[seat], "point"))
}
