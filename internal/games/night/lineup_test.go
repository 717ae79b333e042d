package night

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestGamesAsTyped(t *testing.T) {
	t.Parallel()
	for want, texts := range map[string][]string{
		"[rush draw standoff]": {
			"rush, draw, standoff", "Rush Draw Standoff", "island rush + five-card draw + dice standoff", "rush → poker → stand-off",
			"1. rush 2. 5 card draw 3. standoff", "the rush, then poker, and finally the standoff, then the writers' film", "`ｒｕｓｈ`/table/sevens", "/island rush, /poker table, /sevens standoff",
		},
		"[duel standoff]":     {"poker duel standoff", "video poker & dice", "duel,standoff,western."},
		"[draw duel]":         {"poker, duel"},
		"[standoff standoff]": {"standoff standoff"},
		"That is 1 game.":     {"duel", "poker duel and a film"},
		"That is 0 games.":    {"", ","},
		"That is 5 games.":    {"rush rush rush rush rush"},
		`called "chess"`:      {"rush, chess", "rush chess standoff"},
		`called "rushing"`:    {"rushing, duel"},
		"always comes last":   {"film, rush, duel"},
	} {
		for _, text := range texts {
			games, err := readGames(text)
			if got := fmt.Sprint(games, err); !strings.Contains(got, want) {
				t.Errorf("%q gives %s, want %s", text, got, want)
			}
		}
	}
}

// On 8 March 2026, New York has no 02:30.
func TestAWeeklyHourOutlastsBeingSkipped(t *testing.T) {
	t.Parallel()
	p := plan{Zone: "America/New_York", First: time.Date(2026, time.March, 1, 7, 30, 0, 0, time.UTC)}
	skipped := p.nextAfter(p.First)
	if gap := skipped.Sub(p.First); gap < 167*time.Hour || gap > 168*time.Hour {
		t.Errorf("the second night is %v after the first", gap)
	}
	if got := p.nextAfter(skipped).In(p.zone()).Format("2 Jan 15:04"); got != "15 Mar 02:30" {
		t.Errorf("the third night is at %s", got)
	}
}
