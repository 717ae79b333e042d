package sevens

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/canvas/canvastest"
)

func TestStandoffPictureIsLegible(t *testing.T) {
	t.Parallel()
	names := slices.Repeat([]string{"Ann", "Bob", "Calamity Jane", "Dee", strings.Repeat("W", 32), "🤠"}, 5)
	for seed, seats := range []int{2, 4, 4, 25} {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		s := sevens.NewStandoff(seats, random)
		for ; !s.Over(); s = s.Timeout() {
			for _, seat := range s.Waiting() {
				s.Choices[seat] = s.HouseMove(seat, sevens.Temperament(seat%3), random)
			}
		}
		file, err := drawStandoff(s, names[:seats], names[seed+1]+" wins with 120")
		canvastest.Legible(t)(file, err)
	}
}

func TestALongLegKeepsItsBanksAndItsLastRoll(t *testing.T) {
	t.Parallel()
	if got := rollsToDraw(30, map[int][]int{0: {0}, 2: {1}, 5: {2}}); !slices.Equal(got, []int{2, 5, 24, 25, 26, 27, 28, 29, 30}) {
		t.Errorf("with two banks: %v", got)
	}
	crowd := map[int][]int{}
	for roll := range 12 {
		crowd[roll] = []int{roll}
	}
	if got := rollsToDraw(15, crowd); !slices.Equal(got, []int{4, 5, 6, 7, 8, 9, 10, 11, 15}) {
		t.Errorf("with eleven banks: %v", got)
	}
}
