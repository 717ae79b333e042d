package cards

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// Text words cards for players: "Q♦ 10♥", or "nothing".
func Text(cards []poker.Card) string {
	if len(cards) == 0 {
		return "nothing"
	}
	symbols := make([]string, len(cards))
	for i, c := range cards {
		symbols[i] = c.Symbol()
	}
	return strings.Join(symbols, " ")
}

// InSentence takes the capital from the name of a poker hand.
func InSentence(name string) string { return strings.ToLower(name[:1]) + name[1:] }

// Float returns the nearest float to a fraction.
func Float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}

// Decimals writes a value to four decimals, or as many more as show that it is not nothing.
func Decimals(value float64) string {
	if 0 < value && value < 0.0001 {
		return strings.TrimRight(fmt.Sprintf("%.7f", value), "0")
	}
	return fmt.Sprintf("%.4f", value)
}

// Capital makes a phrase begin a sentence.
func Capital(phrase string) string {
	first, size := utf8.DecodeRuneInString(phrase)
	return strings.ToUpper(string(first)) + phrase[size:]
}

// lineInSentence names a line within a sentence: "a flush", "two pair".
func lineInSentence(line poker.Line) string {
	name := InSentence(line.Name)
	if slices.Contains([]string{"royal", "wild-royal", "straight-flush", "full-house", "flush", "straight"}, line.Key) {
		return "a " + name
	}
	return name
}

// HowOften writes a chance as "21.53%", or as "1 in 40,391" where it is small.
func HowOften(chance float64) string {
	if chance == 0 {
		return "never"
	}
	if chance < 0.01 {
		return "1 in " + humanize.Comma(int64(math.Round(1/chance)))
	}
	return chat.Percent(chance)
}

// Money writes an amount that need not be whole: "1,250", "1.25".
func Money(amount float64) string {
	if 0 < amount && amount < 0.005 {
		return Decimals(amount)
	}
	return strings.TrimSuffix(humanize.FormatFloat("#,###.##", amount), ".00")
}

// PenaltyText names the discards that change a hand's best hold, and the
// nearest hand that plays the other way. Most hands have none.
func PenaltyText(game *poker.Game, hand poker.Hand, write func([]poker.Card) string) string {
	penalties := game.Penalties(hand)
	if penalties == nil {
		return ""
	}
	first := penalties[0]
	var causes []string
	for _, p := range penalties {
		if p.Spoils == first.Spoils {
			causes = append(causes, fmt.Sprintf("%s costs it a chance of a %s", write([]poker.Card{p.Card}), p.Draw))
		}
	}
	heading, rival := "Penalty card", write(hand.Kept(first.Spoils))
	if len(causes) > 1 {
		heading += "s"
	}
	return fmt.Sprintf("%s: %s would be best, but discarding %s. From %s, hold %s.",
		heading, rival, strings.Join(causes, ", and "), write(first.Nearest[:]), rival)
}
