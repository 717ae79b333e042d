package analyser

import (
	"math/big"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/internal/games/poker/cards"
)

const beatsTheHouse = "That is over 100%: a perfect player beats the house."

// returnText writes a return as a percentage to so many decimals: "99.54%".
func returnText(back *big.Rat, places int) string {
	return humanize.FormatFloat("#,###."+strings.Repeat("#", places), 100*cards.Float(back)) + "%"
}
