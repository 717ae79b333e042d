package cards

import (
	"context"
	"strings"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/saloon/saloon/engine/poker"
)

// cacheSize bounds each cache. An entry keeps a game's table of about 0.3 MB.
const cacheSize = 32

// The caches keep unlisted games and strategy cards, so that the next question about one need not work it out again.
// Making one fails only for a size below 1.
var (
	typedGames, _ = lru.New[string, *poker.Game](cacheSize)
	strategies, _ = lru.New[string, *poker.Strategy](cacheSize)
)

// Shared returns the listed or cached game with these lines and pays, or else caches this one.
func Shared(game *poker.Game) *poker.Game {
	if listed := game.Listed(); listed != nil {
		return listed
	}
	if cached, ok := typedGames.Get(Spec(game)); ok {
		return cached
	}
	typedGames.Add(Spec(game), game)
	return game
}

// IsListed reports whether a game has the pays of a listed machine.
func IsListed(game *poker.Game) bool { return game.Listed() != nil }

// Spec returns a game as it is stored: its name, then its pays if it is not listed.
func Spec(game *poker.Game) string {
	if listed := game.Listed(); listed != nil {
		return listed.Name()
	}
	return game.Name() + " " + game.PaysText()
}

// GameOfSpec reads what Spec wrote.
func GameOfSpec(spec string) (*poker.Game, error) {
	name, pays, _ := strings.Cut(spec, " ")
	game, err := poker.Lookup(name)
	if err == nil {
		game, err = game.WithPays(pays)
	}
	if err != nil {
		return nil, err
	}
	return Shared(game), nil
}

// StrategyCost is the longest that a strategy card takes to derive.
const StrategyCost = 2 * time.Second

func strategyKey(game *poker.Game, level poker.Level) string { return Spec(game) + " " + string(level) }

// CachedStrategy returns a game's strategy card, if it is at hand.
func CachedStrategy(game *poker.Game, level poker.Level) (*poker.Strategy, bool) {
	return strategies.Get(strategyKey(game, level))
}

// Strategy derives a game's strategy card unless it is cached. In the bot it belongs in a job.
func Strategy(ctx context.Context, game *poker.Game, level poker.Level) (*poker.Strategy, error) {
	if strategy, ok := CachedStrategy(game, level); ok {
		return strategy, nil
	}
	strategy, err := game.Strategy(ctx, level)
	if err == nil {
		strategies.Add(strategyKey(game, level), strategy)
	}
	return strategy, err
}
