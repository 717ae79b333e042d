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

// winRarity goes by a bet's target or, in a game for a pot, by how many antes the win brought.
func winRarity(result match.Result) int64 {
	if result.Target == 0 {
		return max(rarityOf(float64(result.Chips)/float64(result.Payout)), rarityOf(sevens.WinChance(1)))
	}
	return rarityOf(sevens.WinChance(result.Target))
}

// recordStreak enters a settled bet in a player's run, and returns the run's length.
func recordStreak(result match.Result, records casino.Records) int64 {
	if result.Payout == 0 {
		records[streakRecord], records[rarityRecord] = 0, 0
		return 0
	}
	records[rarityRecord] += winRarity(result)
	records[streakRecord]++
	if records[rarityRecord] > records[bestRarityRecord] {
		records[bestRarityRecord], records[rarestWinsRecord] = records[rarityRecord], records[streakRecord]
	}
	records[bestStreakRecord] = max(records[bestStreakRecord], records[streakRecord])
	return records[streakRecord]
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

var streakBoard = chat.Board{
	Record: bestStreakRecord, Title: "Least likely winning streak", Value: rarityText,
	Entry: "Win dice bets in a row: `/sevens bet`. The harder the targets, the more they count.",
	Scoring: league.Scoring{
		Records: []string{bestRarityRecord, rarestWinsRecord},
		Score:   func(records casino.Records) int64 { return records[bestRarityRecord] },
	},
	Detail: func(records casino.Records) string { return chat.Counted(records[rarestWinsRecord], "win") },
}
