package western

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// bestLinesNote names the note of a server's candidates for a week's best line, the best first.
func bestLinesNote(guild casino.GuildID, week league.Week) string {
	return fmt.Sprintf("western-best-lines:%s:%d", guild, week)
}

// mostCandidates leaves room for the best lines to be struck, or their authors forgotten.
const mostCandidates = 5

// A candidate points to a line, and holds neither its text nor its author. Its JSON keys are stored.
type candidate struct {
	Round casino.RoundID `json:"round"`
	Seat  int            `json:"seat"`
	Gap   int            `json:"gap"`
	Votes int            `json:"votes"`
}

func readCandidates(note []byte) (all []candidate, err error) {
	if len(note) > 0 {
		err = json.Unmarshal(note, &all)
	}
	return all, err
}

// Finish puts the game's best line up for the best of its week.
func (w writers) Finish(tx *casino.Tx) error {
	best, found := w.Best()
	if !found || tx.Round.Guild == "" {
		return nil
	}
	winner, votes := best.Winner()
	return tx.ChangeNote(bestLinesNote(tx.Round.Guild, league.ThisWeek(tx)), func(old []byte) ([]byte, error) {
		all, err := readCandidates(old)
		if err != nil {
			return nil, err
		}
		all = append(all, candidate{tx.Round.ID, winner.Seat, best.Gap, votes})
		slices.SortStableFunc(all, func(a, b candidate) int { return cmp.Compare(b.Votes, a.Votes) })
		return json.Marshal(all[:min(len(all), mostCandidates)])
	})
}

// bestLine is the recap's line about the writers' game, or "" if it has none or the game is switched off.
func bestLine(ctx context.Context, k *chat.Kit, r league.Recap) (string, error) {
	house, err := k.Casino.Rules(ctx, r.Guild)
	if err != nil || !house.Open(writersStyle) {
		return "", err
	}
	note, err := k.Casino.Note(ctx, bestLinesNote(r.Guild, r.Week))
	if err != nil {
		return "", err
	}
	all, err := readCandidates([]byte(note))
	for _, c := range all {
		lines, err := readLines(k.Casino.SharedNote(ctx, linesNote(c.Round)))
		if err != nil {
			return "", err
		}
		at := findLine(lines, c.Seat, c.Gap)
		if at >= 0 {
			return fmt.Sprintf("**Best line:** “%s” by %s, with %s.", bot.Escape(lines[at].Text), chat.NameOf(lines[at].Author), chat.Counted(c.Votes, "vote")), nil
		}
	}
	return "", err
}
