package match

import (
	"maps"

	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A Trophy is one that a game can end in: by Won, or by the records coming to prove it.
type Trophy[S any] struct {
	casino.Trophy
	Won func(S, Result) bool
}

// Listing names the game to the commands about chips, players and the house.
func (g *Game[S]) Listing() chat.Listing {
	listing := chat.Listing{Name: g.Name, Title: g.Title, ForChips: g.Stakes != NoStakes, Closable: g.Closable}
	if g.Stakes == Pot && g.HasRegulars() {
		listing.ForPoints = g.Command
	}
	for _, t := range g.Trophies {
		listing.Trophies = append(listing.Trophies, t.Trophy)
	}
	return listing
}

func (b *bound[S]) Record(result Result, records casino.Records) Notes {
	for _, t := range b.g.Trophies {
		if t.HeldBy(records) { // the records that prove it may be about to fall
			records[t.Record()] = 1
		}
	}
	notes := Notes{}
	if r, ok := As[Recorder](b); ok {
		maps.Copy(notes, r.Record(result, records))
	}
	for _, t := range b.g.Trophies {
		if records[t.Record()] == 0 && (t.HeldBy(records) || t.Won != nil && t.Won(b.s, result)) {
			records[t.Record()], notes[t.Record()] = 1, 1
		}
	}
	return notes
}

func (b *bound[S]) Won(result Result) (won []casino.Trophy) {
	for _, t := range b.g.Trophies {
		if t.Won != nil && t.Won(b.s, result) {
			won = append(won, t.Trophy)
		}
	}
	return won
}
