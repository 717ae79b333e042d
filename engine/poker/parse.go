package poker

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// ParseHand reads five cards as people type them: in any case, with 10 or T,
// with suits as letters, symbols, emoji or words before or after the rank, and
// with any ordinary separator or none. Its errors are fit for players to read,
// and may quote a little of the text. With an error it still returns the cards
// that it read before the fault; without one there are exactly five.
func (g *Game) ParseHand(text string) ([]Card, error) {
	read, err := readCards(text)
	for i, c := range read {
		switch {
		case slices.Contains(read[:i], c):
			return read[:i], fmt.Errorf("%s is there twice; change one of them", c.Symbol())
		case int(c) >= g.family.deckSize():
			return read[:i], fmt.Errorf("%s has no joker; choose the game joker-kings, or type another card", g.title)
		case i == len(Hand{}):
			return read[:i], fmt.Errorf("%s is a sixth card; a hand has five, so drop one", c.Symbol())
		}
	}
	switch {
	case err != nil:
		return read, err
	case len(read) == 0:
		return nil, fmt.Errorf("a hand is five cards, such as %s", exampleHand)
	case len(read) < len(Hand{}):
		return read, fmt.Errorf("a hand is five cards; add %s after %s", counted(len(Hand{})-len(read), "card"), read[len(read)-1].Symbol())
	}
	return read, nil
}

const exampleHand = "As Qd Jh 10c 3s"

// A token is a rank, a suit, or both.
type token struct {
	rank    Rank // 0 if it has none
	suit    Suit
	hasSuit bool
}

// readCards pairs each rank with the suit next to it.
func readCards(text string) ([]Card, error) {
	var (
		cards    []Card
		half     *token // a rank or a suit that waits for the other
		halfWord string
		// If a half took its partner from a word that went on, later halves
		// are out of step, and any fault is likelier to be that first one.
		doubt error
		sure  int // how many cards were read before the doubt
	)
	unpaired := func() ([]Card, error) {
		if doubt != nil {
			return cards[:sure], doubt
		}
		return cards, half.incomplete(halfWord)
	}
	for _, word := range splitWords(text) {
		tokens, ok := readTokens(strings.ToLower(word))
		if !ok {
			return cards, fmt.Errorf("%s is not a card; type a rank and a suit, as in %s", quote(word), exampleHand)
		}
		for i, t := range tokens {
			whole := t.rank != 0 && t.hasSuit
			switch {
			case half == nil && whole:
				cards = append(cards, cardOf(t.rank, t.suit))
			case half == nil:
				half, halfWord = &t, word
			case whole || half.hasSuit == t.hasSuit:
				return unpaired()
			default:
				if i == 0 && len(tokens) > 1 && doubt == nil {
					doubt, sure = half.incomplete(halfWord), len(cards)
				}
				cards, half = append(cards, cardOf(half.rank+t.rank, half.suit+t.suit)), nil
			}
		}
	}
	if half != nil {
		return unpaired()
	}
	return cards, nil
}

func (t token) incomplete(word string) error {
	if t.hasSuit {
		return fmt.Errorf("%s has a suit with no rank; add 2 to 10, J, Q, K or A", quote(word))
	}
	return fmt.Errorf("%s needs a suit for the %s; add c, d, h or s", quote(word), t.rank.word())
}

// splitWords cuts text at separators, and drops the invisible marks that come
// with emoji and pasted text.
func splitWords(text string) []string {
	text = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cf, unicode.Variation_Selector) || r == '\u20e3' {
			return -1
		}
		return r
	}, norm.NFKC.String(text))
	return strings.FieldsFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Quotation_Mark) ||
			strings.ContainsRune(",;:./\\|+&_`·•、。", r)
	})
}

// pieces cuts a word into runs of letters, tens and single characters.
var pieces = regexp.MustCompile(`[a-z]+|10|(?s:.)`)

// readTokens reads one word in lower case.
func readTokens(word string) (tokens []token, ok bool) {
	joker := token{rank: jokerRank, hasSuit: true}
	suitFirst := func() bool { // whether the word so far ends on a suit that waits for its rank
		halves := 0
		for _, t := range tokens {
			halves += int(bit(t.rank == 0 || !t.hasSuit))
		}
		return halves%2 == 1 && tokens[len(tokens)-1].rank == 0
	}
	for _, piece := range pieces.FindAllString(word, -1) {
		if t, ok := spelledToken(piece); ok {
			tokens = append(tokens, t)
			continue
		}
		if piece == "of" || piece == "and" || piece == "black" { // the last is from :black_joker:
			continue
		}
		for piece != "" {
			r, size := utf8.DecodeRuneInString(piece)
			t, ok := symbolToken(r)
			switch {
			case strings.HasPrefix(piece, "joker"):
				t, size = joker, len("joker")
			case strings.HasPrefix(piece, "jk") && !suitFirst(), r == '🃏', r == '🂿', r == '🃟':
				t, size = joker, max(size, len("jk"))
			case !ok:
				return nil, false
			}
			tokens, piece = append(tokens, t), piece[size:]
		}
	}
	return tokens, true
}

// spelledToken reads "queen", "hearts" and the like, and "10".
func spelledToken(piece string) (token, bool) {
	for r := Rank(2); r <= Ace; r++ {
		if piece == r.word() || r == 10 && piece == "10" || r == 2 && piece == "deuce" {
			return token{rank: r}, true
		}
	}
	suit := slices.Index([]string{"club", "diamond", "heart", "spade"}, strings.TrimSuffix(piece, "s"))
	return token{suit: Suit(suit), hasSuit: true}, suit >= 0
}

// symbolToken reads one character.
func symbolToken(r rune) (token, bool) {
	if i := strings.IndexRune(strings.ToLower(rankLetters), r); i >= 0 {
		return token{rank: Rank(i + 2)}, true
	}
	for suit, symbols := range []string{"c♣♧", "d♦♢", "h♥♡❤", "s♠♤"} {
		if strings.ContainsRune(symbols, r) {
			return token{suit: Suit(suit), hasSuit: true}, true
		}
	}
	// Unicode's playing cards: a row of 16 for each suit, with a knight after the jack.
	if '🂡' <= r && r <= '🃞' {
		rank := [16]Rank{1: Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, Jack, 0, Queen, King}[r&15]
		return token{rank, Spades - Suit((r-'🂠')/16), true}, rank != 0
	}
	return token{rank: 10}, r == '🔟'
}

// quote shows a little of a user's text in an error.
func quote(text string) string {
	const most = 20
	runes := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text))
	if len(runes) > most {
		runes = append(runes[:most], '…')
	}
	return "“" + string(runes) + "”"
}
