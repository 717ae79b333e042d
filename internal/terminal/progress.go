package terminal

import (
	"time"

	"github.com/schollz/progressbar/v3"
)

// ProgressBar returns a function that shows the fraction of some work that is
// done, and one that clears the bar. Nothing shows unless stderr is a terminal.
func (t *Terminal) ProgressBar(what string) (show func(done float64), finish func()) {
	if !t.Watched {
		return func(float64) {}, func() {}
	}
	const parts = 1000
	bar := progressbar.NewOptions(parts,
		progressbar.OptionSetWriter(t.Err),
		progressbar.OptionSetDescription(what),
		progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
	// A bar that cannot be drawn is no reason to stop the work.
	return func(done float64) { _ = bar.Set(int(done * parts)) }, func() { _ = bar.Finish() }
}
