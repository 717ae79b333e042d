package migrate

import (
	"fmt"
	"maps"
	"math"
	"slices"

	rules "github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/games/poker/hand"
	"github.com/saloon/saloon/internal/games/sevens"
	"github.com/saloon/saloon/internal/match"
)

// An award is a trophy that a round of format 1, which knew of none, bears out.
type award struct {
	member bank.MemberID
	record string
}

func appendTrophies(trophies []award, round *bank.Round) ([]award, error) {
	for _, listed := range slices.Concat(sevens.Family.Games, hand.Games) {
		game, ok := listed.(match.Playable)
		if !ok || game.Info().Name != round.Game {
			continue
		}
		state, err := game.Resume([]byte(round.State))
		if err != nil {
			return nil, err
		}
		for seat, stake := range round.Stakes {
			bet := match.Bet{Chips: stake.Amount, Target: stake.Target, League: round.Season != 0}
			for _, trophy := range state.Won(match.Result{Seat: seat, Bet: bet, Payout: stake.Payout}) {
				trophies = append(trophies, award{stake.Member, trophy.Record()})
			}
		}
		return trophies, nil
	}
	return nil, fmt.Errorf("its game %q is unknown", round.Game)
}

// giveTrophies enters trophies in the records of those who have not been forgotten.
func giveTrophies(tx *bank.Tx, trophies []award) error {
	records := map[bank.MemberID][]string{}
	for _, f := range trophies {
		records[f.member] = append(records[f.member], f.record)
	}
	members, err := tx.MembersByID(slices.Collect(maps.Keys(records)))
	for _, member := range members {
		for _, record := range records[member.ID] {
			if member.User != "" {
				tx.SetRecord(member.ID, record, 1)
			}
		}
	}
	return err
}

// convertStreaks gives a rarity to each run of wins that was stored by its length alone: that of as many wins at the easiest target.
func convertStreaks(tx *bank.Tx, after int64) (last int64, _ error) {
	easiestWin := int64(math.Round(-1e6 * math.Log2(rules.WinChance(1))))
	members, err := tx.MembersAfter(bank.MemberID(after))
	for _, member := range members {
		records := member.Records
		if least := easiestWin * records["streak"]; least > records["streak-rarity"] {
			records["streak-rarity"] = least
		}
		if wins := records["best-streak"]; easiestWin*wins > records["best-rarity"] {
			records["best-rarity"], records["best-rarity-wins"] = easiestWin*wins, wins
		}
		delete(records, "old-rounds-read")
		last = int64(member.ID)
	}
	return last, err
}
