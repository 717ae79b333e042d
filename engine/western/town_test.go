package western_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/engine/western"
)

func castOf(names ...string) (cast []western.Actor) {
	for _, name := range names {
		cast = append(cast, western.Actor{Name: name})
	}
	return cast
}

var friends = castOf("Priya", "Marcus", "Josefa", "Tomasz")

// A showing is one of a town's films.
type showing struct {
	*western.Film
	story western.Story
	town  []byte // as stored afterwards
}

// inTown shows films one after another, and stores the town between them.
func inTown(t *testing.T, seed uint64, count int, castFor func(film int) []western.Actor) (all []showing) {
	t.Helper()
	town := western.NewTown(seed)
	var err error
	for i := 0; i < count && err == nil; i++ {
		var ids []string
		for _, a := range castFor(i) {
			ids = append(ids, strings.ToUpper(a.Name))
		}
		var s showing
		var cast []western.Actor
		s.story, cast, err = town.Next(castFor(i), ids)
		if err != nil {
			break
		}
		s.Film, err = s.story.Write(cast, western.Screenplay)
		if err != nil {
			break
		}
		byPart := map[western.Part]string{}
		for i, a := range cast {
			byPart[a.Part] = ids[i]
		}
		town.Remember(s.Film, byPart)
		s.town, _ = json.Marshal(town)
		town, all = western.Town{}, append(all, s)
		err = json.Unmarshal(s.town, &town)
	}
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func always(cast []western.Actor) func(int) []western.Actor {
	return func(int) []western.Actor { return cast }
}

func playerOf(f *western.Film, part western.Part) string {
	return f.Cast[slices.IndexFunc(f.Cast, func(c western.Character) bool { return c.Part == part })].Name
}

func TestATownKeepsTheRulesAndStaysSmallThrough200Films(t *testing.T) {
	t.Parallel()
	crowd := strings.Fields("Aa Bb Cc Dd Ee Ff Gg Hh Ii Jj Kk Ll Mm Nn Oo Pp Qq Rr Ss Tt Uu Vv Ww Xx Yy Zz")
	for name, castFor := range map[string]func(int) []western.Actor{
		"nobody": always(nil), "four friends": always(friends),
		"a changing crowd": func(i int) []western.Actor { return castOf(crowd[i%17:][:i%9]...) },
	} {
		all, recalling := inTown(t, 3000, 200, castFor), 0
		for i, s := range all {
			if rule := (log{s.Film}).broken(); rule != "" {
				t.Fatalf("%s, film %d: %s", name, i+1, rule)
			}
			if len(s.town) > 8000 || strings.Contains(string(s.town), "Priya") {
				t.Fatalf("%s, film %d: the town is %s", name, i+1, s.town)
			}
			if strings.Contains(s.Script(), "Seed") {
				t.Fatalf("%s, film %d prints a seed that would not repeat it", name, i+1)
			}
			recalling += min(len(s.Recalled), 1)
		}
		t.Logf("%s: %d of 200 films pick up an earlier one", name, recalling)
		if recalling < 60 {
			t.Errorf("%s: too few", name)
		}
	}
}

func TestATownRecallsOnlyWhatHappened(t *testing.T) {
	t.Parallel()
	all := inTown(t, 5000, 200, always(friends))
	for i, s := range all {
		if i < 20 && len(s.story.Recalls) != i%2 {
			t.Errorf("film %d has %d recalls, and every second film has one", i+1, len(s.story.Recalls))
		}
		for _, r := range s.story.Recalls {
			happened := slices.ContainsFunc(all[:i], func(earlier showing) bool {
				had := func(was, now western.Part) bool { return playerOf(earlier.Film, was) == playerOf(s.Film, now) }
				switch {
				case earlier.Title != r.Title:
					return false
				case r.Kind == "caught":
					return had(western.Villain, r.Who) && had(western.Sheriff, r.Whom) && earlier.Ending == r.Detail
				case r.Kind == "won":
					return had(western.Hero, r.Who) && had(western.Villain, r.Whom)
				case r.Kind == "star":
					return had(western.Sheriff, r.Who)
				}
				return r.Who == "" || !had(western.Villain, r.Who)
			})
			if !happened {
				t.Errorf("film %d recalls %+v", i+1, r)
			}
		}
	}
}

func TestPartsRotate(t *testing.T) {
	t.Parallel()
	for size := 2; size <= 8; size++ {
		cast := castOf(strings.Fields("Aa Bb Cc Dd Ee Ff Gg Hh")[:size]...)
		var villains []string
		for _, s := range inTown(t, 0, 3*size, always(cast)) {
			villain := playerOf(s.Film, western.Villain)
			if slices.Contains(villains[max(0, len(villains)-size+1):], villain) {
				t.Errorf("of %d, %s is the villain again after %v", size, villain, villains)
			}
			villains = append(villains, villain)
		}
	}
	for _, s := range inTown(t, 0, 4, always([]western.Actor{{Name: "Aa", Part: western.Villain}, {Name: "Bb"}})) {
		if playerOf(s.Film, western.Villain) != "Aa" {
			t.Error("a part that was asked for was given away")
		}
	}
}
