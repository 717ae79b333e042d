package chat

import (
	"maps"
	"slices"
	"strconv"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/typed"
)

// PlayerOf returns whoever made a request.
func PlayerOf(r *bot.Request) casino.Player { return playerAs(r, r.User) }

// playerAs returns a user as a player in the request's server.
func playerAs(r *bot.Request, u bot.User) casino.Player {
	return casino.Player{Guild: casino.GuildID(r.Guild), User: casino.UserID(u.ID), Name: bot.Clean(u.Name), Username: bot.Clean(u.Username)}
}

// CallerOf returns a request as one move in the casino.
func CallerOf(r *bot.Request) casino.Caller {
	return casino.Caller{Player: PlayerOf(r), Interaction: casino.InteractionID(r.ID)}
}

// OtherPlayer returns the person in a request's player option.
func OtherPlayer(r *bot.Request) (casino.Player, error) {
	u, ok := r.Person("player")
	if !ok || u.Bot {
		return casino.Player{}, bot.Refuse("Bots hold no chips. Pick a person as the `player`.")
	}
	return playerAs(r, u), nil
}

// Arg writes a number as a button's argument.
func Arg[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// NumberArg reads back what [Arg] wrote. Anything else is -1, which names no round, step or page.
func NumberArg(r *bot.Request, i int) int64 {
	n, err := strconv.ParseInt(r.Arg(i), 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// RoundArg returns the round that a button was drawn for, which is its first argument.
func RoundArg(r *bot.Request) casino.RoundID { return casino.RoundID(NumberArg(r, 0)) }

// AmountOption defines an option for [ParseAmount]. It has room for the whole name of a suggestion.
func AmountOption(name, description string, required bool) bot.Option {
	return bot.Option{Name: name, Description: description, Required: required, Max: 100}
}

// BetInput is the field of a form that asks what to bet.
func BetInput(position casino.Position) bot.Input {
	return bot.Input{
		Name: "amount", Label: "Bet (you have " + Chips(position.Bankroll) + ")",
		Placeholder: "50, 1.5k, half, all", Required: true,
	}
}

// LargestOption is the largest integer that Discord can carry.
const LargestOption = 1<<53 - 1

// Wrapping returns a copy of some commands in which every handler and action is wrapped.
func Wrapping(commands []bot.Command, wrap func(bot.Handler) bot.Handler) []bot.Command {
	commands = slices.Clone(commands)
	for i := range commands {
		c := &commands[i]
		if c.Handle != nil {
			c.Handle = wrap(c.Handle)
		}
		c.Subcommands, c.Actions = Wrapping(c.Subcommands, wrap), maps.Clone(c.Actions)
		for name, handle := range c.Actions {
			c.Actions[name] = wrap(handle)
		}
	}
	return commands
}

// OptionalAmount reads an [AmountOption]. It is nil if that was left out.
func OptionalAmount(r *bot.Request, name string) (*typed.Amount, error) {
	if !r.Has(name) {
		return nil, nil
	}
	amount, err := ParseAmount(r.String(name))
	return &amount, err
}
