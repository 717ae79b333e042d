package sevens

import (
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/matchtest"
)

func TestFeatsOfADiceBet(t *testing.T) {
	trophies := diceTrophies(func(game sevens.Game, _ int) sevens.Game { return game })
	seven, twenty := sevens.Roll{6, 1}, sevens.Roll{5, 5}
	fifty := sevens.Game{twenty, twenty, {4, 6}, seven}
	over150 := append(slices.Repeat(sevens.Game{{5, 6}}, 14), seven)
	for name, c := range map[string]struct {
		game    sevens.Game
		target  int
		records casino.Records
		want    []string
	}{
		"just short of each record": {game: sevens.Game{seven}, target: 1, records: casino.Records{bestScoreRecord: 199, bestStreakRecord: 9}},
		"a score of 200":            {game: sevens.Game{seven}, target: 1, records: casino.Records{bestScoreRecord: 200}, want: []string{"long-ride"}},
		"a score of 399":            {game: sevens.Game{seven}, target: 1, records: casino.Records{bestScoreRecord: 399}, want: []string{"long-ride"}},
		"a score of 400":            {game: sevens.Game{seven}, target: 1, records: casino.Records{bestScoreRecord: 400}, want: []string{"long-ride", "off-the-map"}},
		"ten wins":                  {game: sevens.Game{seven}, target: 1, records: casino.Records{bestStreakRecord: 10}, want: []string{"hot-streak"}},
		"a target of 149, made":     {game: over150, target: 149},
		"a target of 150, made":     {game: over150, target: 150, want: []string{"long-shot"}},
		"a target of 155, missed":   {game: over150, target: 155},
		"exactly 50":                {game: fifty, target: 50, want: []string{"dead-eye"}},
		"one over":                  {game: sevens.Game{twenty, twenty, {5, 6}, seven}, target: 50},
		"exactly 49":                {game: sevens.Game{twenty, twenty, {4, 5}, seven}, target: 49},
		"four doubles running":      {game: sevens.Game{{1, 2}, twenty, twenty, twenty, twenty, seven}, target: 1, want: []string{"seeing-double"}},
		"four doubles apart":        {game: sevens.Game{twenty, twenty, twenty, {1, 2}, twenty, seven}, target: 1},
	} {
		result := match.Result{Bet: match.Bet{Chips: 1, Target: c.target}}
		if c.game.Score() >= c.target {
			result.Payout = 2
		}
		if got := matchtest.Earned(trophies, c.game, result, c.records); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %v, want %v", name, got, c.want)
		}
	}
}

func TestFeatsOfAStandoff(t *testing.T) {
	type legs = [sevens.Legs][]sevens.Banking
	banked := func(points int) sevens.Banking { return sevens.Banking{Roll: 1, Points: points} }
	doubled := func(points int) sevens.Banking { return sevens.Banking{Roll: 1, Points: points, Double: true} }
	var wiped sevens.Banking
	for name, c := range map[string]struct {
		banks legs
		rank  int
		want  []string // of the first seat
	}{
		"150 doubled":             {legs{{doubled(150), wiped}, {wiped, wiped}, {wiped, wiped}}, 1, []string{"bank-job"}},
		"148 doubled":             {legs{{doubled(148), wiped}, {wiped, wiped}, {wiped, wiped}}, 1, nil},
		"150 in company":          {legs{{banked(150), banked(150)}, {wiped, wiped}, {wiped, wiped}}, 1, nil},
		"a win from 50 behind":    {legs{{wiped, banked(50)}, {wiped, wiped}, {banked(60), wiped}}, 1, []string{"last-leg"}},
		"a win from 49 behind":    {legs{{wiped, banked(49)}, {wiped, wiped}, {banked(60), wiped}}, 1, nil},
		"a loss from 50 behind":   {legs{{wiped, banked(50)}, {wiped, wiped}, {banked(40), wiped}}, 2, nil},
		"a win from second place": {legs{{banked(5), banked(60), wiped}, {wiped, wiped, wiped}, {banked(70), wiped, wiped}}, 1, nil},
		"three sevens":            {legs{{wiped, banked(5)}, {wiped, wiped}, {wiped, wiped}}, 2, []string{"one-more-roll"}},
	} {
		s := sevens.Standoff{Banks: c.banks, Leg: sevens.Legs - 1, Rolled: 2, Choices: make([]sevens.Choice, len(c.banks[0]))}
		if got := matchtest.Earned(standoffTrophies, s, match.Result{Rank: c.rank}, nil); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %v, want %v", name, got, c.want)
		}
	}
}
