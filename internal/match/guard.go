package match

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A Runner plays the games that a kit's families list. It holds nothing of its own.
type Runner struct{ kit *chat.Kit }

// In returns the runner of a kit's games.
func In(kit *chat.Kit) Runner { return Runner{kit} }

// game returns the game that a round is of.
func (r Runner) game(round *casino.Round) (Playable, error) {
	for g := range r.kit.Games() {
		if playable, ok := g.(Playable); ok && playable.Info().Name == round.Game {
			return playable, nil
		}
	}
	return nil, fmt.Errorf("round %d is of the unknown game %q", round.ID, round.Game)
}

func (r Runner) read(round *casino.Round) (*match, error) {
	game, err := r.game(round)
	if err != nil {
		return nil, err
	}
	return decode(game, round)
}

func refusef(format string, args ...any) error { return bot.Refuse(fmt.Sprintf(format, args...)) }

// NotCounted words an engine's reason for turning a move down.
func NotCounted(why error) error { return refusef("That did not count: %v.", why) }

var errUnknownRound = bot.Refuse("That button belongs to a game that I have no record of. `/help` shows how to start one.")

// load returns the match that a button names. It must be in this server, of
// one of these games if any are given and, if it is a game for one, the player's own.
func (r Runner) load(tx *casino.Tx, games ...Playable) (*match, error) {
	isIt := func(g Playable) bool { return g.Info().Name == tx.Round.Game }
	if tx.Round == nil || len(games) > 0 && !slices.ContainsFunc(games, isIt) {
		return nil, errUnknownRound
	}
	m, err := r.read(tx.Round)
	if err != nil {
		return nil, err
	}
	if m.tx = tx; m.about.solo() && m.round.Opener != tx.Me.ID {
		return nil, m.notYours()
	}
	return m, nil
}

// AnyStep is the step of a button that holds for as long as its round is open.
const AnyStep = -1

// guard refuses a move unless its button was drawn for the step that the round is at.
func (r Runner) guard(m *match, step int) error {
	switch {
	case !m.open() && m.about.solo():
		return refusef("That %s is over%s. `/history` lists your results, and `%s` begins another.",
			cmp.Or(m.about.Noun, "game"), afterColon(m.describe(r.kit, 0)), m.about.Command)
	case !m.open():
		return refusef("This game is already over. `%s` opens another.", m.about.Command)
	case !m.Started:
		return bot.Refuse("This game has not started yet.")
	case step != AnyStep && step != m.state.Step():
		return bot.Refuse("Too late: the game has moved on. Choose again with the buttons that it shows now.")
	}
	return nil
}

func afterColon(text string) string {
	if text == "" {
		return ""
	}
	return ": " + text
}

// CheckOwn refuses a button unless the transaction's round is one that the player took part in.
func (r Runner) CheckOwn(tx *casino.Tx) error {
	m, err := r.load(tx)
	if err == nil && m.seatOf(tx.Me.ID) < 0 {
		return m.notYours()
	}
	return err
}

// CheckLatest refuses a button unless the transaction's round is the player's
// latest of a game for one, and is over. Zero stands for a typed command, which is always current.
func (r Runner) CheckLatest(tx *casino.Tx, id casino.RoundID, games ...Playable) error {
	if id == 0 {
		return nil
	}
	_, err := r.loadLatest(tx, games...)
	return err
}

func (r Runner) loadLatest(tx *casino.Tx, games ...Playable) (*match, error) {
	m, err := r.load(tx, games...)
	if err != nil {
		return nil, err
	}
	switch noun := cmp.Or(m.about.Noun, "bet"); {
	case m.open() || tx.Me.Records[m.about.Latest] != int64(m.round.ID):
		return nil, refusef("That button is from an earlier %s. Use the ones under your latest, or type `%s`.", noun, m.about.Command)
	case m.forChips() && m.round.Season != tx.House.Book():
		return nil, refusef("That %s was played under other house rules or in another season. Name a new bet with `%s`.", noun, m.about.Command)
	}
	return m, nil
}
