package chattest

import (
	"regexp"
	"strings"
)

// countedNoun matches the nouns that replies put after a number.
const countedNoun = `(chip|coin|point|vote|win|plot|plant|seed|hand|card|roll|round|bet|game|night|film|player|seat|feat|time|minute|hour|day|week|season|generation)`

// wrongNumber matches "1 chips", "2 chip." and "a island".
var wrongNumber = regexp.MustCompile(`(?m)(^|[ (*+])1\** ` + countedNoun + `s($|[.,:;)*]| [·a-z])|\b(\d*[02-9]|\d+1)\** ` + countedNoun + `($|[.,;)])|\b[Aa] ([aei]|o[^n])[a-z]{2,}`)

// named matches the things that a number can name, as in "Round 1 wins", and sizes.
var named = regexp.MustCompile(`(?i)\b(round|seat|line|game|hand|leg|season|planting|vote|act|film|step|number|target|card) \d+|\d+ × \d+`)

// Disagreement returns the first words of a text that disagree in number or in article, or "".
// The names are those of the people whom it may speak of, as in "Doc and Eve was".
func Disagreement(text string, names ...string) string {
	words := wrongNumber.FindString(named.ReplaceAllString(text, "it"))
	if words != "" {
		return strings.TrimSpace(words)
	}
	if !strings.Contains(text, " and ") {
		return ""
	}
	people := []string{"Careful Clem", "Wild Bess", "Doc Sharp"}
	for _, name := range names {
		people = append(people, regexp.QuoteMeta(name))
	}
	anyone := `(` + strings.Join(people, "|") + `)`
	pair := regexp.MustCompile(`(?m)(^|[.:·] )(` + anyone + `, )*` + anyone + ` and ` + anyone + ` (is|was|has|does|goes|wins|takes|leads|gets|shares|splits|ties)\b`)
	return pair.FindString(strings.ReplaceAll(text, "*", ""))
}
