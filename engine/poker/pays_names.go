package poker

import (
	"regexp"
	"slices"
	"strings"
)

// nameWordSpellings gives the words of a line's name one spelling each.
var nameWordSpellings = func() map[string]string {
	spellings := map[string]string{
		"one": "1", "quad": "4", "quads": "4", "w": "with", "plus": "with", "wilds": "wild", "joker": "wild", "jokers": "wild",
		"deuces": "deuce", "pairs": "pair", "faces": "face", "others": "other", "rest": "other", "kickers": "kicker", "t": "10", "ts": "10",
	}
	for r := Rank(2); r <= Ace; r++ {
		short := strings.ToLower(r.String())
		spellings[r.Word()], spellings[r.Plural()], spellings[short+"s"] = short, short, short
	}
	return spellings
}()

// lineNames has the names of every line but those for four or five of some ranks, without idlePayWords.
var lineNames = func() map[*regexp.Regexp][]string {
	const royal, wild = `royal( flush)?`, `(a )?(wild|deuce|2)`
	pair := func(rank string) string {
		return `(a |1 )?pair ` + rank + `( better| higher)?|` + rank + ` (better|higher)`
	}
	names := map[*regexp.Regexp][]string{}
	for pattern, keys := range map[string]string{
		royal + `|rf`: "royal wild-royal",
		`natural ` + royal + `|` + royal + ` (natural|(no|without|with o|with no) ` + wild + `)|nrf?`: "royal",
		`(wild|deuce) ` + royal + `|` + royal + ` (wild|with ` + wild + `)|wrf?`:                      "wild-royal",
		`(straight|str|st) flush|sf`:                 "straight-flush",
		`4 (deuce|2|wild)`:                           "four-deuces",
		`4 (deuce|2|wild) with (an |a )?a( kicker)?`: "four-deuces+A",
		`5 (kind )?with 1 (deuce|wild)`:              "five-kind+1wild",
		`5 (oak|ok)`:                                 "five-kind",
		`4 (oak|ok)`:                                 "four-kind",
		`full ?house|fh`:                             "full-house",
		`flush|fl`:                                   "flush",
		`straight|str|st`:                            "straight",
		`3 (kind|oak|ok)|trips`:                      "three-kind",
		`2 (pair|pr|p)`:                              "two-pair",
		pair("a"):                                    "aces-or-better",
		pair("k"):                                    "kings-or-better",
		pair("j") + `|j|job`:                         "jacks-or-better",
		pair("10"):                                   "tens-or-better",
		`(high |a |1 )?pair`:                         "jacks-or-better",
	} {
		names[regexp.MustCompile(`^(`+pattern+`)$`)] = strings.Fields(keys)
	}
	return names
}()

// groupName is a name such as "4 a with 2 3 4": how many of a kind, their ranks, and the kicker's.
var groupName = regexp.MustCompile(`^(?:other )?([45])(?: kind)?((?: (?:\d+|[jqka]|face|deuce))*)( other)?( with(?: an)?((?: (?:\d+|[jqka]|face))*)(?: kicker)?)?$`)

// linesCalled returns the keys of the lines that some words may name, the likeliest first.
func linesCalled(words []string) []string {
	if len(words) == 1 && words[0] == "quads" {
		return []string{"four-kind"}
	}
	words = slices.Clone(words)
	for i, word := range words {
		if spelling, ok := nameWordSpellings[word]; ok {
			words[i] = spelling
		}
	}
	name := strings.NewReplacer(" a kind", " kind", " a face", " face").Replace(strings.Join(words, " "))
	for pattern, keys := range lineNames {
		if pattern.MatchString(name) {
			return keys
		}
	}
	parts := groupName.FindStringSubmatch(name)
	if parts == nil || len(words) == 1 {
		return nil
	}
	return groupLines(int(parts[1][0]-'0'), ranksCalled(parts[2]), ranksCalled(parts[5]), parts[4] != "" && parts[5] == "")
}

// groupLines returns the lines for so many cards of some ranks. With anyKicker, they are all those that have a kicker.
func groupLines(alike int, ranks, kickers rankSet, anyKicker bool) (keys []string) {
	// An ace is listed among the kickers even where it cannot be one, or is left to a line of its own.
	withoutAce := func(s rankSet) rankSet {
		if s == only(Ace) {
			return s
		}
		return s &^ only(Ace)
	}
	if kickers == anyRank {
		kickers = 0
	}
	for _, r := range rules {
		if r.alike == alike && r.ranks == ranks && (anyKicker && r.kickers != 0 || !anyKicker && withoutAce(r.kickers) == withoutAce(kickers)) {
			keys = append(keys, r.key)
		}
	}
	// Beside a line for the kickers 2 to 4, only the ace is left of these.
	if ranks == span(2, 4) && kickers == span(2, 4)|only(Ace) {
		keys = append(keys, "four-2-4+A")
	}
	return keys
}

// ranksCalled reads "a", "2 3 4", or the ends of a run such as "2 4". No ranks, or
// as many as 5 to K, mean any rank that has no better line. A fault gives a set that no line has.
func ranksCalled(text string) (set rankSet) {
	const fault, mostOfALine = rankSet(1), 4
	words := strings.Fields(strings.NewReplacer("face", "j q k", "deuce", "2", "10", "t").Replace(text))
	for _, word := range words {
		at := strings.Index(strings.ToLower(rankLetters), word)
		if at < 0 || len(word) > 1 || set.has(Rank(at+2)) {
			return fault
		}
		set |= only(Rank(at + 2))
	}
	switch {
	case len(words) == 2 && set.has(Ace) && set.lowest() <= 4:
		set |= span(2, set.lowest())
	case len(words) == 2 && set != only(Ace)|only(8):
		set = span(set.lowest(), set.highest())
	}
	// Four ranks are two runs, as in "2 6 9 k", unless they are the kickers from the ace or to it.
	if set == 0 || set.size() > mostOfALine || set.size() == mostOfALine && !set.has(Ace) {
		return anyRank
	}
	return set
}
