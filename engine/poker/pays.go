package poker

import (
	"fmt"
	"regexp"
	"slices"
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
			return nil, g.notAPay(word)
		}
		pays[i] = pay
	}
	if len(pays) != len(rules) {
		return nil, g.wrongCount(numbers(split))
	}
	return pays, nil
}

func (g *Game) notAPay(word string) error {
	return fmt.Errorf("%s is not a pay; use whole numbers from 0 to %d, as in %s", quote(word), MaxPay, g.paysText())
}

// wrongCount refuses too many or too few pays, and names a listed game if they are its own.
func (g *Game) wrongCount(pays []float64) error {
	var matches []string
	for _, other := range games() {
		inStep := func(pay float64, line Line) bool { return pay > 0 && pay == float64(line.Pay)*pays[len(pays)-1] }
		if slices.EqualFunc(pays, other.Lines(), inStep) {
			matches = append(matches, other.name)
		}
	}
	advice := g.listThem()
	if matches != nil {
		advice = "these are the pays of the game " + listed(matches)
	}
	return fmt.Errorf("%s takes %d pays, not %d; %s", g.title, len(g.family.rules), len(pays), advice)
}

func (g *Game) listThem() string {
	rules := g.family.rules
	return fmt.Sprintf("list them from %s down to %s, as in %s", strings.ToLower(rules[0].name), strings.ToLower(rules[len(rules)-1].name), g.paysText())
}

func (g *Game) paysText() string { return joinPays(g.pays[:len(g.family.rules)], ",") }

func joinPays(pays []int64, separator string) string {
	texts := make([]string, len(pays))
	for i, pay := range pays {
		texts[i] = strconv.FormatInt(pay, 10)
	}
	return strings.Join(texts, separator)
}

// shortForm says how players name a machine by a few of its pays: the line that
// they start from, and how many they give. That is 9/6 or 10/7/5 from the full
// house, but 25/15/9/5/3 from the wild royal where deuces are wild.
func (f *family) shortForm() (first, fewest, most int) {
	if f.wildRank == 2 {
		first = f.lineOf("wild-royal")
		return first, f.lineOf("full-house") + 1 - first, len(f.rules) - first
	}
	return f.lineOf("full-house"), 2, 3
}
