package sevens

import (
	"cmp"
	"fmt"
	"math/big"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// targetOf returns the target that a player has saved, or the fairest if they have none.
func targetOf(saved int) int { return cmp.Or(saved, sevens.FairestTarget()) }

// prize returns what a winning stake on a target brings back, the stake
// included: double under classic rules, and in a league the stake divided by
// the win chance, rounded down. The largest, at target 500, is under 2^56.
func prize(league bool, stake int64, target int) int64 {
	if !league {
		return 2 * stake
	}
	chance := sevens.ExactWinChance(target)
	chips := new(big.Int).Mul(big.NewInt(stake), chance.Denom())
	return chips.Quo(chips, chance.Num()).Int64()
}

// outcomeOf is how a bet on a target comes out with this game.
func outcomeOf(game sevens.Game, bet match.Bet) casino.Outcome {
	chips, chance := prize(bet.League, bet.Chips, bet.Target), sevens.WinChance(bet.Target)
	outcome := casino.Outcome{Expected: float64(chips) * chance}
	outcome.Variance = outcome.Expected * float64(chips) * (1 - chance)
	if game.Score() >= bet.Target {
		outcome.Payout = chips
	}
	return outcome
}

func scoreAgainst(game sevens.Game, target int) string {
	return fmt.Sprintf("score %d, target %d", game.Score(), target)
}

// The records of dice bets, and the notes that one can end with. The names are stored.
const (
	bestScoreRecord = "best-score"
	// newBestNote says that the score beat an earlier best.
	newBestNote = "new-best"
)

// recordDice enters a settled bet of any kind in a player's records.
func recordDice(game sevens.Game, result match.Result, records casino.Records) match.Notes {
	notes := match.Notes{}
	if streak := recordStreak(result, records); streak >= 3 {
		notes[streakRecord] = streak
	}
	if best, score := records[bestScoreRecord], int64(game.Score()); score > best {
		records[bestScoreRecord] = score
		if best > 0 {
			notes[newBestNote] = 1
		}
	}
	return notes
}

var bestScoreBoard = chat.Board{Record: bestScoreRecord, Title: "Best score", Value: humanize.Comma, Entry: "Any dice bet counts: `/sevens bet`."}

// statementLines are a player's target and records, for /bankroll.
func statementLines(st casino.Statement) string {
	records := ""
	if best := st.Records[bestScoreRecord]; best > 0 {
		records = fmt.Sprintf("Best score %d", best)
	}
	if streak := st.Records[bestStreakRecord]; streak > 0 {
		records += fmt.Sprintf(" · longest winning streak %d", streak)
	}
	target := targetOf(st.Target)
	return chat.Lines(fmt.Sprintf("Target %d · win chance %s", target, chat.Percent(sevens.WinChance(target))), records)
}
