package cards

import (
	"cmp"
	"context"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// A player's machine is one note that names them, the same in every server. Its text is a label and a spec.
const machineNoteLabel = "poker machine: "

func machineNote(r *bot.Request) string { return "poker-machine:" + string(r.User.ID) }

// MachineOption names a listed game in place of the player's saved machine.
func MachineOption() bot.Option {
	return GameOption("Which game, such as 9/6 jacks, ddb or nsud (default: your saved machine, or Classic)")
}

// MachineOf returns the game, listed or not, that a request names. If it names none, that is the player's saved machine, or else the default.
func MachineOf(ctx context.Context, k *chat.Kit, r *bot.Request) (game *poker.Game, saved bool, err error) {
	if !r.Has("game") && r.Arg(0) == "" {
		note, err := k.Casino.Note(ctx, machineNote(r))
		if err != nil {
			return nil, false, err
		}
		if spec := strings.TrimPrefix(note, machineNoteLabel); spec != "" {
			game, err = GameOfSpec(spec)
			return game, true, err
		}
	}
	readings, err := poker.ReadMachine(cmp.Or(r.String("game"), r.Arg(0)), "", 0)
	if err != nil {
		return nil, false, Refusal(err)
	}
	return Shared(readings[0].Game), false, nil
}

// SaveMachine keeps a game's spec as the player's machine. An empty spec forgets it.
func SaveMachine(ctx context.Context, k *chat.Kit, r *bot.Request, spec string) error {
	return k.Casino.SaveNote(ctx, machineNote(r), machineNoteLabel+spec, chat.PlayerOf(r).User)
}
