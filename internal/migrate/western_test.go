package migrate

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/games/western"
	"github.com/saloon/saloon/internal/match"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

// The file has films that format 2 played at random, booked and cast from seats, some to the end and some part of the way.
func TestLiveFilmsOfFormat2ReplayAndFinish(t *testing.T) {
	t.Parallel()
	for line := range bytes.Lines(must(os.ReadFile("testdata/live-films-2.jsonl"))(t)) {
		var stored struct {
			State json.RawMessage
			Play  oldPlay
		}
		var was struct {
			Act   int
			Over  bool
			Story struct{ Choices []int }
		}
		must(0, json.Unmarshal(line, &stored))(t)
		must(0, json.Unmarshal(stored.State, &was))(t)
		round, play, options := &bank.Round{State: string(stored.State)}, object{}, ""
		must(0, convertLiveFilm(round, play, stored.Play.Log))(t)
		must(0, json.Unmarshal(play["options"], &options))(t)

		state := must(western.Live.Begin(match.Setup{Options: options}, nil))(t)
		for _, e := range stored.Play.Log {
			switch e.Kind {
			case "timeout":
				state = must(state.Timeout())(t)
			case "admit":
				state = must(state.Admit())(t)
			default:
				state = must(state.Move(e.Seat, e.Move))(t)
			}
		}
		recorded, replayed := must(must(western.Live.Resume([]byte(round.State)))(t).MarshalJSON())(t), must(state.MarshalJSON())(t)
		if status := state.Status(); !bytes.Equal(recorded, replayed) || status.Over != was.Over || status.Step != was.Act {
			t.Fatalf("stored:   %s\nrecorded: %s\nreplayed: %s", stored.State, recorded, replayed)
		}

		const mostActs = 30
		for !state.Status().Over && state.Status().Step < mostActs {
			if view := state.View(match.Table{}); len(view.Buttons) == 0 {
				t.Fatalf("%s shows %q", stored.State, view.Text)
			}
			state = must(state.Timeout())(t)
		}
		var end liveFilm
		must(0, json.Unmarshal(must(state.MarshalJSON())(t), &end))(t)
		if !end.Over() || len(end.Story.Choices) != 2 || !slices.Equal(end.Story.Choices[:len(was.Story.Choices)], was.Story.Choices) {
			t.Errorf("%s ends as %+v", stored.State, end)
		}
	}
}
