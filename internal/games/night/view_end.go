package night

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (n night) endView(t match.Table) bot.Reply {
	board := n.scoreboard()
	reply := chat.Coloured(chat.Card("", n.leadersLine(t, mostRows)), chat.WinColour)
	reply.Text = chat.Lines(verdict(board, t), n.story(t), "🎬 Next, a western cast by the standings.")
	reply.Buttons = [][]bot.Button{{scoreButton(t, "All scores"), t.SequelButton("Roll the film")}}
	alt := "The night's scoreboard, with each player's points from each game. " + t.Headline() + ", and All scores has the figures."
	return t.Illustrate(reply, "night.png", alt, func() ([]byte, error) { return drawScoreboard(n.tally(t)) })
}

func winnersText(board scoreboard, t match.Table) string {
	if leaders := board.leaders(); len(leaders) > 1 {
		return "**" + t.Few(leaders) + " share the night**"
	}
	return "**" + t.Few(board.leaders()) + " wins the night**"
}

// verdict names the night's winners and, if a latecomer is among them, who has the pot.
func verdict(board scoreboard, t match.Table) string {
	leaders, takes := board.leaders(), "takes"
	if len(leaders) > 1 {
		takes = "split"
	}
	text := winnersText(board, t) + " with " + chat.Counted(board[leaders[0]], "point")
	switch {
	case t.Pot() == 0:
		return text + "."
	case slices.ContainsFunc(leaders, func(seat int) bool { return t.Players[seat].Chips == 0 }):
		return text + ". Latecomers play for points only, so **" + t.Winners() + "**."
	}
	return fmt.Sprintf("%s, and %s the pot of %s.", text, takes, chat.Chips(t.Pot()))
}

// story says how the night was won.
func (n night) story(t match.Table) string {
	board, before := n.scoreboard(), n.after(n.latest())
	leaders, last := board.leaders(), n.event(n.latest()).noun
	winner := leaders[0]
	name, behind := t.NameAt(winner), slices.Max(before)-before[winner]
	switch {
	case len(leaders) > 1:
		return chat.Counted(n.length(), "game") + " could not part them."
	case n.swept(winner):
		return name + " won every game."
	case behind > 0:
		return fmt.Sprintf("%s went into %s %s behind %s, and took the night there.", name, last, chat.Counted(behind, "point"), t.Few(before.leaders()))
	}
	second := board.order()[1]
	if len(before.leaders()) > 1 {
		return fmt.Sprintf("It was level at the top until %s, which put %s %s clear.", last, name, chat.Counted(board[winner]-board[second], "point"))
	}
	return fmt.Sprintf("%s was top before %s, and held off %s by %s.", name, last, t.NameAt(second), chat.Counted(board[winner]-board[second], "point"))
}

// tally is the scoreboard for its picture.
func (n night) tally(t match.Table) tally {
	board := n.scoreboard()
	all := tally{headline: t.Headline()}
	for game := range n.Played {
		all.games = append(all.games, string(n.name(game)))
	}
	for _, seat := range board.order() {
		row := tallyRow{name: t.Players[seat].PictureName(), total: board[seat], won: board.rank(seat) == 1}
		for game := range n.Played {
			points, _ := n.points(game, seat)
			row.points = append(row.points, points)
		}
		all.rows = append(all.rows, row)
	}
	return all
}
