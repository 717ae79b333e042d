package commands

import (
	"strconv"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
)

// playerOf returns whoever made a request.
func playerOf(r *bot.Request) casino.Player { return playerAs(r, r.User) }

// playerAs returns a user as a player in the request's server.
func playerAs(r *bot.Request, u bot.User) casino.Player {
	return casino.Player{Guild: casino.GuildID(r.Guild), User: casino.UserID(u.ID), Name: bot.Clean(u.Name)}
}

// callerOf returns a request as one move in the casino.
func callerOf(r *bot.Request) casino.Caller {
	return casino.Caller{Player: playerOf(r), Interaction: casino.InteractionID(r.ID)}
}

// otherPlayer returns the person in a request's player option.
func otherPlayer(r *bot.Request) (casino.Player, error) {
	u, ok := r.Person("player")
	if !ok || u.Bot {
		return casino.Player{}, bot.Refuse("Bots hold no chips. Pick a person as the `player`.")
	}
	return playerAs(r, u), nil
}

// arg writes a number as a button's argument.
func arg[N ~int | ~int64](n N) string { return strconv.FormatInt(int64(n), 10) }

// numberArg reads back what arg wrote. Anything else is -1, which names no round, step or page.
func numberArg(r *bot.Request, i int) int64 {
	n, err := strconv.ParseInt(r.Arg(i), 10, 64)
	if err != nil {
		return -1
	}
	return n
}

// roundArg returns the round that a button was drawn for, which is its first argument.
func roundArg(r *bot.Request) casino.RoundID { return casino.RoundID(numberArg(r, 0)) }

// amountOption defines an option for [casino.ParseAmount].
func amountOption(name, description string, required bool) bot.Option {
	return bot.Option{Name: name, Description: description, Required: required, Max: 40}
}
