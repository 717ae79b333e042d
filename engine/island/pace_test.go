package island

import (
	"testing"
	"time"
)

func TestPredictionsFollowTheQuickestTrialOfEachMethod(t *testing.T) {
	t.Parallel()
	// The stopwatch is asked of each method in turn, and all trials but the third are disturbed.
	pace := func(forward, backward time.Duration) Pace {
		calls := 0
		return MeasurePace(func(work func()) time.Duration {
			work()
			calls++
			if (calls+1)/2 != 3 {
				return time.Second
			}
			return []time.Duration{backward, forward}[calls%2]
		})
	}
	quick, slow := pace(time.Millisecond, time.Millisecond), pace(4*time.Millisecond, 2*time.Millisecond)
	long := Experiment{Size: 64, Mutation: 0.001, Steps: 1e9}
	study := Study{Sizes: []int{64}, Mutations: []float64{0.001}}
	if run := slow.Experiment(long).Seconds() / quick.Experiment(long).Seconds(); run < 3.99 || run > 4 {
		t.Errorf("a run takes %.2f times as long where a step takes four", run)
	}
	if got := slow.Study(study).Seconds() / quick.Study(study).Seconds(); got < 1.99 || got > 2.01 {
		t.Errorf("a study takes %.2f times as long where tracing takes two", got)
	}
}
