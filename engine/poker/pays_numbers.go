package poker

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// payMarks are rewritten in turn, to leave numbers, spaces and commas.
var payMarks = []struct {
	mark *regexp.Regexp
	with string
}{
	{regexp.MustCompile(`(\d)[\s-]*(?:to|for)[\s-]*1\b`), "$1 "},
	{regexp.MustCompile(`(\d)['’_](\d{3})\b`), "$1$2"},
	{regexp.MustCompile(`coins?|credits?|pays?|and|\.+(?:\s|$)|[x×$€£¥*~_=:;/|\\<>?!&+·•→()\[\]{}"'“”‘’` + "`]"), " "},
	{regexp.MustCompile(`[、،]`), ","},
	{regexp.MustCompile(`\b[\p{Pd}−]\b|[\p{Pd}−]+(?:\s|$)`), " "},
}

var (
	shortPays    = regexp.MustCompile(`^\W*\d+(\s*[/\p{Pd}]\s*\d+)+\W*$`)
	decimal      = regexp.MustCompile(`^\d+(\.\d+)?$`)
	groupedByDot = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d\d?)?$`)
	groupedComma = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	decimalComma = regexp.MustCompile(`^\d{3,},\d\d?$`)
	threeDigits  = regexp.MustCompile(`^\d{3}(\.\d+)?$`)
	leadingGroup = regexp.MustCompile(`^[1-9]\d{0,2}$`)
)

// mostTypedBytes is room for a whole pay table, with its names and five columns.
const mostTypedBytes = 2000

// readNumbers returns a number for each line, in the order typed.
func (g *Game) readNumbers(text string, r *Reading) ([]float64, error) {
	if len(text) > mostTypedBytes {
		return nil, fmt.Errorf("that is far too long for a pay table; list the pays, as in %s", g.paysText())
	}
	folded := strings.ToLower(fold(text))
	bare, err := g.dropNames(folded)
	if err != nil {
		return nil, err
	}
	for _, m := range payMarks {
		bare = m.mark.ReplaceAllString(bare, m.with)
	}
	// A comma groups digits if that gives the right count, and else it separates pays.
	var byWords, byCommas []string
	for word := range strings.FieldsSeq(bare) {
		word = strings.Trim(word, ",")
		parts := strings.FieldsFunc(word, func(r rune) bool { return r == ',' })
		for i, part := range parts {
			if groupedByDot.MatchString(part) {
				parts[i] = strings.ReplaceAll(part, ".", "")
			} else if !decimal.MatchString(part) {
				return nil, g.notAPay(part)
			}
		}
		byCommas = append(byCommas, parts...)
		switch {
		case groupedComma.MatchString(word):
			parts = []string{strings.ReplaceAll(word, ",", "")}
		case groupedByDot.MatchString(word), decimalComma.MatchString(word):
			parts = []string{strings.NewReplacer(".", "", ",", ".").Replace(word)}
		}
		byWords = append(byWords, parts...)
	}
	byWords, byCommas = joinZeros(byWords), joinZeros(byCommas)
	for _, words := range [][]string{byWords, byCommas} {
		if pays := g.oneColumn(numbers(words)); pays != nil {
			return pays, nil
		}
	}
	if _, fewest, most := g.family.shortForm(); shortPays.MatchString(folded) && fewest <= len(byCommas) && len(byCommas) <= most {
		return g.fillIn(numbers(byCommas), r)
	}
	return g.joinThousands(byCommas, r)
}

// joinZeros joins "4" and "000", since no pay is written with three digits and a leading zero.
func joinZeros(words []string) (joined []string) {
	for _, word := range words {
		if last := len(joined) - 1; last >= 0 && word[0] == '0' && threeDigits.MatchString(word) && !strings.Contains(joined[last], ".") {
			joined[last] += word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

func numbers(words []string) []float64 {
	values := make([]float64, len(words))
	for i, word := range words {
		values[i], _ = strconv.ParseFloat(word, 64) // a decimal; one too long is infinite, and refused as too large
	}
	return values
}

// oneColumn returns a number for each line: from just so many, from odds such
// as 800:1, or from the last of a machine's five columns. Otherwise it returns nil.
func (g *Game) oneColumn(values []float64) (pays []float64) {
	lines := len(g.family.rules)
	if len(values)%lines != 0 || len(values) == 0 {
		return nil
	}
	for row := range slices.Chunk(values, len(values)/lines) {
		switch {
		case len(row) == 1, len(row) == 2 && row[1] == 1:
			pays = append(pays, row[0])
		case len(row) == 5 && row[1] == 2*row[0] && row[4] >= row[3]:
			pays = append(pays, row[4])
		default:
			return nil
		}
	}
	return pays
}

// joinThousands reads a list with one number too many, where a separator is
// really within a pay, as in "1,250,250,125". Only one such reading may have the game's shape.
func (g *Game) joinThousands(words []string, r *Reading) ([]float64, error) {
	var readings [][]float64
	var joined []string
	for i := 1; i < len(words) && len(words) == len(g.family.rules)+1; i++ {
		if leadingGroup.MatchString(words[i-1]) && threeDigits.MatchString(words[i]) {
			pays := numbers(slices.Replace(slices.Clone(words), i-1, i+1, words[i-1]+words[i]))
			const largestLikely = 100_000
			if pays[i-1] < largestLikely && (g.hasShape(pays) || g.hasShape(reversedOf(pays))) {
				readings, joined = append(readings, pays), append(joined, words[i-1]+","+words[i])
			}
		}
	}
	switch len(readings) {
	case 0:
		return nil, g.wrongCount(numbers(words))
	case 1:
		r.Notes = append(r.Notes, fmt.Sprintf("Read %s as one pay.", joined[0]))
		return readings[0], nil
	}
	return nil, fmt.Errorf("either %s or %s could be one pay; type thousands without a comma", joined[0], joined[1])
}

// otherNames are what else a pay table may call a line.
var otherNames = map[string][]string{
	"royal":           {"natural royal flush", "natural royal", "rf"},
	"wild-royal":      {"wild royal flush"},
	"straight-flush":  {"sf"},
	"four-deuces":     {"4 deuces"},
	"five-kind":       {"5 of a kind"},
	"four-kind":       {"4 of a kind", "quads"},
	"full-house":      {"fh"},
	"three-kind":      {"3 of a kind", "trips"},
	"two-pair":        {"two pairs", "2 pairs", "2 pair"},
	"jacks-or-better": {"pair of jacks or better", "high pair", "jacks"},
}

// dropNames takes the names of hands out of a table in lower case. They must come in order, or in reverse.
func (g *Game) dropNames(text string) (string, error) {
	lineOf := map[string]int{}
	var names []string
	for line, r := range g.family.rules {
		name := strings.ToLower(r.name)
		for _, name := range append([]string{strings.ToLower(r.key), name, strings.ReplaceAll(name, "–", "-")}, otherNames[r.key]...) {
			lineOf[name], names = line, append(names, regexp.QuoteMeta(name))
		}
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var order []int
	text = regexp.MustCompile(`\b(`+strings.Join(names, "|")+`)\b`).ReplaceAllStringFunc(text, func(name string) string {
		order = append(order, lineOf[name])
		return " "
	})
	if !slices.IsSorted(order) {
		if slices.Reverse(order); !slices.IsSorted(order) {
			return "", fmt.Errorf("the hands are out of order; %s", g.listThem())
		}
	}
	return text, nil
}

func plainNumber(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
