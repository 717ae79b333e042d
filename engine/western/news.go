package western

import "slices"

// News is something that really happened to a player, for a film to mention.
type News struct {
	Kind NewsKind `json:"kind"`
	Who  Part     `json:"who"`
}

// SeatNews is [News] of whoever has a seat in a game, before they have a part. Its JSON keys are stored.
type SeatNews struct {
	Kind NewsKind `json:"kind"`
	Seat int      `json:"seat"`
}

// CastInOrder gives the parts to seats, the largest to the first, and words any news of them by their parts.
func CastInOrder(seats []int, news []SeatNews) (roles []Role, told []News) {
	for i, part := range Parts()[:min(len(seats), len(Parts()))] {
		roles = append(roles, Role{Part: part, Seat: seats[i]})
	}
	for _, n := range news {
		at := slices.Index(seats[:len(roles)], n.Seat)
		if at >= 0 {
			told = append(told, News{Kind: n.Kind, Who: roles[at].Part})
		}
	}
	return roles, told
}

// NewsKind is what happened.
type NewsKind string

// The kinds of news.
const (
	WonRush     NewsKind = "rush"
	WonDuel     NewsKind = "duel"
	WonStandoff NewsKind = "standoff"
	WonDraw     NewsKind = "draw"
	WonNight    NewsKind = "night"
	WipedOut    NewsKind = "wiped"
	CameLast    NewsKind = "last"
	CameBack    NewsKind = "comeback"
)

// tellNews opens the film with a line for each piece of news.
func (d *director) tellNews() {
	for i, n := range d.story.News {
		if c := d.lib.inTurn("news", d.lib.given(string(n.Kind), "who-"+string(n.Who)), d.story.Seed, d.story.Seed+uint64(i)); c != nil {
			d.camera = theStreet
			d.play("news", thread{card: c, roles: map[key]key{"who": key(n.Who)}})
		}
	}
}
