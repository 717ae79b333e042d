package match

import (
	"fmt"
	"maps"
	"slices"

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
	listing := g.About.Listing()
	if g.Stakes == Antes && len(g.Characters) > 0 {
		listing.ForPoints = g.Command
	}
	for _, t := range g.Trophies {
		listing.Trophies = append(listing.Trophies, t.Trophy)
	}
	return listing
}

// Record enters the end in one player's records, with any trophies. Those that are new are among the feats that it returns.
func (b bound[S]) Record(result Result, records casino.Records) Feats {
	for _, t := range b.g.Trophies {
		if t.HeldBy(records) { // the records that prove it may be about to fall
			records[t.Record()] = 1
		}
	}
	feats := Feats{}
	if b.g.Record != nil {
		maps.Copy(feats, b.g.Record(b.s, result, records))
	}
	for _, t := range b.g.Trophies {
		if records[t.Record()] == 0 && (t.HeldBy(records) || t.Won != nil && t.Won(b.s, result)) {
			records[t.Record()], feats[t.Record()] = 1, 1
		}
	}
	return feats
}

// won returns the trophies that the state itself bears out for a seat.
func (b bound[S]) won(result Result) (won []casino.Trophy) {
	for _, t := range b.g.Trophies {
		if t.Won != nil && t.Won(b.s, result) {
			won = append(won, t.Trophy)
		}
	}
	return won
}

// announcedTrophies is how many trophies one result spells out.
const announcedTrophies = 3

// trophyLines announce the trophies that a game has just brought, the rarest first.
func (t Table) trophyLines() string {
	if !slices.ContainsFunc(t.Players, func(p Player) bool { return len(p.Feats) > 0 }) {
		return ""
	}
	var lines []string
	for _, trophy := range t.Trophies() {
		var seats []int
		for seat, p := range t.Players {
			if p.Feats[trophy.Record()] > 0 {
				seats = append(seats, seat)
			}
		}
		if len(seats) > 0 {
			lines = append(lines, chat.TrophyLine(t.Few(seats), trophy))
		}
	}
	if more := len(lines) - announcedTrophies; more > 0 {
		lines = append(lines[:announcedTrophies], fmt.Sprintf("-# And %s: see `/wanted`.", chat.Counted(more, "more feat")))
	}
	return chat.Lines(lines...)
}
