package host

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func againButton(t match.Table) bot.Button {
	return t.RoundButton("Same again", rematchAction, bot.Success)
}

// endButtons follow a game's own.
func endButtons(t match.Table, rows [][]bot.Button) [][]bot.Button {
	last := t.WithFreshStake(t.ProofButton())
	if t.MayRepeat {
		last = append(last, againButton(t))
	}
	return append(rows, last)
}

// mostSummaries is how many players' sittings a message has room to sum up.
const mostSummaries = 2

// brokeText sums up the sitting of each player whom the round has left broke, and says how to go on.
func brokeText(t match.Table) string {
	var summaries, names, ways []string
	for _, p := range t.Players {
		if p.Ended == nil {
			continue
		}
		summaries, names = append(summaries, t.SittingText(p.Name, *p.Ended)), append(names, p.Name)
		if way := t.HowToGetChips(p.Ended.WayBack); !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	if len(summaries) <= mostSummaries {
		return chat.Lines(summaries...)
	}
	return chat.Lines(fmt.Sprintf("**%s are broke**, and their sittings are over. `/history` has each bet.", match.Names(names)), chat.Lines(ways...))
}

func againNote(t match.Table) string {
	switch {
	case !t.MayRepeat:
		return ""
	case t.Stakes == match.Bets:
		return "-# Same again repeats your bet."
	case t.Ante > 0:
		return "-# Same again stakes another " + chat.Chips(t.Ante) + "."
	}
	return ""
}
