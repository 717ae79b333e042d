package migrate

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
)

// convertChanges gives facts to the managers' changes that format 1 stored in words, and counts the seasons that they name a winner of.
func convertChanges(tx *bank.Tx, after int64) (last int64, _ error) {
	changes, err := tx.WordedChangesAfter(after)
	for _, c := range changes {
		facts, ok := factsOf(c.Words)
		if !ok {
			return 0, fmt.Errorf("change %d cannot be read: %q", c.ID, c.Words)
		}
		// Format 2 counted these at a start, and left empty facts as a mark.
		if strings.HasSuffix(c.Words, "topped by") && c.Facts == "" && c.Subject != 0 {
			tx.AddToRecord(c.Subject, league.SeasonWins, 1)
		}
		stored, err := json.Marshal(facts)
		if err != nil {
			return 0, err
		}
		tx.SetFacts(c.ID, string(stored))
		last = c.ID
	}
	return last, err
}

var digits = regexp.MustCompile(`\d[\d,]*`)

func numberIn(words string) int64 {
	n, _ := strconv.ParseInt(strings.ReplaceAll(digits.FindString(words), ",", ""), 10, 64)
	return n
}

func factsOf(words string) (facts casino.Facts, ok bool) {
	verb, _, _ := strings.Cut(words, " ")
	switch verb {
	case "switched":
		facts.League = new(strings.Contains(words, "league"))
	case "granted":
		facts.Granted = numberIn(words)
	case "ended":
		facts.EndedSeason, facts.Tie = int(numberIn(words)), strings.HasSuffix(words, "tie")
	default:
		limits, ok := limitsOf(words)
		return casino.Facts{Limits: &limits}, ok
	}
	return facts, true
}

func limitsOf(words string) (casino.Limits, bool) {
	limits := casino.Limits{Open: map[string]bool{}}
	amounts := map[string]*int64{
		"set the smallest bet": &limits.MinBet, "set the largest bet": &limits.MaxBet,
		"set the starting stake": &limits.StartingStake, "set the daily amount": &limits.Daily,
	}
	games := map[string]string{"Sevens Out": "sevens", "Video poker": "poker", "Sevens table": "table", "Showdown": "showdown"}
	for part := range strings.SplitSeq(words, "; ") {
		limit, _, _ := strings.Cut(part, " to ")
		verb, title, _ := strings.Cut(part, " ")
		switch {
		case amounts[limit] != nil:
			*amounts[limit] = numberIn(part)
		case games[title] != "":
			limits.Open[games[title]] = verb == "opened"
		default:
			return limits, false
		}
	}
	return limits, true
}
