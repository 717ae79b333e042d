package duel

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestDuelPicturesAreLegible(t *testing.T) {
	t.Parallel()
	names := slices.Repeat([]string{"Ann", "Bob", "Calamity Jane", "Dee", strings.Repeat("W", 32), "🤠"}, 5)
	for i, seats := range []int{4, 25} {
		random := rand.New(rand.NewPCG(uint64(i), 0))
		d := poker.NewDuel(poker.Games()[8*i], seats, random).WithGrades(nil)
		for ; !d.Over(); d = d.Timeout() {
			for _, seat := range d.Waiting() {
				d.Plays[d.Hand][seat].Hold = d.HouseMove(poker.Temperament(seat%3), random).Keep ^ poker.Hold(seat/3)
			}
		}
		file, err := drawDuelHand(d, names, 4)
		canvastest.Legible(t)(file, err)
		file, err = drawDuel(d, names, names[4*i]+" wins")
		canvastest.Legible(t)(file, err)
	}
}
