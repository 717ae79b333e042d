package western_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/saloon/saloon/engine/western"
)

var liveFilms = flag.Int("live", 200, "how many live films have every path checked")

func texts(events []western.Event) (all []string) {
	for _, e := range events {
		all = append(all, e.Text)
	}
	return all
}

func TestEveryPathOfALiveFilmKeepsTheRulesAndIsItsOwn(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(19, 0))
	for range films(*liveFilms) {
		// A film early in its series is the quickest to deal.
		seed, cast := rng.Uint64N(1e9)*1000+rng.Uint64N(40), randomCast(rng)
		first := write(t, seed, cast, western.Live)
		if len(first.Turns) != 2 || len(first.Turns[0].Choices) != western.Choices || len(first.Turns[1].Choices) != western.Choices {
			t.Fatalf("seed %d: the turning points are %+v", seed, first.Turns)
		}
		plans := map[string]bool{}
		for plan := range first.Turns[0].Choices {
			var opening []string
			endings := map[string]bool{}
			for habit := range first.Turns[1].Choices {
				film, err := first, error(nil)
				if plan+habit > 0 {
					film, err = western.Story{Seed: seed, Choices: []int{plan, habit}}.Write(cast, western.Live)
				}
				if err != nil {
					t.Fatalf("seed %d, choices %d %d: %v", seed, plan, habit, err)
				}
				if rule := (log{film}).broken(); rule != "" {
					t.Fatalf("seed %d, cast %v, choices %d %d: %s", seed, cast, plan, habit, rule)
				}
				told, vote := texts(film.Events), first.Turns[0].After
				if habit == 0 {
					opening = told[:film.Turns[1].After]
				}
				if film.Title != first.Title || !slices.Equal(told[:vote], texts(first.Events[:vote])) || !slices.Equal(told[:len(opening)], opening) {
					t.Fatalf("seed %d: choices %d %d change what came before them", seed, plan, habit)
				}
				plans[told[vote]], endings[film.Ending] = true, true
			}
			if len(endings) != len(first.Turns[1].Choices) {
				t.Fatalf("seed %d: the last vote leads only to %v", seed, endings)
			}
		}
		if len(plans) != len(first.Turns[0].Choices) {
			t.Fatalf("seed %d: the first vote leads only to %v", seed, plans)
		}
	}
}

func TestAVoteGoesToTheMostAndATieToTheDecider(t *testing.T) {
	t.Parallel()
	const heroSeat = 4
	open, err := western.NewScreening(western.Story{Seed: 7}, []western.Role{{Part: western.Villain}, {Part: western.Hero, Seat: heroSeat}}, 8)
	for err == nil && open.Open() == 0 {
		if _, err := open.Vote(0, 0); !errors.Is(err, western.ErrNoVote) {
			t.Fatalf("a vote in act %d: %v", open.Act, err)
		}
		open = open.Next()
	}
	if err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		votes map[int]int
		want  int
	}{
		"nobody":                       {nil, 0},
		"the most, against the hero":   {map[int]int{0: 1, 1: 1, heroSeat: 2}, 1},
		"a tie":                        {map[int]int{0: 1, heroSeat: 2}, 2},
		"a tie without the hero":       {map[int]int{0: 2, 1: 1}, 1},
		"a tie that the hero is below": {map[int]int{0: 1, 1: 1, 2: 2, 3: 2, heroSeat: 0}, 1},
	} {
		s := open
		for seat, choice := range c.votes {
			for _, choice := range []int{0, choice} { // only the last counts
				s, err = s.Vote(seat, choice)
				if err != nil {
					t.Fatal(err)
				}
			}
		}
		if got := s.Next().Story.Choices; !slices.Equal(got, []int{c.want}) {
			t.Errorf("%s: chose %v, want %d", name, got, c.want)
		}
	}
}

func TestTheSecondTieGoesToWhoeverTheFilmNames(t *testing.T) {
	t.Parallel()
	roles, _ := western.CastInOrder([]int{0, 1, 2, 3}, nil)
	for seed := range uint64(12) {
		s := western.Screening{
			Story: western.Story{Seed: seed, Choices: []int{int(seed % 3)}}, Roles: roles,
			Reels: [3]western.Reel{{Acts: 1, Choices: 3}, {Acts: 1, Choices: 3}, {Acts: 1}}, Act: 1, Counts: [][]int{{0, 0, 0}},
		}
		film, err := s.Film(castOf("A1", "A2", "A3", "A4"))
		if err != nil {
			t.Fatal(err)
		}
		const bystander = 9
		s.Votes = map[int]int{bystander: 0, slices.Index(western.Parts(), film.Turns[1].Decider): 2}
		if got := s.Next().Story.Choices[1]; got != 2 {
			t.Errorf("seed %d: chose %d against the %s", seed, got, film.Turns[1].Decider)
		}
	}
}

func BenchmarkNewScreening(b *testing.B) {
	roles, _ := western.CastInOrder([]int{0, 1, 2, 3}, nil)
	for seed := uint64(0); b.Loop(); seed += 37 {
		if _, err := western.NewScreening(western.Story{Seed: seed}, roles, 20); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAFilmTellsEveryPieceOfNews(t *testing.T) {
	t.Parallel()
	words := map[western.NewsKind]string{
		western.WonRush: "island rush", western.WonDuel: "poker duel", western.WonStandoff: "dice standoff", western.WonNight: "top",
		western.WonDraw: "five-card draw", western.WipedOut: "wiped out", western.CameLast: "came last", western.CameBack: "from last place",
	}
	for kind, want := range words {
		for seed := range uint64(16) {
			part := western.Parts()[seed%8]
			story := western.Story{Seed: seed, News: []western.News{{Kind: kind, Who: part}}}
			film, err := story.Write([]western.Actor{{Name: "Quentin", Part: part}}, western.Live)
			if err != nil {
				t.Fatal(err)
			}
			if text := film.Events[0].Text; !mentions(text, "Quentin") || !mentions(text, want) || (log{film}).broken() != "" {
				t.Errorf("%s for the %s: %s (%s)", kind, part, text, log{film}.broken())
			}
		}
	}
}
