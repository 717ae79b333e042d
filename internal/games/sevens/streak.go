package sevens

import (
	"fmt"
	"math"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
)

// The records of runs of dice bets won. A run's rarity is −log₂ of its chance,
// in millionths, so that each win adds to it. The names are stored.
const (
	// streakRecord is the length of the current run, and bestStreakRecord that of the longest.
	streakRecord     = "streak"
	bestStreakRecord = "best-streak"
	// rarityRecord is the current run's rarity. The other two are the rarest run's, and its length.
	rarityRecord     = "streak-rarity"
	bestRarityRecord = "best-rarity"
	rarestWinsRecord = "best-rarity-wins"
)

func rarityOf(chance float64) int64 { return int64(math.Round(-1e6 * math.Log2(chance))) }

// leastRarity is that of so many wins at the easiest target. It stands in for a run that was stored by its length alone.
func leastRarity(wins int64) int64 { return wins * rarityOf(sevens.WinChance(1)) }

// winRarity goes by a bet's target or, in a game for a pot, by how many antes the win brought.
func winRarity(result match.Result) int64 {
	if result.Terms == 0 {
		return max(rarityOf(float64(result.Chips)/float64(result.Payout)), leastRarity(1))
	}
	return rarityOf(sevens.WinChance(result.Terms))
}

// recordStreak enters a settled bet in a player's run, and returns the run's length.
func recordStreak(result match.Result, records casino.Records) int64 {
	if result.Payout == 0 {
		records[streakRecord], records[rarityRecord] = 0, 0
		return 0
	}
	records[rarityRecord] = max(records[rarityRecord], leastRarity(records[streakRecord])) + winRarity(result)
	records[streakRecord]++
	if records[rarityRecord] > records[bestRarityRecord] {
		records[bestRarityRecord], records[rarestWinsRecord] = records[rarityRecord], records[streakRecord]
	}
	records[bestStreakRecord] = max(records[bestStreakRecord], records[streakRecord])
	return records[streakRecord]
}

// rarestStreak returns the rarity and the length of a player's least likely run.
func rarestStreak(records casino.Records) (rarity, wins int64) {
	if longest := records[bestStreakRecord]; leastRarity(longest) > records[bestRarityRecord] {
		return leastRarity(longest), longest
	}
	return records[bestRarityRecord], records[rarestWinsRecord]
}

// rarityText writes a rarity as odds: "1 in 2.4", "1 in 1,300".
func rarityText(rarity int64) string {
	switch n := math.Exp2(float64(rarity) / 1e6); {
	case n < 9.95:
		return fmt.Sprintf("1 in %.1f", n)
	case n < 1e12:
		return "1 in " + humanize.Comma(int64(math.Round(n)))
	}
	return "1 in over a trillion"
}

func streakBoard() chat.Board {
	return chat.Board{
		Record: bestStreakRecord, Title: "Least likely winning streak", Value: rarityText,
		Entry: "Win dice bets in a row: `/sevens bet`. The harder the targets, the more they count.",
		Scoring: league.Scoring{
			Records: []string{bestStreakRecord, bestRarityRecord, rarestWinsRecord},
			Score: func(records casino.Records) int64 {
				rarity, _ := rarestStreak(records)
				return rarity
			},
		},
		Detail: func(records casino.Records) string {
			_, wins := rarestStreak(records)
			return chat.Counted(wins, "win")
		},
	}
}
