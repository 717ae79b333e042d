package cards

import (
	"cmp"
	"context"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// GameOption names a listed game. There are too many for a list of choices.
func GameOption(description string) bot.Option {
	return bot.Option{Name: "game", Description: description, Max: 100, Suggest: suggestGames}
}

func suggestGames(_ context.Context, _ *bot.Request, typed string) (choices []bot.Choice) {
	const most = 25
	found := poker.Search(typed)
	for _, g := range found[:min(len(found), most)] {
		choices = append(choices, bot.Choice{Name: g.Title(), Value: g.Name()})
	}
	return choices
}

// GameOf returns the listed game that a request's option names, or its button's first argument.
func GameOf(r *bot.Request) (*poker.Game, error) {
	game, err := poker.Lookup(cmp.Or(r.String("game"), r.Arg(0)))
	if err != nil {
		return nil, Refusal(err)
	}
	return game, nil
}

// Refusal turns the engine's complaint about typed text, which it may quote, into a refusal.
func Refusal(err error) error { return bot.Refuse(bot.Escape(Capital(err.Error())) + ".") }

// ShareButton posts a private reply in the channel.
func ShareButton(action string, args ...string) bot.Button {
	return bot.Button{Label: "Share", Action: bot.Do(action, args...)}
}

// BetGame is the stored name of video poker for chips.
const BetGame = "poker"

// BetButton asks whoever presses it what to bet on a hand of a game, or of the default one if that is empty.
func BetButton(game string) bot.Button {
	return bot.Button{Label: "Bet on poker", Action: bot.Do("poker-bet", game)}
}

// TrainButton deals a free hand to whoever presses it.
func TrainButton(game string) bot.Button {
	return bot.Button{Label: "Train for free", Action: bot.Do("poker-train", game)}
}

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
