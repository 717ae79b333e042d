package western

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// A Town is a place whose films remember one another. The zero Town has not been founded.
//
// It knows players by ids that the caller chooses, and holds none of their names.
type Town struct {
	// Seed is that of the next film.
	Seed  uint64 `json:"seed"`
	Films int    `json:"films"`
	// Regulars are its own names for the town, the saloon, the sheriff and so on.
	Regulars map[string]string `json:"regulars"`
	// Told is the film in which each way of telling a fact was used, of the last twenty.
	Told map[string]int `json:"told_in"`
	// Facts are the oldest first. Any may be removed.
	Facts []Fact `json:"facts,omitempty"`
}

// A Fact is something that a town remembers of one film.
type Fact struct {
	Kind string `json:"kind"`
	// Who and Whom are the ids of players, or empty.
	Who  string `json:"who,omitempty"`
	Whom string `json:"whom,omitempty"`
	// Title is what later films call that one.
	Title  string `json:"thing,omitempty"`
	Detail string `json:"detail,omitempty"`
	Film   int    `json:"film"`
	// Retold says that a later film has picked it up.
	Retold bool `json:"retold,omitempty"`
}

const (
	mostFacts = 60
	// A partsFact lists in Detail the parts that Who has played, the latest first.
	partsFact = "parts"
	mostParts = 7
	// regularID starts the id of an invented character, and is followed by the name.
	regularID = "~"
)

// NewTown founds a town, which the number decides.
func NewTown(number uint64) Town {
	t := Town{Seed: number, Regulars: map[string]string{}}
	n := newNamer(embeddedLibrary(), Story{Seed: number}, nil, false)
	for _, list := range []string{"town", "street", "saloon", "bank", "canyon", "sheriff"} {
		t.Regulars[list] = n.list(list)[0].full
	}
	return t
}

// Name returns what the town is called.
func (t *Town) Name() string { return t.Regulars["town"] }

// Next returns the town's next story, and the cast with a part each, which is
// one that they have not had lately. ids[i] is the id of cast[i].
func (t *Town) Next(cast []Actor, ids []string) (Story, []Actor, error) {
	drawn, err := WithParts(t.Seed, cast)
	if err != nil {
		return Story{}, nil, err
	}
	story := Story{Seed: t.Seed, Regulars: maps.Clone(t.Regulars)}
	if t.Told == nil {
		t.Told = map[string]int{}
	}
	t.Seed++
	t.Films++
	cast = t.rotate(drawn, cast, ids)
	parts := map[string]Part{}
	for i, a := range cast {
		parts[ids[i]] = a.Part
		t.played(ids[i], a.Part)
	}
	t.bringBack(&story, parts)
	if t.Films%2 == 0 { // in every film, it wears out
		story.Recalls = t.recall(embeddedLibrary(), story.Seed, parts)
	}
	return story, cast, nil
}

// Remember keeps the facts of a film that has been shown. ids are the players' ids by part.
func (t *Town) Remember(f *Film, ids map[Part]string) {
	id := func(part Part) string {
		i := slices.IndexFunc(f.Cast, func(c Character) bool { return c.Part == part })
		switch {
		case part == "" || i < 0:
			return ""
		case f.Cast[i].Player:
			return ids[part]
		case f.Style != Outline && (part == Sheriff || part == Villain && f.Ending != "shot"):
			return regularID + f.Cast[i].Name
		}
		return ""
	}
	for _, r := range f.outcome {
		fact := Fact{Kind: r.Kind, Who: id(r.Who), Whom: id(r.Whom), Title: f.Title, Detail: r.Detail, Film: t.Films}
		if (fact.Who == "") == (r.Who == "") && (fact.Whom == "") == (r.Whom == "") {
			t.keep(fact)
		}
	}
}

// keep adds a fact in place of the one that it outdates.
func (t *Town) keep(fact Fact) {
	t.Facts = append(slices.DeleteFunc(t.Facts, func(f Fact) bool {
		return f.Kind == fact.Kind && (f.Who == fact.Who || f.Kind == starFact)
	}), fact)
	t.Facts = t.Facts[max(0, len(t.Facts)-mostFacts):]
}

// bringBack keeps the town's own sheriff, and every third film an invented
// villain, in whichever of those parts nobody plays.
func (t *Town) bringBack(story *Story, parts map[string]Part) {
	taken := slices.Collect(maps.Values(parts))
	if !slices.Contains(taken, Sheriff) {
		parts[regularID+t.Regulars["sheriff"]] = Sheriff
	}
	if slices.Contains(taken, Villain) || t.Films%3 != 0 {
		return
	}
	for _, f := range slices.Backward(t.Facts) {
		if name, invented := strings.CutPrefix(f.Who, regularID); invented && f.Kind == caughtFact && !f.Retold && f.Film < t.Films-1 {
			story.Regulars["villain"], parts[f.Who] = name, Villain
			return
		}
	}
}

// recall picks the one fact that a film's credits take up. Recent facts come first,
// and before them all the fall or accident of somebody who is now back.
func (t *Town) recall(lib *library, seed uint64, parts map[string]Part) []Recall {
	order := make([]*Fact, len(t.Facts))
	for i := range t.Facts {
		order[i] = &t.Facts[i]
	}
	age := func(f *Fact) uint64 {
		if t.justLost(f) {
			return 0
		}
		return uint64(t.Films-f.Film) + lot(seed, f.Kind)%4
	}
	slices.SortStableFunc(order, func(a, b *Fact) int { return cmp.Compare(age(a), age(b)) })
	maps.DeleteFunc(t.Told, func(_ string, film int) bool { return film <= t.Films-memoryDepth })
	for _, f := range order {
		r := Recall{Kind: f.Kind, Who: parts[f.Who], Whom: parts[f.Whom], Title: f.Title, Detail: f.Detail}
		cards := slices.DeleteFunc(lib.cardsFor(r), func(c *card) bool {
			return t.Told[c.name] > 0 || !t.canTell(f, c.needs&lib.given(lastFilm) != 0)
		})
		if f.Retold || len(cards) == 0 {
			continue
		}
		r.Card = cutAt(cards, lot(seed, "recall"))[0].name
		f.Retold, t.Told[r.Card] = true, t.Films
		return []Recall{r}
	}
	return nil
}

// justLost reports whether a fact is that the last film's villain fell or met with an accident.
func (t *Town) justLost(f *Fact) bool {
	return f.Kind == caughtFact && f.Film == t.Films-1 && (f.Detail == "fell" || f.Detail == "mishap")
}

// canTell reports whether a card suits a fact's age. One that greets a return
// cannot come later than the next film, and nothing else will do for someone who was just lost.
func (t *Town) canTell(f *Fact, greetsReturn bool) bool {
	if greetsReturn {
		return f.Film == t.Films-1
	}
	return !t.justLost(f)
}
