package poker

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/saloon/saloon/engine/fold"
)

// payMarks are rewritten in turn, to leave words, numbers, spaces and commas.
var payMarks = []struct {
	mark *regexp.Regexp
	with string
}{
	{regexp.MustCompile(`(\d)[\s-]*(?:to|for)[\s-]*1\b`), "$1 "},
	{regexp.MustCompile(`(\d)['_](\d{3})\b`), "$1$2"},
	{regexp.MustCompile(`(\pL|\b[24])\s*\+\s*([\pL12])`), "$1 with $2"},
	{regexp.MustCompile(`\.+(?:\s|$)|\.\.+|[×$€£¥*~_=:;/|\\<>?!&+·•→()\[\]{}"'“”‘` + "`]"), " "},
	{regexp.MustCompile(`[、،]`), ","},
	{regexp.MustCompile(`\b-+\b|-+(?:\s|$)`), " "},
}

var (
	wordOrNumber = regexp.MustCompile(`\pL+|[^\s\pL]+`)
	shortPays    = regexp.MustCompile(`^\W*\d+(\s*[/-]\s*\d+){1,7}\W*$`)
	decimal      = regexp.MustCompile(`^\d+(\.\d+)?$`)
	groupedByDot = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d\d?)?$`)
	groupedComma = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)
	decimalComma = regexp.MustCompile(`^\d{3,},\d\d?$`)
	threeDigits  = regexp.MustCompile(`^\d{3}(\.\d+)?$`)
	leadingGroup = regexp.MustCompile(`^[1-9]\d{0,2}$`)
)

// idlePayWords are in neither a pay nor the part of a name that tells one line from another.
var idlePayWords = strings.Fields("coin coins credit credits pay pays payout hand hands x and or of any the s to thru through card cards")

// typedPays is a pay table as words and numbers. A comma may lie within a number or between two, so it is there both ways.
type typedPays struct {
	byWords, byCommas []string
	// short is set for a few pays as players name a machine: "9/6".
	short bool
}

func splitPays(text string) (t typedPays, err error) {
	text = strings.ToLower(fold.Text(text))
	t.short = shortPays.MatchString(text)
	for _, m := range payMarks {
		text = m.mark.ReplaceAllString(text, m.with)
	}
	for _, word := range wordOrNumber.FindAllString(text, -1) {
		if slices.Contains(idlePayWords, word) {
			continue
		}
		word = strings.Trim(word, ",")
		parts := strings.FieldsFunc(word, func(r rune) bool { return r == ',' })
		for i, part := range parts {
			if groupedByDot.MatchString(part) {
				parts[i] = strings.ReplaceAll(part, ".", "")
			} else if !decimal.MatchString(part) && !isWord(part) {
				return t, notAPay(part)
			}
		}
		t.byCommas = append(t.byCommas, parts...)
		switch {
		case groupedComma.MatchString(word):
			parts = []string{strings.ReplaceAll(word, ",", "")}
		case groupedByDot.MatchString(word), decimalComma.MatchString(word):
			parts = []string{strings.NewReplacer(".", "", ",", ".").Replace(word)}
		}
		t.byWords = append(t.byWords, parts...)
	}
	if t.byCommas == nil {
		return t, errNoPays
	}
	t.byWords, t.byCommas = joinZeros(t.byWords), joinZeros(t.byCommas)
	return t, nil
}

func isWord(token string) bool { return 'a' <= token[0] && token[0] <= 'z' }

// joinZeros joins "4" and "000", since no pay is written with three digits and a leading zero.
func joinZeros(words []string) (joined []string) {
	for _, word := range words {
		last := len(joined) - 1
		if last >= 0 && word[0] == '0' && threeDigits.MatchString(word) && !isWord(joined[last]) && !strings.Contains(joined[last], ".") {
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

// rowSizes are how many numbers a line may have: its pay, odds such as 800:1, or a machine's five columns.
var rowSizes = []int{1, 2, 5}

// payOfRow returns the pay among a line's numbers, if they are such a row.
func payOfRow(row []float64) (pay float64, ok bool) {
	if len(row) == 5 {
		return row[4], row[1] == 2*row[0] && row[4] >= row[3]
	}
	return row[0], len(row) == 1 || len(row) == 2 && row[1] == 1
}

// A column is a number for each line, in the order typed.
type column struct {
	pays  []float64
	notes []string
}

// columns returns each way to take a table that is all numbers.
func (t typedPays) columns() (all []column) {
	for _, words := range [][]string{t.byWords, t.byCommas} {
		for _, size := range rowSizes {
			var c column
			for row := range slices.Chunk(numbers(words), size) {
				if pay, ok := payOfRow(row); ok && len(row) == size {
					c.pays = append(c.pays, pay)
				}
			}
			if len(c.pays)*size == len(words) {
				all = append(all, c)
			}
		}
	}
	return all
}

// columnsWithThousands returns each way to take one separator as lying within a pay, as in "1,250,250,125".
func (t typedPays) columnsWithThousands() (all []column) {
	const largestLikely = 100_000
	words := t.byCommas
	for i := 1; i < len(words) && len(words) <= len(tally{}); i++ {
		if leadingGroup.MatchString(words[i-1]) && threeDigits.MatchString(words[i]) {
			pays := numbers(slices.Replace(slices.Clone(words), i-1, i+1, words[i-1]+words[i]))
			if pays[i-1] < largestLikely {
				all = append(all, column{pays, []string{fmt.Sprintf("Read %s,%s as one pay.", words[i-1], words[i])}})
			}
		}
	}
	return all
}
