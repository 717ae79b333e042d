package week

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/engine/island"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
)

// The records of a winner: the islands that they have won, and in a week's records the plants that they won one with.
const islandsWon, winningPlants = "islands-won", "island-plants"

// Title is a winner's, on /wanted.
var Title = chat.Title{Record: islandsWon, Bounty: 1500, Words: func(n int64) string { return chat.Counted(n, "island") + " won" }}

// recordWinners enters a settled island in the records, under the week of its last day.
func recordWinners(m *match.Match, lastDay casino.Day) {
	st, _ := match.As[state](m.State())
	ranks := m.State().Status().Ranks
	for seat, member := range m.People() {
		plants := st.Plants[island.SpeciesOf(seat)]
		if ranks[seat] == 1 && plants > 0 {
			member.Records[islandsWon]++
			member.Records[league.WeekOf(lastDay).Record(winningPlants)] = int64(plants)
		}
	}
}

// Recap names whoever was crowned in a week.
func (is *Islands) Recap(ctx context.Context, k *chat.Kit, recap league.Recap) ([]string, error) {
	// An island whose last day is Sunday ends at the moment when the recap is due.
	today, err := is.runner.Look(ctx, k, casino.Player{Guild: recap.Guild})
	if err != nil || today.Finished == 0 {
		return nil, err
	}
	recap, err = league.In(k.Casino).Recap(ctx, recap.Guild, recap.Week)
	names, plants := recap.Best(winningPlants)
	if plants == 0 {
		return nil, err
	}
	return []string{fmt.Sprintf("🏝️ **Crowned on the island:** %s, with %s", match.Names(names), chat.Counted(plants, "plant"))}, err
}
