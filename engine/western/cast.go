package western

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Part is one of the eight characters that a player can play.
type Part string

// The parts. The first five are in every film; the rest, whenever they are cast.
const (
	Hero       Part = "hero"
	Villain    Part = "villain"
	Sheriff    Part = "sheriff"
	Friend     Part = "friend"
	Henchman   Part = "henchman"
	Gunfighter Part = "gunfighter"
	Doctor     Part = "doctor"
	Programmer Part = "programmer"
)

// Parts returns every part, the largest first.
func Parts() []Part {
	return []Part{Hero, Villain, Sheriff, Friend, Henchman, Gunfighter, Doctor, Programmer}
}

// Pronouns are those by which a film refers to someone. Empty means [They].
type Pronouns string

// The pronouns.
const (
	They Pronouns = "they"
	He   Pronouns = "he"
	She  Pronouns = "she"
)

// MaxName is the length in characters of the longest name that can be cast.
const MaxName = 32

// An Actor is a real person in the cast. No actor is given a romance or is
// shot dead, and only as the villain can one come to a bad end.
type Actor struct {
	Name string
	// Part, if empty, is drawn from the largest parts that are left.
	Part     Part
	Pronouns Pronouns
}

// A key is the writing's word for a character: a part, "rival" (a second villain), "thug", or
// the capitalised name of a walk-on.
type key string

// A stock character is one that the writing may use without introducing it.
type stock struct {
	key        key
	role       role
	side       side
	billing    string
	plainName  string // in an outline
	castableAs Part
}

// badGuy is an outline's name for a villain whom nobody plays.
const badGuy = "Bad Guy"

var stockCharacters = []stock{
	{"hero", hero, good, "our hero", "Good Guy", Hero},
	{"villain", villain, bad, "the villain", badGuy, Villain},
	{"rival", villain, bad, "an outlaw", "Other Bad Guy", ""},
	{"sheriff", sheriff, good, "the sheriff", "Sheriff", Sheriff},
	{"friend", friend, good, "the sidekick", "Good Guy's friend", Friend},
	{"henchman", friend, bad, "the henchman", "Bad Guy's friend", Henchman},
	{"gunfighter", hero, good, "the gunfighter", "Gunfighter", Gunfighter},
	{"doctor", other, good, "the doctor", "Doctor", Doctor},
	{"programmer", other, good, "the computer programmer", "Programmer", Programmer},
	{"thug", other, bad, "a hired gun", "Hired Gun", ""},
}

// stock returns the stock character with this key, or else a walk-on.
func (k key) stock() (stock, bool) {
	if i := slices.IndexFunc(stockCharacters, func(s stock) bool { return s.key == k }); i >= 0 {
		return stockCharacters[i], true
	}
	return stock{key: k, role: bystander, side: neutral, plainName: string(k)}, false
}

// CheckCast says in plain words why [Story.Write] would refuse a cast, if it would.
func CheckCast(cast []Actor) error {
	_, err := WithParts(0, cast)
	return err
}

// WithParts checks a cast, and returns it with everyone in the part that a film with this seed gives them.
func WithParts(seed uint64, cast []Actor) ([]Actor, error) {
	free := Parts()
	if len(cast) > len(free) {
		return nil, fmt.Errorf("a film has %d parts, and that is a cast of %d: leave someone for the sequel", len(free), len(cast))
	}
	cast = slices.Clone(cast)
	var waiting []*Actor
	for i := range cast {
		a := &cast[i]
		a.Name = strings.Join(strings.Fields(strings.ToValidUTF8(a.Name, "")), " ")
		switch {
		case a.Name == "":
			return nil, errors.New("everyone in the cast needs a name")
		case utf8.RuneCountInString(a.Name) > MaxName:
			return nil, fmt.Errorf("%q will not fit on the poster: keep names to %d characters", a.Name, MaxName)
		case !slices.Contains([]Pronouns{"", They, He, She}, a.Pronouns):
			return nil, fmt.Errorf("the pronouns are they, he and she, not %q", a.Pronouns)
		case a.Part == "":
			waiting = append(waiting, a)
		case !slices.Contains(Parts(), a.Part):
			return nil, fmt.Errorf("there is no part %q: choose from %v", a.Part, Parts())
		case !slices.Contains(free, a.Part):
			return nil, fmt.Errorf("only one person can play the %s", a.Part)
		default:
			free = slices.DeleteFunc(free, func(p Part) bool { return p == a.Part })
		}
	}
	// The order in which the cast was typed makes no difference.
	slices.SortStableFunc(waiting, func(a, b *Actor) int { return strings.Compare(a.Name, b.Name) })
	for i, part := range shuffled(seed, free[:len(waiting)], func(p Part) string { return string(p) }) {
		waiting[i].Part = part
	}
	return cast, nil
}
