// Package western writes the scenarios of western films.
//
// A film is a function of its seed, its cast and its style. Neighbouring seeds
// are dealt different cards of the embedded writing, so a [Memory] keeps a
// channel from hearing the same lines by handing out seeds in order.
package western

import "fmt"

// Style is the way in which a film is told.
type Style string

// The styles.
const (
	// Screenplay has scenes, dialogue and credits.
	Screenplay Style = "screenplay"
	// Outline has one bare action a line.
	Outline Style = "outline"
)

// A Film is a finished scenario. As JSON it is the film's event log.
type Film struct {
	Seed    uint64 `json:"seed"`
	Style   Style  `json:"style"`
	Title   string `json:"title"`
	Tagline string `json:"tagline"`
	// Arc names the story, and Backdrop the scenery for its poster:
	// street, canyon, desert, cattle, railroad or night.
	Arc      string      `json:"arc"`
	Backdrop string      `json:"backdrop"`
	Cast     []Character `json:"cast"`
	Places   []Place     `json:"places"`
	// Props are the invented names that are neither people nor places.
	Props  []string `json:"props"`
	Events []Event  `json:"events"`
}

// A Character is someone in a film.
type Character struct {
	Name string `json:"name"`
	// Aka holds the short name that dialogue uses, if there is one.
	Aka []string `json:"aka,omitempty"`
	// Role is hero, villain, friend, sheriff, bystander or other.
	Role string `json:"role"`
	// Side is good, bad or neutral, as the film begins.
	Side string `json:"side"`
	// Part is empty for those whom no player can play.
	Part Part `json:"part,omitempty"`
	// Player says that the name came from the cast and was not invented.
	Player bool `json:"player,omitempty"`
	// Billing says who this is, as in "the sheriff". Walk-ons have none.
	Billing string `json:"billing,omitempty"`
	// Fate is the character's line in the credits. Walk-ons may have none.
	Fate string `json:"fate,omitempty"`
}

// A Place is where something happens.
type Place struct {
	Name string `json:"name"`
	// Kind is saloon, jail, bank or building indoors; street, out or canyon outdoors.
	Kind string `json:"kind"`
}

// An Event is one line of a film and the change to the world that it tells.
type Event struct {
	Action string   `json:"action"`
	Actor  string   `json:"actor,omitempty"`
	With   []string `json:"with,omitempty"`
	Target string   `json:"target,omitempty"`
	// Place is where the event happens, or where a move starts.
	Place string `json:"place,omitempty"`
	To    string `json:"to,omitempty"`
	// About lists whatever else the text names.
	About []string `json:"about,omitempty"`
	// Label is the deed in a few words, where the action alone does not tell it.
	Label string `json:"label,omitempty"`
	Text  string `json:"text"`

	setting setting // where the camera stands
	speech  speech  // the parts of Text, if it is dialogue
}

type setting struct {
	Place
	cutaway bool
}

type speech struct{ speaker, label, aside, words string }

// Write returns the film with this seed. The same seed, cast and style give
// the same film on every machine, for as long as the writing is not edited.
func Write(seed uint64, cast []Actor, style Style) (*Film, error) {
	if style != Screenplay && style != Outline {
		return nil, fmt.Errorf("there is no style %q: choose %s or %s", style, Screenplay, Outline)
	}
	lib, err := embeddedLibrary()
	if err != nil {
		return nil, err
	}
	players, err := assignParts(seed, cast)
	if err != nil {
		return nil, err
	}
	d := newDirector(lib, seed, players)
	if err := d.shoot(); err != nil {
		return nil, err
	}
	return d.print(style)
}
