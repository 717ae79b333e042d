package poker

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/saloon/saloon/engine/fold"
)

var (
	nameParts  = regexp.MustCompile(`\pL+|\d+`)
	paysInName = regexp.MustCompile(`\d+(\s*[/-]\s*\d+)+`)
	// multiplierGames are played on top of an ordinary pay table, and change both its holds and its return.
	multiplierGames = regexp.MustCompile(`ultimate\W*x|super\W*times|\bd?stp\b|\bux\b|multi\W*strike|hot\W*roll|multiplier`)
	// idleWords tell no game from another.
	idleWords = []string{"video", "poker", "wild", "or", "better", "and", "the"}
)

// nameWords returns the words of a name that matter, and its numbers.
func nameWords(name string) (words, numbers []string) {
	for _, part := range nameParts.FindAllString(strings.ToLower(fold.Text(name)), -1) {
		switch {
		case part[0] <= '9':
			numbers = append(numbers, part)
		case !slices.Contains(idleWords, part):
			words = append(words, part)
		}
	}
	return words, numbers
}

// nameKey is the same for "9/6 Jacks or Better", "jacks-9-6" and "Jacks96".
func nameKey(name string) string {
	words, numbers := nameWords(name)
	slices.Sort(words)
	return strings.Join(words, " ") + " " + strings.Join(numbers, "")
}

// names returns all that a listed game is called.
func (g *Game) names() []string {
	at := slices.IndexFunc(g.series.machines, func(m machine) bool { return m.name == g.name })
	names := append([]string{g.name, g.title}, g.series.machines[at].nicknames...)
	var labels []string
	if at == 0 {
		labels = append(labels, "")
	}
	if _, numbers := nameWords(g.name); numbers != nil {
		labels = append(labels, strings.Join(numbers, "/"))
	}
	if g != games()[0] { // classic is not the 9/5 of casinos
		first, fewest, most := g.family.shortForm()
		for n := fewest; n <= most; n++ {
			labels = append(labels, joinPays(g.pays[first:first+n], "/"))
		}
	}
	for _, name := range append([]string{g.series.title}, g.series.nicknames...) {
		for _, label := range labels {
			names = append(names, name+" "+label)
		}
	}
	return names
}

var gamesByKey = sync.OnceValue(func() map[string]*Game {
	byKey := map[string]*Game{}
	for _, g := range games() {
		for _, name := range g.names() {
			byKey[nameKey(name)] = g
		}
	}
	return byKey
})

// Lookup returns the listed game with this name, title or nickname, in any
// case: "jacks-9-6", "9/6 Jacks or Better", "ddb". No name means the default.
func Lookup(name string) (*Game, error) {
	r, err := readName(name)
	if err != nil {
		return nil, err
	}
	if listed := r.Game.Listed(); listed != nil {
		return listed, nil
	}
	return nil, fmt.Errorf("%s is not a listed machine; choose from %s", quote(name), choicesLike(name))
}

// readName reads the name of a listed game, or a family's name with a few pays: "ddb 7/5".
func readName(name string) (Reading, error) {
	for _, g := range games() {
		if name == g.name || strings.TrimSpace(name) == "" {
			return Reading{Game: g, Coins: 1}, nil
		}
	}
	if g := gamesByKey()[nameKey(name)]; g != nil {
		return Reading{Game: g, Coins: 1}, nil
	}
	folded := strings.ToLower(fold.Text(name))
	if multiplierGames.MatchString(folded) {
		return Reading{}, errors.New("games with multipliers, such as Ultimate X and Super Times Pay, are not covered: their returns differ from the plain game's, and so may their holds")
	}
	if short := paysInName.FindString(folded); short != "" {
		if g := gamesByKey()[nameKey(strings.Replace(folded, short, " ", 1))]; g != nil {
			_, digits := nameWords(short)
			return g.fillIn(numbers(digits))
		}
	}
	return Reading{}, fmt.Errorf("there is no game called %s; choose from %s", quote(name), choicesLike(name))
}

// choicesLike lists the games that a wrong name may have meant.
func choicesLike(name string) string {
	words, _ := nameWords(name)
	near := Search(name)
	if len(near) == 0 && words != nil {
		near = Search(strings.Join(words, " "))
	}
	if len(near) == 0 {
		near = games()
	}
	var names []string
	for _, g := range near[:min(len(near), len(firstGames))] {
		names = append(names, g.name)
	}
	choices := strings.Join(names, ", ")
	if more := len(near) - len(names); more > 0 {
		choices += " and " + strconv.Itoa(more) + " more"
	}
	return choices
}

// Search returns the games that someone who has typed this much may mean, the likeliest first.
func Search(typed string) []*Game {
	words, numbers := nameWords(typed)
	exact := gamesByKey()[nameKey(typed)]
	var found []*Game
	if exact != nil {
		found = append(found, exact)
	}
	for i, names := range searchable() {
		fits := func(n parsedName) bool { return n.begins(words, strings.Join(numbers, "")) }
		if games()[i] != exact && slices.ContainsFunc(names, fits) {
			found = append(found, games()[i])
		}
	}
	return found
}

// A parsedName is a name's words, idle ones too, and its digits.
type parsedName struct {
	words  []string
	digits string
}

// searchable has the names of each listed game.
var searchable = sync.OnceValue(func() [][]parsedName {
	all := make([][]parsedName, len(games()))
	for i, g := range games() {
		for _, name := range g.names() {
			_, numbers := nameWords(name)
			all[i] = append(all[i], parsedName{nameParts.FindAllString(strings.ToLower(name), -1), strings.Join(numbers, "")})
		}
	}
	return all
})

// begins reports whether each word begins one of the name's, and the digits begin its digits.
func (n parsedName) begins(words []string, digits string) bool {
	for _, word := range words {
		if !slices.ContainsFunc(n.words, func(w string) bool { return strings.HasPrefix(w, word) }) {
			return false
		}
	}
	return strings.HasPrefix(n.digits, digits)
}
