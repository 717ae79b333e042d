package analyser

import (
	"context"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// These options name any machine, listed or not.
var (
	gameOption  = cards.MachineOption()
	paysOption  = bot.Option{Name: "pays", Description: "The pays on the glass: a column such as 4000 250 125 45 30 20 15 10 5, named lines, or just 9/6", Max: 1000}
	coinsOption = bot.Option{Name: "coins", Description: "How many coins the pays are for; 1 takes them as typed (default: worked out)", Kind: bot.IntOption, Min: 1, Max: poker.MaxCoins}
)

// An answer replies to a subcommand, once the machine that it asks about is known.
type answer func(context.Context, *bot.Request, choice) (bot.Reply, error)

// aboutMachine gives a subcommand its handler. Where the pays may be any of several games,
// that offers each as a button, which carries the other options and asks again.
func (s slash) aboutMachine(command bot.Command, answer answer) bot.Command {
	var carried []string
	for _, option := range command.Options {
		if !slices.Contains([]string{"game", "pays", "coins"}, option.Name) {
			carried = append(carried, option.Name)
		}
	}
	action := "poker-as-" + command.Name
	command.Handle = func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		choices, err := s.choicesOf(ctx, r)
		switch {
		case err != nil:
			return bot.Reply{}, err
		case len(choices) == 1:
			return answer(ctx, r, choices[0])
		}
		var args []string
		for _, name := range carried {
			args = append(args, r.String(name))
		}
		return whichGame(choices, action, args), nil
	}
	if command.Actions == nil {
		command.Actions = map[string]bot.Handler{}
	}
	command.Actions[action] = onButton(func(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
		options := map[string]string{}
		for i, name := range carried {
			if r.Arg(i+1) != "" {
				options[name] = r.Arg(i + 1)
			}
		}
		return answer(ctx, r.AsCommand(options), choiceOf(poker.Reading{Game: c.game, Typed: true}))
	})
	return command
}

// choicesOf returns the machines that a request's options may name. With neither a game nor pays, that is the player's saved one.
func (s slash) choicesOf(ctx context.Context, r *bot.Request) (choices []choice, err error) {
	if !r.Has("game") && !r.Has("pays") {
		game, saved, err := cards.MachineOf(ctx, s.Kit, r)
		return []choice{{game: game, saved: saved}}, err
	}
	readings, err := poker.ReadMachine(r.String("game"), r.String("pays"), int(r.Int("coins")))
	if err != nil {
		return nil, cards.Refusal(err)
	}
	for _, reading := range readings {
		choices = append(choices, choiceOf(reading))
	}
	return choices, nil
}

func whichGame(choices []choice, action string, args []string) bot.Reply {
	const inARow = 5
	var titles []string
	var buttons []bot.Button
	for _, c := range choices {
		family, _ := c.game.Family()
		titles = append(titles, family)
		if press := bot.Do(action, append([]string{gameArg(c.game)}, args...)...); fitsAButton(press) {
			buttons = append(buttons, bot.Button{Label: family, Action: press})
		}
	}
	text := "Those pays could be " + english.WordSeries(titles, "or") + ". "
	if len(buttons) < len(choices) {
		return chat.Private(text + "Ask again with `game`, to say which.")
	}
	return bot.Reply{Private: true, Text: text + "Which name is on the machine?", Buttons: slices.Collect(slices.Chunk(buttons, inARow))}
}

// fitsAButton reports whether an action is short enough for a button's id, in which a colon or a percent sign takes three bytes.
func fitsAButton(action bot.Action) bool {
	const longest = 100
	all := action.Name + strings.Join(action.Args, "")
	return len(all)+len(action.Args)+2*(strings.Count(all, ":")+strings.Count(all, "%")) <= longest
}

// onButton answers a button whose first argument is a game.
func onButton(answer answer) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		game, err := gameOfArg(r.Arg(0))
		if err != nil {
			return bot.Reply{}, cards.ErrOldButton
		}
		return answer(ctx, r, choice{game: game})
	}
}

// answerAbout makes a reply that needs a game's analysis. A listed game's is
// kept for good; any other's is worked out in the job pool, so that no bet waits for it.
func (s slash) answerAbout(ctx context.Context, r *bot.Request, game *poker.Game, private bool, answer func() bot.Reply) (bot.Reply, error) {
	if cards.IsListed(game) {
		reply := answer()
		reply.Private = private
		return reply, nil
	}
	return s.RunJob(ctx, r, chat.Job{Title: game.Title(), Private: private, Run: func(context.Context, int, func(float64)) (bot.Reply, error) {
		return answer(), nil
	}})
}
