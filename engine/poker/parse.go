package poker

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// ParseHand reads five cards as people type them: in any case, with 10 or T,
// with suits as letters, symbols, emoji or words before or after the rank, and
// with any ordinary separator or none, in chat markup, or with one suit for
// several ranks. Its errors are fit for players to read,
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
	style   suitStyle
	word    int // the index of the word that it is in
}

// A suitStyle is how a suit was written.
type suitStyle uint8

const (
	asLetter suitStyle = iota
	asSymbol
	asWord
)

func (t token) whole() bool { return t.rank != 0 && t.hasSuit }

// readCards reads any number of cards.
func readCards(text string) ([]Card, error) {
	words := splitWords(text)
	var tokens []token
	for i, word := range words {
		if isArticle(words[i:]) {
			continue
		}
		read, ok := readTokens(strings.ToLower(word))
		if !ok {
			cards, _ := pairUp(tokens, words)
			return cards, fmt.Errorf("%s is not a card; type a rank and a suit, as in %s", quote(word), exampleHand)
		}
		for _, t := range read {
			t.word = i
			tokens = append(tokens, t)
		}
	}
	cards, err := pairUp(tokens, words)
	if err != nil {
		if shared, ok := shareSuits(tokens); ok {
			return shared, nil
		}
	}
	return cards, err
}

// isArticle reports whether the first word is the "a" of "a king" or "a 7 of clubs", and no ace.
func isArticle(words []string) bool {
	if len(words) < 3 || !strings.EqualFold(words[0], "a") {
		return false
	}
	next, ok := spelledTokens[strings.ToLower(words[1])]
	if ok && next.rank != 0 && words[1] != "10" {
		return true
	}
	return words[0] == "a" && words[1][0] <= '9' && strings.EqualFold(words[2], "of")
}

// pairUp pairs each rank with the suit next to it.
func pairUp(tokens []token, words []string) ([]Card, error) {
	var (
		cards []Card
		half  *token // a rank or a suit that waits for the other
		// If a half took its partner from a word that went on, later halves
		// are out of step, and any fault is likelier to be that first one.
		doubt error
		sure  int // how many cards were read before the doubt
	)
	unpaired := func() ([]Card, error) {
		if doubt != nil {
			return cards[:sure], doubt
		}
		return cards, half.incomplete(words[half.word])
	}
	for i, t := range tokens {
		switch {
		case half == nil && t.whole():
			cards = append(cards, cardOf(t.rank, t.suit))
		case half == nil:
			half = &tokens[i]
		case t.whole() || half.hasSuit == t.hasSuit:
			return unpaired()
		default:
			if t.word != half.word && i+1 < len(tokens) && tokens[i+1].word == t.word && doubt == nil {
				doubt, sure = half.incomplete(words[half.word]), len(cards)
			}
			cards, half = append(cards, cardOf(half.rank+t.rank, half.suit+t.suit)), nil
		}
	}
	if half != nil {
		return unpaired()
	}
	return cards, nil
}

// shareSuits reads ranks that share a suit, after them or before: "A K Q of
// hearts", "♠AK ♦Q73". A suit that could be one card's alone, as in "A K Qh", is not shared.
func shareSuits(tokens []token) (cards []Card, ok bool) {
	if tokens[0].rank == 0 {
		tokens = slices.Clone(tokens)
		slices.Reverse(tokens)
		defer func() { slices.Reverse(cards) }()
	}
	suits, suitsIn := 0, map[int]int{}
	for _, t := range tokens {
		suits, suitsIn[t.word] = suits+int(bit(t.hasSuit)), suitsIn[t.word]+int(bit(t.hasSuit))
	}
	var ranks []token
	for _, t := range tokens {
		switch {
		case t.whole() && ranks == nil:
			cards = append(cards, cardOf(t.rank, t.suit))
		case !t.hasSuit:
			ranks = append(ranks, t)
		case t.whole() || ranks == nil:
			return nil, false
		default:
			apart := suits == 1 && ranks[len(ranks)-1].word != t.word
			together := ranks[0].word == t.word && suitsIn[t.word] == 1
			if len(ranks) > 1 && t.style != asWord && (t.style != asSymbol || !apart && !together) {
				return nil, false
			}
			for _, r := range ranks {
				cards = append(cards, cardOf(r.rank, t.suit))
			}
			ranks = nil
		}
	}
	return cards, ranks == nil
}

func (t token) incomplete(word string) error {
	if t.hasSuit {
		return fmt.Errorf("%s has a suit with no rank; add 2 to 10, J, Q, K or A", quote(word))
	}
	return fmt.Errorf("%s needs a suit for the %s; add c, d, h or s", quote(word), t.rank.Word())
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
