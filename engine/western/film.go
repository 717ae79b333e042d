// Package western writes western films, from the cards of its embedded writing.
//
// An outline or a classic film is the ritual: a robbery, a fight in the saloon
// and a showdown. A screenplay has one of several plots, which take turns.
// Neighbouring seeds are dealt different cards, so a [Memory] or a [Town] keeps
// the lines fresh by handing out seeds in order. A [Screening] puts two of a
// film's cards to the vote, and in a [Room] the players write some of its lines.
package western

import (
	"fmt"
	"slices"
	"strings"
)

// Style is the way in which a film is told.
type Style string

// The styles.
const (
	// Screenplay has scenes, dialogue and credits.
	Screenplay Style = "screenplay"
	// Outline is the ritual, with one bare action a line.
	Outline Style = "outline"
	// Classic is the ritual, with a few spoken lines.
	Classic Style = "classic"
	// Live is a screenplay with two turning points.
	Live Style = "live"
)

// Styles returns every style, the usual one first.
func Styles() []Style { return []Style{Screenplay, Classic, Outline, Live} }

// ritual reports whether the style tells bare actions, without headings or credits.
func (s Style) ritual() bool { return s == Outline || s == Classic }

// A Film is a finished scenario. As JSON it is the film's event log.
type Film struct {
	Seed    uint64 `json:"seed"`
	Style   Style  `json:"style"`
	Title   string `json:"title"`
	Tagline string `json:"tagline"`
	// Plot is the kind of story, such as "siege".
	Plot string `json:"plot"`
	// Arc names the card that the story starts from, and Backdrop the scenery for its poster:
	// street, canyon, desert, cattle, railroad or night.
	Arc      string      `json:"arc"`
	Backdrop string      `json:"backdrop"`
	Cast     []Character `json:"cast"`
	Places   []Place     `json:"places"`
	// Props are the invented names that are neither people nor places: the town's, if it is mentioned.
	Props  []string `json:"props"`
	Events []Event  `json:"events"`
	// Thing is what is at stake, as in "bathtub".
	Thing string `json:"thing"`
	// Ending is what becomes of the villain: jailed, banished, fell, mishap or shot.
	Ending string `json:"ending"`
	// Turns are the turning points of a live film.
	Turns []Turn `json:"turns,omitempty"`
	// Gaps are the lines of a classic film that players could write.
	Gaps []Gap `json:"gaps,omitempty"`
	// Recalled is the first line of the credits, about an earlier film of the same town.
	Recalled string `json:"recalled,omitempty"`

	unrepeatable bool     // it is a town's, or players have written some of its lines
	outcome      []Recall // what a town may remember of it
}

// A Turn is a point at which a live film could have gone another way.
type Turn struct {
	// After is the number of events that come before it.
	After    int    `json:"after"`
	Question string `json:"question"`
	// Decider is the part whose player breaks a tie.
	Decider Part     `json:"decider"`
	Choices []Choice `json:"choices"`
	// Chosen is the choice that this film took, from 0.
	Chosen int `json:"chosen"`
}

// A Choice is one way on from a turning point.
type Choice struct {
	// Label is short enough for a button.
	Label string `json:"label"`
	Text  string `json:"text"`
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
	// Unhurt says that a player's character came to a bad end, so the credits add that the actor did not.
	Unhurt bool `json:"unhurt,omitempty"`
}

// Credit returns what follows a character's name in the credits.
func (c Character) Credit() string {
	billing := c.Billing
	if c.Unhurt {
		billing += " (actor unharmed)"
	}
	return strings.TrimSuffix(", "+billing, ", ") + ": " + c.Fate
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

	setting Place  // where the camera stands
	speech  speech // the parts of Text, if it is dialogue
}

type speech struct{ speaker, label, aside, words string }

// A Story is everything but the cast that decides a film. It names no player,
// so it can be stored for good.
type Story struct {
	Seed uint64 `json:"seed"`
	// Regulars are a town's own names for the town, the saloon and so on.
	Regulars map[string]string `json:"regulars,omitempty"`
	// Recalls are what the film picks up from a town's earlier ones.
	Recalls []Recall `json:"recalls,omitempty"`
	News    []News   `json:"news,omitempty"`
	// Choices are those made at a live film's turning points, from 0.
	// Any that is missing is the first.
	Choices []int `json:"choices,omitempty"`

	// dealt, if set, keeps a live film's cards for the other versions of it that have the same cast.
	dealt *heist
}

// Write returns the story's film. The same story, cast and style give the same
// film on every machine, for as long as the writing is not edited.
func (s Story) Write(cast []Actor, style Style) (*Film, error) {
	if !slices.Contains(Styles(), style) {
		return nil, fmt.Errorf("there is no style %q: choose from %v", style, Styles())
	}
	cast, err := WithParts(s.Seed, cast)
	if err != nil {
		return nil, err
	}
	players := map[key]Actor{}
	for _, a := range cast {
		players[key(a.Part)] = a
	}
	d, err := direct(embeddedLibrary(), s, players, style)
	if err != nil {
		return nil, err
	}
	return d.film, nil
}
