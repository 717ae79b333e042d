package host

import (
	"fmt"
	"slices"

	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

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
		if way := t.HowToGetChips(p.Ended.HowToGetChips); !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	if len(summaries) <= mostSummaries {
		return chat.Lines(summaries...)
	}
	return chat.Lines(fmt.Sprintf("**%s are broke**, and their sittings are over. `/history` has each bet.", match.Names(names)), chat.Lines(ways...))
}
