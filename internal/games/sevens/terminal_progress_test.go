package sevens

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/terminal"
)

func TestSimulationShowsProgressOnlyOnAScreen(t *testing.T) {
	t.Parallel()
	for _, watched := range []bool{true, false} {
		var stdout, stderr strings.Builder
		err := sevensSimulateCmd{Games: 2_000_000}.Run(t.Context(), &terminal.Terminal{Out: &stdout, Err: &stderr, Watched: watched})
		if err != nil || strings.Contains(stderr.String(), "Playing") != watched {
			t.Errorf("watched %v: %q, %v", watched, &stderr, err)
		}
	}
}
