package commands

import (
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island"
	"github.com/saloon/saloon/internal/games/island/rush"
	"github.com/saloon/saloon/internal/games/night"
	"github.com/saloon/saloon/internal/games/poker"
	"github.com/saloon/saloon/internal/games/poker/duel"
	"github.com/saloon/saloon/internal/games/poker/table"
	"github.com/saloon/saloon/internal/games/sevens"
	"github.com/saloon/saloon/internal/games/western"
)

// Families lists the games. Its type is internal, and may change.
func Families() []chat.Family {
	return []chat.Family{
		sevens.Family,
		poker.Family,
		western.Family,
		island.Family(),
		night.Family(night.Games{
			Rush: rush.Game, Draw: table.Game, Duel: duel.Game, Standoff: sevens.Standoff, Writers: western.WritersSequel, Live: western.LiveSequel,
		}),
	}
}
