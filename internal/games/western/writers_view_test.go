package western

import (
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
)

func TestABallotHasOnlyTheScenesThatFitAboveIt(t *testing.T) {
	fade := western.Event{Action: "fadeout", Text: "Fadeout."}
	scene := func(length int) western.Event { return western.Event{Text: strings.Repeat("x", length)} }
	for name, c := range map[string]struct {
		events []western.Event
		want   int
	}{
		"two short scenes":     {[]western.Event{scene(100), fade, scene(100)}, 0},
		"two that overflow":    {[]western.Event{scene(200), fade, scene(100)}, 2},
		"a long last scene":    {[]western.Event{scene(50), fade, scene(400)}, 2},
		"a fadeout came first": {[]western.Event{fade, scene(100)}, 1},
	} {
		got := latestScenes(&western.Film{Events: c.events}, 0, len(c.events))
		if got != c.want {
			t.Errorf("%s: begins at %d, want %d", name, got, c.want)
		}
	}
}
