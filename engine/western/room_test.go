package western_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/western"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// ballotForTwo returns a room at its first vote, for which some of the writers have written.
func ballotForTwo(wrote ...int) western.Room {
	r := must(western.NewRoom(2, rand.New(rand.NewPCG(1, 2)).IntN))
	for _, seat := range wrote {
		for _, gap := range r.GapsOf(seat) {
			r = must(r.Write(seat, gap))
		}
	}
	return r.Next()
}

func entryBy(r western.Room, seat int) int {
	open, _ := r.Open()
	return slices.IndexFunc(open.Entries, func(e western.Entry) bool { return e.Seat == seat })
}

func TestEveryWriterHasTwoGapsAndEveryGapTwoWriters(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(7, 0))
	for writers := western.MinWriters; writers <= western.MaxWriters; writers++ {
		r := must(western.NewRoom(writers, rng.IntN))
		writersOf := map[int]int{}
		for seat := range writers {
			gaps := r.GapsOf(seat)
			if len(gaps) != western.GapsEach {
				t.Fatalf("of %d, seat %d has gaps %v", writers, seat, gaps)
			}
			for _, gap := range gaps {
				writersOf[gap]++
			}
		}
		for _, c := range r.Contests {
			if n := writersOf[c.Gap]; n < 2 || n > 10 || len(r.Contests) != min(writers, western.Gaps) {
				t.Errorf("of %d, %d write for gap %d of %d", writers, n, c.Gap, len(r.Contests))
			}
		}
	}
	for _, writers := range []int{1, 26} {
		if _, err := western.NewRoom(writers, rng.IntN); err == nil {
			t.Errorf("a room of %d", writers)
		}
	}
}

func TestTheHouseBringsABallotUpToThree(t *testing.T) {
	t.Parallel()
	for house, wrote := range map[int][]int{1: {0, 1}, 2: {1}, 3: nil} {
		open, _ := ballotForTwo(wrote...).Open()
		lines := map[int]bool{}
		for _, e := range open.Entries {
			if e.Seat == western.House {
				lines[e.Line] = true
			}
		}
		if len(open.Entries) != 3 || len(lines) != house {
			t.Errorf("written by %v: %+v", wrote, open.Entries)
		}
	}
}

func TestVotesAreScored(t *testing.T) {
	t.Parallel()
	const house = western.House
	for name, c := range map[string]struct {
		votes  map[int]int // for an author, by seat
		winner int
		scores []int
	}{
		"the audience decides": {map[int]int{0: 1, 1: 0, 2: 1, 3: 1}, 1, []int{1, 5}},
		"a tie with the house": {map[int]int{0: house, 1: 0}, 0, []int{3, 0}},
		"the house wins":       {map[int]int{0: house, 1: 0, 2: house}, house, []int{1, 0}},
	} {
		r := ballotForTwo(0, 1)
		for seat, author := range c.votes {
			r = must(r.Vote(seat, entryBy(r, house))) // and then thinks again
			r = must(r.Vote(seat, entryBy(r, author)))
		}
		if !slices.Equal(r.Scores(), []int{0, 0}) {
			t.Errorf("%s: an open vote shows in the scores", name)
		}
		r = r.Next()
		winner, _ := r.Decided()[0].Winner()
		_, hasBest := r.Best()
		if winner.Seat != c.winner || !slices.Equal(r.Scores(), c.scores) || hasBest != (c.winner != house) {
			t.Errorf("%s: %d wins, the scores are %v, best line %t", name, winner.Seat, r.Scores(), hasBest)
		}
	}
	r := ballotForTwo(0, 1)
	r = must(must(r.Vote(0, entryBy(r, 1))).Vote(1, entryBy(r, 0))).Next()
	if !slices.Equal(r.Scores(), []int{3, 3}) {
		t.Errorf("a tie between players scores %v", r.Scores())
	}
}

func TestBadMovesInARoomAreRefused(t *testing.T) {
	t.Parallel()
	writing, voting := must(western.NewRoom(3, rand.New(rand.NewPCG(1, 2)).IntN)), ballotForTwo(0, 1)
	refusal := func(_ western.Room, err error) error { return err }
	struck := must(voting.Strike(0, entryBy(voting, 0)))
	for name, c := range map[string][2]error{
		"the audience writes":   {refusal(writing.Write(3, western.Gaps-1)), western.ErrNotYourGap},
		"the house writes":      {refusal(writing.Write(western.House, western.Gaps-1)), western.ErrNotYourGap},
		"a late line":           {refusal(voting.Write(0, western.Gaps-1)), western.ErrNotWriting},
		"an early vote":         {refusal(writing.Vote(0, 0)), western.ErrNoLine},
		"a vote for no line":    {refusal(voting.Vote(0, 3)), western.ErrNoLine},
		"a vote for one's own":  {refusal(voting.Vote(0, entryBy(voting, 0))), western.ErrOwnLine},
		"a vote for the struck": {refusal(struck.Vote(1, entryBy(voting, 0))), western.ErrNoLine},
		"striking the house":    {refusal(voting.Strike(0, entryBy(voting, western.House))), western.ErrNoLine},
		"striking the unseen":   {refusal(voting.Strike(1, 0)), western.ErrNoLine},
	} {
		if !errors.Is(c[0], c[1]) {
			t.Errorf("%s: %v", name, c[0])
		}
	}
}

func TestAStruckLineLosesItsVotesAndItsPlace(t *testing.T) {
	t.Parallel()
	r := ballotForTwo(0, 1)
	ann := entryBy(r, 0)
	r = must(must(r.Vote(1, ann)).Vote(2, ann))
	if awaited := must(r.Strike(0, ann)).Awaited(3); !slices.Equal(awaited, []int{0, 1, 2}) {
		t.Errorf("after a strike, %v may vote", awaited)
	}
	for name, after := range map[string]western.Room{"struck later": must(r.Next().Strike(0, ann)), "given to the house": r.GiveToHouse()} {
		winner, votes := after.Decided()[0].Winner()
		if winner.Seat == 0 || votes != 0 || after.Scores()[0] != 0 || after.Step != 2 {
			t.Errorf("%s: %+v wins with %d, and the scores are %v", name, winner, votes, after.Scores())
		}
	}
	if winner, _ := r.GiveToHouse().Decided()[0].Winner(); winner.Seat != western.House {
		t.Errorf("%+v wins the house's gap", winner)
	}
}

func TestARoomEndsAndNoMoveChangesTheRoomBeforeIt(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(3, 0))
	for range 20 {
		r := must(western.NewRoom(2+rng.IntN(24), rng.IntN))
		for moves := 0; !r.Over(); moves++ {
			var stored western.Room
			if err := json.Unmarshal(must(json.Marshal(r)), &stored); err != nil {
				t.Fatal(err)
			}
			before := r
			switch seat := rng.IntN(r.Writers + 3); {
			case moves%20 == 19:
				r = r.Next()
			case moves%20 == 18:
				r, _ = r.Strike(rng.IntN(western.Gaps), rng.IntN(3))
			case r.Writing():
				r, _ = r.Write(seat, rng.IntN(western.Gaps))
			default:
				r, _ = r.Vote(seat, rng.IntN(4))
			}
			if was, is := must(json.Marshal(stored)), must(json.Marshal(before)); !bytes.Equal(was, is) {
				t.Fatalf("a move changed\n%s\nto\n%s", was, is)
			}
		}
	}
}
