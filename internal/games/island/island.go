// Package island is all that people see of the island laboratory. It reads what
// they type, holds it to a limit, and puts the results of engine/island in the
// words that the chat, the terminal and the pictures share.
package island

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/terminal"
)

// Family is what this folder adds to the bot.
var Family = chat.Family{
	Slash: func(k *chat.Kit) bot.Command { return slash{k}.islandCommand() },
	Terminal: &terminal.Command{
		Name: "island", Help: "The island laboratory: how many species does a habitat hold?",
		New: func() any { return new(islandCmd) }, Vars: islandDefaults(),
	},
	Help:   []string{"`/island run` Watch species evolve."},
	Starts: []bot.Button{growIslandButton()},
}

// slash answers the slash commands and their buttons.
type slash struct{ *chat.Kit }

// islandLimit lets twenty of the heaviest requests share one core of a recent
// server and finish within the 15 minutes for which their messages can be edited.
var islandLimit = limits{Size: 2048, Cost: 20 * time.Second}

func (s slash) islandCommand() bot.Command {
	return bot.Command{
		Name: "island", Description: "The island laboratory: do bigger habitats hold more species?",
		Subcommands: []bot.Command{s.islandRunCommand(), s.islandStudyCommand()},
	}
}

var islandSeedOption = bot.Option{
	Name: "seed", Description: "Repeat a result, from the seed on its picture", Kind: bot.IntOption, Max: chat.LargestOption,
}

// islandSeed returns the seed asked for, or a fresh one that is short enough to retype.
func islandSeed(r *bot.Request) uint64 {
	if r.Has("seed") {
		return uint64(r.Int("seed"))
	}
	return rand.Uint64N(1e9)
}

// islandCount narrows an option to an int on any CPU. What it changes is far beyond every limit.
func islandCount(n int64) int { return int(min(max(n, math.MinInt32), math.MaxInt32)) }

// islandRefusal makes a sentence of an error of the laboratory, which may quote what was typed.
func islandRefusal(err error) error {
	text := strings.TrimSuffix(err.Error(), ".")
	return bot.Refuse(bot.Escape(fmt.Sprint(strings.ToUpper(text[:1]), text[1:], ".")))
}
