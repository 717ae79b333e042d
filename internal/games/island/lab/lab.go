// Package lab is all that people see of the island laboratory.
// It reads what they type, holds it to limits, and puts the results of
// engine/island in the words that the chat, the terminal and the pictures share.
package lab

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/island/lab/machine"
	"github.com/saloon/saloon/internal/terminal"
)

// Commands returns the laboratory's subcommands of /island.
func Commands(k *chat.Kit) []bot.Command {
	s := newSlash(k)
	return []bot.Command{s.runCommand(), s.studyCommand()}
}

// Terminal is the laboratory's subcommand of the binary.
var Terminal = &terminal.Command{
	Name: "island", Help: "The island laboratory: how many species does a habitat hold?",
	New: func() any { return new(islandCmd) }, Vars: terminalVars,
}

// slash answers the slash commands and their buttons.
type slash struct {
	*chat.Kit
	limits limits
	recent *recentWork
}

// largestInChat is the size of the largest island that the bot will grow.
const largestInChat = 2048

// newSlash sets limits that let twenty of the heaviest requests share one core,
// and finish within the 15 minutes for which their messages can be edited.
func newSlash(k *chat.Kit) slash {
	return slash{k, limits{size: largestInChat, time: 20 * time.Second, memory: min(200e6, machine.Memory()), cores: 1, pace: machine.Pace}, newRecentWork()}
}

var (
	seedOption        = bot.Option{Name: "seed", Description: "Repeat a result, from the seed on its picture", Kind: bot.IntOption, Max: chat.LargestOption}
	immigrationOption = bot.Option{Name: "immigration", Description: immigrationHelp, Max: 40}
	mainlandOption    = bot.Option{Name: "mainland", Description: mainlandHelp, Max: 40}
)

// seedOf returns the seed asked for, or a fresh one that is short enough to retype.
func seedOf(r *bot.Request) uint64 {
	if r.Has("seed") {
		return uint64(r.Int("seed"))
	}
	return rand.Uint64N(1e9)
}

// refusal makes a sentence of an error of the laboratory, which may quote what was typed.
func refusal(err error) error {
	text := strings.TrimSuffix(err.Error(), ".")
	return bot.Refuse(bot.Escape(fmt.Sprint(strings.ToUpper(text[:1]), text[1:], ".")))
}
