package poker

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

var (
	dashBetweenPays = regexp.MustCompile(`\b[-–]\b`)
	groupedDigits   = regexp.MustCompile(`^\d{1,3}(,\d{3})+$`)
)

// parsePays reads one pay for each line. A comma separates pays, unless taking
// it as in "4,000" is what gives the right number of them.
func (g *Game) parsePays(text string) ([]int64, error) {
	rules := g.family.rules
	words := strings.FieldsFunc(dashBetweenPays.ReplaceAllString(text, " "), func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune("/;|[]", r)
	})
	var split, grouped []string
	for _, word := range words {
		parts := strings.FieldsFunc(word, func(r rune) bool { return r == ',' })
		split = append(split, parts...)
		if groupedDigits.MatchString(strings.Trim(word, ",")) {
			parts = []string{strings.Join(parts, "")}
		}
		grouped = append(grouped, parts...)
	}
	if len(grouped) == len(rules) {
		split = grouped
	}

	pays := make([]int64, len(split))
	for i, word := range split {
		pay, err := strconv.ParseInt(word, 10, 64)
		if err != nil || pay < 0 || pay > MaxPay {
			return nil, fmt.Errorf("%s is not a pay; use whole numbers from 0 to 1000000, as in %s", quote(word), g.paysText())
		}
		pays[i] = pay
	}
	if len(pays) != len(rules) {
		return nil, fmt.Errorf("%s takes %d pays, not %d; list them from %s down to %s, as in %s", g.title, len(rules), len(pays),
			strings.ToLower(rules[0].name), strings.ToLower(rules[len(rules)-1].name), g.paysText())
	}
	return pays, nil
}

func (g *Game) paysText() string {
	pays := make([]string, len(g.family.rules))
	for i := range pays {
		pays[i] = strconv.FormatInt(g.pays[i], 10)
	}
	return strings.Join(pays, ",")
}
