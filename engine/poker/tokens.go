package poker

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/saloon/saloon/engine/fold"
)

// lookAlikes turns Cyrillic and Greek letters into the Latin ones that they pass for.
var lookAlikes = strings.NewReplacer(strings.Fields(`
	А A  а a  Α A  α a  К K  к k  Κ K  κ k  Т T  т t  Τ T  Ј J  ј j  ϳ j  Ԛ Q  ԛ q
	С C  с c  Ѕ S  ѕ s  Н H  н h  Һ H  һ h  Η H  ԁ d  Ԁ D  Е E  е e  О O  о o  ο o  І I  і i  р p`)...)

// splitWords cuts text at separators, punctuation and chat markup.
func splitWords(text string) []string {
	return strings.FieldsFunc(lookAlikes.Replace(fold.Text(text)), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Pd, unicode.Ps, unicode.Pe, unicode.Quotation_Mark) ||
			strings.ContainsRune(",;:./\\|+&_`·•、。*~<>?!¿¡=،", r)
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
		if t, ok := spelledTokens[piece]; ok {
			tokens = append(tokens, t)
			continue
		}
		if slices.Contains(linkingWords, piece) {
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

// linkingWords come between cards. "black" is from :black_joker:, and "suit" from :heart_suit:.
var linkingWords = []string{"of", "and", "the", "an", "in", "all", "with", "plus", "black", "suit"}

// spelledTokens has "queen", "hearts" and the like, and "10".
var spelledTokens = func() map[string]token {
	tokens := map[string]token{"10": {rank: 10}, "deuce": {rank: 2}, "trey": {rank: 3}}
	for r := Rank(2); r <= Ace; r++ {
		tokens[r.Word()] = token{rank: r}
	}
	for suit, word := range []string{"club", "diamond", "heart", "spade"} {
		t := token{suit: Suit(suit), hasSuit: true, style: asWord}
		tokens[word], tokens[word+"s"] = t, t
	}
	return tokens
}()

// symbolToken reads one character.
func symbolToken(r rune) (token, bool) {
	if i := strings.IndexRune(rankLetters, unicode.ToUpper(r)); i >= 0 {
		return token{rank: Rank(i + 2)}, true
	}
	for suit, symbols := range []string{"c♣♧", "d♦♢", "h♥♡❤", "s♠♤"} {
		if strings.ContainsRune(symbols, r) {
			return token{suit: Suit(suit), hasSuit: true, style: suitStyle(bit(r > unicode.MaxASCII))}, true
		}
	}
	// Unicode's playing cards: a row of 16 for each suit, with a knight after the jack.
	if '🂡' <= r && r <= '🃞' {
		rank := [16]Rank{1: Ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, Jack, 0, Queen, King}[r&15]
		return token{rank: rank, suit: Spades - Suit((r-'🂠')/16), hasSuit: true}, rank != 0
	}
	return token{rank: 10}, r == '🔟'
}
