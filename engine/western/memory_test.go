package western

import (
	"slices"
	"testing"
)

// cardsOf returns the source of every written line in a film.
func cardsOf(t *testing.T, lib *library, seed uint64, players map[key]Actor) []string {
	t.Helper()
	d, err := direct(lib, Story{Seed: seed}, players, Screenplay)
	if err != nil {
		t.Fatal(err)
	}
	return d.played
}

// firstChoices returns the source of every card of a live film whose votes go to the first choice. The others are spares, and may repeat.
func firstChoices(t *testing.T, lib *library, seed uint64, players map[key]Actor) []string {
	t.Helper()
	h, err := lib.dealHeist(seed/seriesLength, seed%seriesLength, (&director{lib: lib, players: players}).firstGiven())
	if err != nil {
		t.Fatal(err)
	}
	return []string{h.want.source, h.obstacle.source, h.plans[0].source, h.reversals[0].source, h.habits[0].source, h.endings[0].source}
}

func TestNoLineComesTwiceInTwentyFilms(t *testing.T) {
	t.Parallel()
	lib := embeddedLibrary()
	threeFriends := map[key]Actor{"hero": {Name: "Ann"}, "sheriff": {Name: "Bob"}, "friend": {Name: "Cy"}}
	for series := range uint64(6) {
		players := []map[key]Actor{nil, fullCast(), threeFriends}[series%3]
		var m Memory
		lastHeard := map[string]int{}
		for film := range 120 {
			seed := m.advance(lib, series*seriesLength+series)
			for _, source := range slices.Concat(cardsOf(t, lib, seed, players), firstChoices(t, lib, seed, players)) {
				if before, heard := lastHeard[source]; heard && film-before < 20 {
					t.Fatalf("series %d: %s is in films %d and %d", series, source, before, film)
				}
				lastHeard[source] = film
			}
		}
	}
}

func arcName(lib *library, seed uint64) string {
	_, arc := lib.arcOf(seed)
	return arc.name
}

func TestMemoryOutlastsEditsAndChosenSeeds(t *testing.T) {
	t.Parallel()
	lib := embeddedLibrary()
	edited := &library{decks: map[string][]*card{}}
	for deck, cards := range lib.decks {
		edited.decks[deck] = cards[1:]
	}
	var m Memory
	var arcs []string
	for film := range 100 {
		now := []*library{edited, lib}[film/9%2]
		if film%13 == 5 { // someone asks for the very film that was coming
			m.hear(now, m.next)
			arcs = append(arcs, arcName(now, m.next))
		}
		arc := arcName(now, m.advance(now, seriesLength-40))
		if slices.Contains(arcs[max(0, len(arcs)-19):], arc) {
			t.Fatalf("film %d repeats %q", film, arc)
		}
		arcs = append(arcs, arc)

		data, err := m.MarshalBinary()
		if err != nil || len(data) > 89 {
			t.Fatalf("%d bytes: %v", len(data), err)
		}
		m = Memory{}
		if err := m.UnmarshalBinary(data); err != nil {
			t.Fatal(err)
		}
	}
}

func TestDamagedMemoryIsRefusedAndLeftEmpty(t *testing.T) {
	t.Parallel()
	for _, data := range []string{"\x01", "\x02\x00\x00\x00\x00\x00\x00\x00\x07", "\x01\x00\x00\x00\x00\x00\x00\x00\x07\xff"} {
		m := Memory{next: 5, heard: []uint32{1}}
		if err := m.UnmarshalBinary([]byte(data)); err == nil || len(m.heard) > 0 {
			t.Errorf("%q: %+v, %v", data, m, err)
		}
	}
}

func TestAChannelDoesNotGoOnFromAChosenSeed(t *testing.T) {
	t.Parallel()
	var m Memory
	m.Hear(7, 5000)
	if next := m.Next(9000); next/seriesLength != 5 {
		t.Errorf("the next seed is %d", next)
	}
}
