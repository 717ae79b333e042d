package night

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (p programme) endView(n night, t match.Table) bot.Reply {
	board := p.scoreboard(n)
	var lines, titles []string
	for _, seat := range board.order() {
		lines = append(lines, t.Standing(seat, board[seat], p.pointsText(n, seat)))
	}
	for _, e := range p.events {
		titles = append(titles, e.game.Info().Title)
	}
	reply := chat.Coloured(chat.Card("", chat.Lines(lines...)), chat.WinColour)
	reply.Embeds[0].Footer = strings.Join(titles, " + ")
	reply.Text = chat.Lines(verdict(board, t), p.story(n, t), "🎬 **Roll the film** to see the night as a western, starring its players.")
	reply.Buttons = [][]bot.Button{{t.SequelButton("Roll the film")}}
	alt := "The night's scoreboard, with each player's points from the three games. " + t.Headline() + ", and the standings are in the message."
	return t.Illustrate(reply, "night.png", alt, func() ([]byte, error) { return drawScoreboard(p.tally(n, t)) })
}

// pointsText is what a seat got in each game: "4 + 0 + 10". A game that it came too late for is a dash.
func (p programme) pointsText(n night, seat int) string {
	var parts []string
	for game := range n.Played {
		part := "–"
		if points, tookPart := p.points(n, game, seat); tookPart {
			part = strconv.Itoa(points)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " + ")
}

// verdict names the night's winners and, if a latecomer is among them, who has the pot.
func verdict(board scoreboard, t match.Table) string {
	leaders := board.leaders()
	wins, takes := " wins the night", "takes"
	if len(leaders) > 1 {
		wins, takes = " share the night", "split"
	}
	text := fmt.Sprintf("**%s%s** with %s", t.Few(leaders), wins, chat.Counted(board[leaders[0]], "point"))
	switch {
	case t.Pot() == 0:
		return text + "."
	case slices.ContainsFunc(leaders, func(seat int) bool { return t.Players[seat].Chips == 0 }):
		return text + ". Latecomers play for points only, so **" + t.Winners() + "**."
	}
	return fmt.Sprintf("%s, and %s the pot of %s.", text, takes, chat.Chips(t.Pot()))
}

// story says how the night was won.
func (p programme) story(n night, t match.Table) string {
	board, before := p.scoreboard(n), p.after(n, n.latest())
	leaders, last := board.leaders(), strings.ToLower(p.events[n.latest()].game.Info().Title)
	winner := leaders[0]
	switch name, behind := t.NameAt(winner), slices.Max(before)-before[winner]; {
	case len(leaders) > 1:
		return "Three games could not part them."
	case n.swept(winner):
		return name + " won all three games."
	case behind > 0:
		return fmt.Sprintf("%s went into the %s %s behind %s, and took the night there.", name, last, chat.Counted(behind, "point"), t.Few(before.leaders()))
	}
	second := board.order()[1]
	return fmt.Sprintf("%s was top before the %s, and held off %s by %s.", t.NameAt(winner), last, t.NameAt(second), chat.Counted(board[winner]-board[second], "point"))
}

// tally is the scoreboard for its picture.
func (p programme) tally(n night, t match.Table) tally {
	board := p.scoreboard(n)
	all := tally{headline: t.Headline()}
	for _, e := range p.events {
		all.games = append(all.games, e.game.Info().Name)
	}
	for _, seat := range board.order() {
		row := tallyRow{name: t.Players[seat].PictureName(), seat: seat, total: board[seat], won: board.rank(seat) == 1}
		for game := range n.Played {
			points, _ := p.points(n, game, seat)
			row.points = append(row.points, points)
		}
		all.rows = append(all.rows, row)
	}
	return all
}
