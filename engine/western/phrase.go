package western

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A phrase is written text with slots for names and pronouns.
type phrase []piece

// A piece is literal text, or else a slot.
type piece struct {
	text     string
	who      key
	offstage bool                // only mentioned, not shown
	forms    map[Pronouns]string // a pronoun for who, in place of the name
	spot     spot
	town     bool
	fact     string // with a capital for words in title case
}

var (
	// A gendered word is right only for someone whom no player plays, which
	// the writer vouches for by putting it in braces.
	genderedWords = strings.Fields("he he's he'd he'll she she's she'd she'll him her his hers himself herself sir ma'am mister")
	walkOnPattern = regexp.MustCompile(`^[A-Z][\w'.-]*( [A-Z][\w'.-]*){0,2}$`)

	pronounForms = map[string][3]string{
		"he": {"he", "she", "they"}, "him": {"him", "her", "them"}, "his": {"his", "her", "their"},
		"himself": {"himself", "herself", "themself"}, "he's": {"he's", "she's", "they're"},
	}
	// An outline's names for those whom nobody plays are never written out.
	plainNamePattern = regexp.MustCompile(`Good Guy|Bad Guy|Hired Gun`)
	factPattern      = regexp.MustCompile(`\$[A-Za-z]+`)
)

func gendered(word string) bool { return slices.Contains(genderedWords, strings.ToLower(word)) }

func parsePhrase(text string) (phrase, error) {
	if name := plainNamePattern.FindString(text); name != "" {
		return nil, fmt.Errorf("%s may have been cast: write a slot such as {villain}", name)
	}
	text = strings.ReplaceAll(text, "{posse}", "{hero}, {sheriff} and {friend}")
	if strings.Contains(text, "$") {
		text = factPattern.ReplaceAllString(text, "{$0}")
	}
	var p phrase
	for {
		plain, rest, opened := strings.Cut(text, "{")
		slot, rest, closed := strings.Cut(rest, "}")
		if opened != closed || strings.Contains(plain, "}") || strings.Contains(slot, "{") {
			return nil, fmt.Errorf("a brace has no partner in %q", text)
		}
		for word := range strings.FieldsFuncSeq(plain, func(r rune) bool { return !unicode.IsLetter(r) && r != '\'' }) {
			if gendered(strings.Trim(word, "'")) {
				return nil, fmt.Errorf("%q may be wrong for a player: write a slot such as {hero.him}, or {%s} if it means someone else", word, word)
			}
		}
		p = append(p, piece{text: plain})
		if !opened {
			return p, nil
		}
		filler, err := parseSlot(slot, rest)
		if err != nil {
			return nil, err
		}
		p, text = append(p, filler), rest
	}
}

// parseSlot reads what stands between braces. The rest of the line decides whether a name is possessive.
func parseSlot(slot, rest string) (piece, error) {
	if gendered(slot) {
		return piece{text: slot}, nil
	}
	if fact, ok := strings.CutPrefix(slot, "$"); ok {
		return piece{fact: fact}, nil
	}
	if slot == townList {
		return piece{town: true}, nil
	}
	if s, ok := stockSpot(slot); ok {
		return piece{spot: s}, nil
	}
	name, offstage := strings.CutPrefix(slot, "~")
	name, pronoun, isPronoun := strings.Cut(name, ".")
	who, err := parseKey(name)
	if err != nil || !isPronoun {
		return piece{who: who, offstage: offstage || strings.HasPrefix(rest, "'s")}, err
	}

	pronoun, verbs, hasVerb := strings.Cut(pronoun, " ")
	singular, plural, paired := strings.Cut(verbs, "|")
	forms, ok := pronounForms[pronoun]
	switch {
	case !ok:
		return piece{}, fmt.Errorf("{%s}: the pronouns are he, him, his, himself and he's", slot)
	case hasVerb != paired, pronoun == "he" && !hasVerb:
		return piece{}, fmt.Errorf("{%s} needs both forms of its verb, as in {%s.he rides|ride}", slot, who)
	}
	p := piece{who: who, offstage: true, forms: map[Pronouns]string{}}
	for i, set := range []Pronouns{He, She, They} {
		verb := singular
		if set == They {
			verb = plural
		}
		p.forms[set] = strings.TrimSpace(forms[i] + " " + verb)
	}
	return p, nil
}

func parseKey(word string) (key, error) {
	if _, ok := key(word).stock(); ok || slices.Contains(aliases, key(word)) {
		return key(word), nil
	}
	if _, shadows := key(strings.ToLower(word)).stock(); shadows || !walkOnPattern.MatchString(word) {
		return "", fmt.Errorf("nobody is called %q: parts are in lower case, as in hero, and walk-ons are capitalised, as in Banker", word)
	}
	return key(word), nil
}

func stockSpot(word string) (spot, bool) {
	if i := slices.IndexFunc(stockSpots, func(s spot) bool { return s.word == word }); i >= 0 {
		return stockSpots[i], true
	}
	return spot{}, false
}

// onStage returns those whom the phrase shows, in order.
func (p phrase) onStage() []key {
	var shown []key
	for _, piece := range p {
		if piece.who != "" && !piece.offstage && !slices.Contains(shown, piece.who) {
			shown = append(shown, piece.who)
		}
	}
	return shown
}

func (p phrase) names(k key) bool {
	return slices.ContainsFunc(p, func(piece piece) bool { return piece.who == k && piece.forms == nil })
}

// capitalised is for the engine's own words, which are ASCII.
func capitalised(word string) string { return strings.ToUpper(word[:1]) + word[1:] }
