package night

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// A gameName is the stored name of one of a night's games.
type gameName string

const (
	rush     gameName = "rush"
	draw     gameName = "draw"
	duel     gameName = "duel"
	standoff gameName = "standoff"
)

var (
	usualGames = []gameName{rush, draw, standoff}
	// firstGames are those of a night with no lineup, which is played by the first rules of each.
	firstGames = []gameName{rush, duel, standoff}
)

// worths give, by the number of games, the points in each for every player whom one beats.
// The last is worth at least all the others, so whoever is bottom before it can still finish top.
var worths = map[int][]int{2: {2, 3}, 3: {2, 3, 5}, 4: {2, 3, 4, 9}}

// drawHands is five-card draw's options. Five hands keep a night of six within twenty minutes.
const drawHands = "5"

// A lineup is what a night plays. It is the night's options, and its JSON keys are stored.
type lineup struct {
	Games []gameName `json:"games,omitempty"`
	// Options are each game's own, which fix the rules that it is played by.
	Options map[gameName]string `json:"options,omitempty"`
}

// options returns the lineup of a new night.
func (s *stock) options(games []gameName) string {
	l := lineup{Games: games, Options: map[gameName]string{}}
	for name, e := range s.events {
		l.Options[name] = e.Info().Options
	}
	l.Options[draw] = drawHands
	text, _ := json.Marshal(l) // strings cannot fail
	return string(text)
}

func readLineup(options string) (l lineup, err error) {
	if options != "" {
		err = json.Unmarshal([]byte(options), &l)
	}
	return l, err
}

// firstRules reports whether the night keeps the first rules: no pause on a result, and the timer's moves score.
func (l lineup) firstRules() bool { return l.Games == nil }

func (l lineup) games() []gameName {
	if l.firstRules() {
		return firstGames
	}
	return l.Games
}

// nonce gives each of the night's games a stream of its own.
func (l lineup) nonce(index int, game gameName) string {
	if l.firstRules() {
		return string(game)
	}
	return fmt.Sprintf("%d-%s", index+1, game)
}

// billing lists a night's games in a sentence.
func (s *stock) billing(games []gameName) string {
	var nouns []string
	for _, game := range games {
		nouns = append(nouns, s.events[game].noun)
	}
	list := english.WordSeries(nouns, "and")
	return strings.ToUpper(list[:1]) + list[1:] + ", then a western starring you."
}

// film closes every night, so naming it adds nothing.
const film gameName = "film"

// spellings are what people call each game. Where one begins another, the longer comes first.
var spellings = []struct {
	game    gameName
	pattern *regexp.Regexp
}{
	{rush, leading(`island rush|rush|island`)},
	{duel, leading(`(poker )?(duel|dual)|video poker`)},
	{draw, leading(`(five|5) ?card( draw)?( poker)?|draw( poker)?|poker( table)?|table`)},
	{standoff, leading(`(sevens |dice )?stand ?off|sevens( out)?|dice`)},
	{film, leading(`(writers?'?s?'? |live )?(film|western|movie)|writers?'?`)},
	{"", leading(`and|then|first|last|finally|the|an?|\d`)},
}

func leading(words string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + words + `)(?: |$)`) }

var notWords = regexp.MustCompile(`[^\pL\pN']+`)

const gamesHint = " Name two to four of `rush`, `draw`, `duel` and `standoff`, in order, such as `duel, standoff`."

// readGames reads a list of games as people type one.
func readGames(text string) (games []gameName, _ error) {
	// A list's own marks part its items, so that "poker, duel" is two games and "poker duel" is one.
	items := strings.FieldsFunc(typed.Fold(text), func(r rune) bool { return strings.ContainsRune(",;+&/>|→、", r) })
	for _, item := range items {
		for rest := strings.TrimSpace(notWords.ReplaceAllString(item, " ")); rest != ""; {
			game, length := leadingGame(rest)
			if length == 0 {
				word, _, _ := strings.Cut(rest, " ")
				return nil, chat.Refusef("A night has no game called \"%s\".%s", bot.Escape(word), gamesHint)
			}
			rest = rest[length:]
			if game != "" {
				games = append(games, game)
			}
		}
	}
	if len(games) > 0 && games[len(games)-1] == film {
		games = games[:len(games)-1]
	}
	switch {
	case slices.Contains(games, film):
		return nil, bot.Refuse("The film always comes last, once the night is won." + gamesHint)
	case worths[len(games)] == nil:
		return nil, chat.Refusef("That is %s.%s", english.Plural(len(games), "game", ""), gamesHint)
	}
	return games, nil
}

// leadingGame returns the game that some words begin with, and how much of them names it.
func leadingGame(words string) (game gameName, length int) {
	for _, s := range spellings {
		if name := s.pattern.FindString(words); name != "" {
			return s.game, len(name)
		}
	}
	return "", 0
}
