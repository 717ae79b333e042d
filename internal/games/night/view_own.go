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

// askScore is what a [scoreButton] hands to the private view. Any other question is for the latest game.
const askScore = "night-score"

func scoreButton(t match.Table, label string) bot.Button {
	button := t.AskButton(label, askScore)
	button.Style = bot.Plain
	return button
}

// ownScore is a seat's private view between games. It lies under the night's
// message, so unless more is asked for, a finished game's hand shrinks to a line.
func (n night) ownScore(t match.Table) bot.Reply {
	latest := n.Played[n.latest()]
	if t.Carried != "" && t.Carried != askScore && t.Seat < len(latest.Ranks) {
		reply := latest.state.View(n.tableOf(t))
		reply.Buttons, reply.Select = withoutMoves(reply.Buttons), nil
		return reply
	}
	reply := bot.Reply{Text: fmt.Sprintf("You are **%s**.", n.scoreboard().placeText(t.Seat))}
	if t.Carried == askScore {
		reply.Text = chat.Lines(reply.Text, "-# "+n.pointsInWords(t.Seat))
	}
	game := n.tableOf(t)
	result := fmt.Sprintf("%s: **%s**.", game.Title, game.Winners())
	switch {
	case n.Over && t.Carried == askScore:
		reply.Embeds = []bot.Embed{n.allScores(t)}
	case n.Over: // a tall result may have its first line off the screen
		reply.Text = winnersText(n.scoreboard(), t) + ". " + reply.Text
	case n.OnResult:
		reply.Text = result + " " + reply.Text
	case n.between() && !n.moreToCome(): // the score would give the night's winner away
		reply.Text = result
	case n.onBreak() && !slices.Contains(n.Ready, t.Seat):
		reply.Buttons = [][]bot.Button{{readyButton(t)}}
	}
	return reply
}

// pointsInWords says where a seat's points came from.
func (n night) pointsInWords(seat int) string {
	var parts []string
	for game := range n.Played {
		points, tookPart := n.points(game, seat)
		switch {
		case tookPart && n.idle(game, seat):
			parts = append(parts, fmt.Sprintf("0 from %s, where only the timer moved for you", n.event(game).noun))
		case tookPart:
			parts = append(parts, fmt.Sprintf("%d from %s", points, n.event(game).noun))
		}
	}
	if len(parts) == 0 {
		return "You have yet to finish a game."
	}
	return strings.Join(parts, "; ") + "."
}

// allScores has every seat's points from each game. A game that it did not play is a dash.
func (n night) allScores(t match.Table) bot.Embed {
	var lines, titles []string
	board := n.scoreboard()
	for _, seat := range board.order() {
		parts := slices.Repeat([]string{"–"}, len(n.Played))
		for game := range parts {
			if points, tookPart := n.points(game, seat); tookPart && !n.idle(game, seat) {
				parts[game] = strconv.Itoa(points)
			}
		}
		lines = append(lines, t.Standing(seat, board[seat], strings.Join(parts, " + ")))
	}
	for game := range n.Played {
		titles = append(titles, n.event(game).Info().Title)
	}
	return bot.Embed{Text: chat.Lines(lines...), Footer: strings.Join(titles, " + "), Colour: chat.HouseColour}
}
