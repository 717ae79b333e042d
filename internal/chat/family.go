package chat

import (
	"context"
	"iter"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/terminal"
)

// A Family is everything that one folder of internal/games adds to the bot. Only Slash is required.
type Family struct {
	// Slash returns the folder's slash command, with its subcommands and buttons.
	Slash func(*Kit) bot.Command
	// House returns the folder's subcommand of /house, with its buttons.
	House func(*Kit) bot.Command
	// Terminal is the folder's subcommand of the binary.
	Terminal *terminal.Command
	// Rules are a line for /help, which finds the folder's commands and its games for friends by itself.
	Rules string
	// Starts are the buttons there for what is played alone. None may stake chips before asking how many.
	Starts []bot.Button
	// Bets are the folder's games that one player can bet on. Any reply may offer them.
	Bets []Bet
	// Games are the folder's values of match.Game: whatever it stores as rounds.
	Games []Game
	// Boards are what the folder ranks players by. The first of all is shown until anyone has a rating.
	Boards []Board
	// Titles and Trophies are for /wanted. A game lists its own trophies, so these are only any that are won outside one.
	Titles   []Title
	Trophies []casino.Trophy
	// Recap returns the folder's lines in a server's weekly recap, or none if it has nothing to tell.
	Recap func(context.Context, *Kit, league.Recap) ([]string, error)
	// Statement returns the folder's lines in a player's /bankroll.
	Statement func(casino.Statement) string
	// FreshStake is the folder's command for beginning a sitting, and DefaultTarget what a player bets on until they choose.
	FreshStake    string
	DefaultTarget int
	// Posts are the kinds of message that the folder can owe a channel, by their stored names.
	Posts map[string]PostKind
	// Run does what waits for no player, until the context ends.
	Run func(context.Context, *Kit)
}

// StartAction is the action of a [StartButton].
const StartAction = "help-start"

// StartButton runs a game's command, such as "/game option:value", for whoever presses it. A form asks for any
// other required options, and for any that the command names with no value.
func StartButton(label, command string) bot.Button {
	return bot.Button{Label: label, Action: bot.Do(StartAction, command)}
}

// A Bet is a button that asks whoever presses it what to bet, and the stored name of its game.
type Bet struct {
	Game   string
	Button bot.Button
}

// A Game is a match.Game, as far as this package needs to know one.
type Game interface{ Listing() Listing }

// A Listing names a game.
type Listing struct {
	// Name is stored, and Title is for players.
	Name, Title string
	// ForChips says that the game can be played for chips, and so that a house can close it.
	ForChips bool
	// Closable says that a house can switch it off, though it is not played for chips.
	Closable bool
	// Trophies are those that it can end in.
	Trophies []casino.Trophy
	// ForPoints is the command that plays it with no chips, if one player can do so.
	ForPoints string
}

// A Board is one of the leaderboards.
type Board struct {
	// Record is the name of the record that is ranked, and the board's value in /leaderboard.
	Record league.Board
	Title  string
	Value  func(int64) string
	// Scoring, if set, ranks by other records than that one, and Detail then words what goes beside each value.
	Scoring league.Scoring
	Detail  func(casino.Records) string
	// Entry says how to get on the board.
	Entry string
}

// ScoreOf returns a player's value on the board, which is zero if they have none.
func (b Board) ScoreOf(records casino.Records) int64 {
	if b.Scoring.Score != nil {
		return b.Scoring.Score(records)
	}
	return records[string(b.Record)]
}

// Games yields every family's games.
func (v *Views) Games() iter.Seq[Game] {
	return func(yield func(Game) bool) {
		for _, f := range v.Families {
			for _, g := range f.Games {
				if !yield(g) {
					return
				}
			}
		}
	}
}

// BetButtons returns a button for each of these games, or with none for each
// of all games, that a player in this position may bet on alone.
func (v *Views) BetButtons(position casino.Position, games ...string) (row []bot.Button) {
	for _, f := range v.Families {
		for _, bet := range f.Bets {
			if position.MayBet(bet.Game) && (len(games) == 0 || slices.Contains(games, bet.Game)) {
				row = append(row, bet.Button)
			}
		}
	}
	return row
}

// BetButtonsFor is [Views.BetButtons] for whoever made a request, at the cost of a read. If that fails there are none.
func (k *Kit) BetButtonsFor(ctx context.Context, r *bot.Request, games ...string) []bot.Button {
	position, err := k.Casino.Position(ctx, PlayerOf(r))
	if err != nil {
		k.LogFault(ctx, "cannot tell which bets to offer", err)
		return nil
	}
	return k.BetButtons(position, games...)
}
