package night_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/chat/chattest"
	"github.com/saloon/saloon/internal/match"
)

// The people of this model play as the regulars do. A turn takes one of them
// 8 seconds, a step that several share takes 12, and a pause runs in full.
const turnTakes, sharedStepTakes = 8 * time.Second, 12 * time.Second

func lengthOfNight(w *chattest.Town, game match.Playable, seats int, luck *fair.Stream) (length time.Duration) {
	state, err := game.Begin(match.Setup{Seats: seats, Options: game.Info().Options}, luck)
	for step := -1; err == nil && !state.Status().Over; {
		status := state.Status()
		switch {
		case status.Step == step:
		case len(status.Waiting) == 0:
			length += status.Timer
		case len(status.Waiting) == 1:
			length += turnTakes
		default:
			length += min(sharedStepTakes, status.Timer)
		}
		step = status.Step
		if len(status.Waiting) == 0 {
			state, err = state.Timeout()
			continue
		}
		seat := status.Waiting[0]
		state, err = state.Move(seat, state.Regular(seat, match.Temperament(seat%3), luck))
	}
	w.Must(err)
	return length
}

var simulatedNights = flag.Int("nights", 3, "how many nights of each size are timed")

// Run with -v for the figures. The film has the other five minutes.
func TestTheGamesOfAUsualNightTakeUnderFifteenMinutes(t *testing.T) {
	t.Parallel()
	nights := *simulatedNights
	w := chattest.NewTown(t)
	game := chattest.Game(t, w.Kit, "night")
	for _, seats := range []int{2, 4, 6, 7, 25} {
		var lengths []time.Duration
		for night := range nights {
			lengths = append(lengths, lengthOfNight(w, game, seats, fair.New(fair.Secret{}, fmt.Sprint(seats, night))))
		}
		slices.Sort(lengths)
		t.Logf("%d players: the median is %.1f minutes, and the longest %.1f", seats, lengths[nights/2].Minutes(), lengths[nights-1].Minutes())
		if lengths[nights/2] > 15*time.Minute {
			t.Errorf("%d players take %v", seats, lengths)
		}
	}
}
