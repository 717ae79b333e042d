package western

import (
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// usualName is the most characters that a seat's name takes up in a film.
const usualName = 20

// castOfStars returns the stars in their roles, with names that take up no more than a length, and their usernames.
// One with no name is a stranger.
func castOfStars(stars []castMember, roles []western.Role, nameLength int) ([]western.Actor, usernames) {
	cast, names := make([]western.Actor, len(roles)), usernames{}
	for i, r := range roles {
		var s castMember
		if i < len(stars) {
			s = stars[i]
		}
		cast[i] = western.Actor{Name: shortName(s.Name, nameLength), Part: r.Part, Pronouns: s.Pronouns}
		names[cast[i].Name] = s.Username
	}
	return cast, names
}

// seatedStars returns whoever sits in each role's seat, as they are now. Whoever has opted out or been forgotten is a stranger.
func seatedStars(t match.Table, roles []western.Role) []castMember {
	t = t.WithShortNames()
	stars := make([]castMember, len(roles))
	for i, r := range roles {
		if r.Seat < 0 || r.Seat >= len(t.Players) {
			continue
		}
		if p := t.Players[r.Seat]; p.Castable || p.Regular {
			stars[i] = castMember{Name: p.Name, Pronouns: western.Pronouns(p.Pronouns), Username: p.Username}
		}
	}
	return stars
}

// shortName cuts a name so that it takes up no more than a length in markdown.
func shortName(name string, length int) string {
	name = screenName(bot.User{Name: name})
	for kept := []rune(name); shownLength(name) > length; {
		kept = kept[:len(kept)-1]
		name = string(kept) + "…"
	}
	return name
}

func shownLength(name string) int { return utf8.RuneCountInString(chat.NameOf(name)) }
