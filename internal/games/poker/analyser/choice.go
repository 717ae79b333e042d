package analyser

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A choice is the machine that someone asked about, and how they named it.
type choice struct {
	// game is a listed game whenever the pays are those of one.
	game    *poker.Game
	reading poker.Reading
	// saved is set if the game is the player's saved machine.
	saved bool
}

func choiceOf(reading poker.Reading) choice {
	return choice{game: cards.Shared(reading.Game), reading: reading}
}

// gameArg is a game in at most 72 characters, for a button: a listed one's name, or else the initials of its name and its pays.
func gameArg(game *poker.Game) string {
	if cards.IsListed(game) {
		return cards.Spec(game)
	}
	var packed []byte
	for _, pay := range game.Pays() {
		packed = binary.AppendUvarint(packed, uint64(pay))
	}
	return initials(game) + "." + base64.RawURLEncoding.EncodeToString(packed)
}

var notInitials = regexp.MustCompile(`\B[a-z]|-`)

// initials shortens "double-bonus-9-7" to "db97".
func initials(game *poker.Game) string { return notInitials.ReplaceAllString(game.Name(), "") }

func gameOfArg(arg string) (*poker.Game, error) {
	spec, encoded, _ := strings.Cut(arg, ".")
	for _, listed := range poker.Games() {
		if spec == initials(listed) {
			spec = listed.Name()
		}
	}
	packed, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil {
		return nil, err
	}
	for pay, size := binary.Uvarint(packed); size > 0; pay, size = binary.Uvarint(packed) {
		spec, packed = spec+" "+strconv.FormatUint(pay, 10), packed[size:]
	}
	return cards.GameOfSpec(spec)
}

// notes says how typed pays were read, what machine they are, and whether they look mistyped.
func (c choice) notes() []string {
	notes := slices.Clone(c.reading.Notes)
	if c.reading.Typed && cards.IsListed(c.game) {
		notes = append(notes, "These are the pays of "+c.game.Title()+".")
	}
	if c.reading.Typed && c.warning() == "" {
		notes = append(notes, standingText(c.game))
	}
	return slices.DeleteFunc(append(notes, c.warning()), func(note string) bool { return note == "" })
}

// warning doubts a table that no casino would offer.
func (c choice) warning() string {
	if cards.IsListed(c.game) {
		return ""
	}
	back := c.game.Analyse().Return
	if back.Cmp(big.NewRat(110, 100)) <= 0 && back.Cmp(big.NewRat(80, 100)) >= 0 {
		return ""
	}
	return fmt.Sprintf("Warning: these pays return %s, so the table may be mistyped. Check their order and the number of coins.", returnText(back, 2))
}

// standingText compares a game's return with those of the listed machines of its family.
func standingText(game *poker.Game) string {
	family, listed := game.Family()
	listed = slices.DeleteFunc(listed, func(g *poker.Game) bool { return g == game })
	back := game.Analyse().Return
	above := 0
	for above < len(listed) && listed[above].Analyse().Return.Cmp(back) > 0 {
		above++
	}
	with := func(g *poker.Game) string { return g.Title() + " (" + returnText(g.Analyse().Return, 2) + ")" }
	switch {
	case len(listed) == 0:
		return ""
	case above == 0:
		return fmt.Sprintf("No listed %s machine returns more; next is %s.", family, with(listed[0]))
	case cards.IsListed(game):
		return fmt.Sprintf("It is number %d of %d listed %s machines by return; the best is %s.", above+1, len(listed)+1, family, with(listed[0]))
	case above == len(listed):
		return fmt.Sprintf("It returns less than any listed %s machine; the best is %s.", family, with(listed[0]))
	}
	return fmt.Sprintf("Its return lies between those of %s and %s.", with(listed[above-1]), with(listed[above]))
}

// smallPrint is notes for a chat, with a warning at full size.
func (c choice) smallPrint() string {
	var lines []string
	if c.saved {
		lines = append(lines, "-# From your saved machine; `game` names another.")
	}
	for _, note := range c.notes() {
		if note == c.warning() {
			lines = append(lines, "**"+note+"**")
		} else {
			lines = append(lines, "-# "+note)
		}
	}
	return chat.Lines(lines...)
}

const beatsTheHouse = "That is over 100%: a perfect player beats the house."

// returnText writes a return as a percentage to so many decimals: "99.54%".
func returnText(back *big.Rat, places int) string {
	return humanize.FormatFloat("#,###."+strings.Repeat("#", places), 100*cards.Float(back)) + "%"
}
