package sevens

import (
	"context"
	"fmt"
	"strconv"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// steppedGame has no bet, and waits for a button before each roll.
var steppedGame = &match.Game[rolls]{
	About: match.About{Name: "sevens-step", Title: "Sevens Out", Command: "/sevens play", Seats: match.Seats{Max: 1}, Offered: true},
	Start: rollGame,
	// A move is the number of rolls that its button was drawn after, so a second press of one rolls nothing.
	Move: func(r rolls, _ int, move string) (rolls, error) {
		rolled, _ := strconv.Atoi(move)
		r.Shown = max(r.Shown, min(rolled, len(r.Game)-1)+1)
		return r, nil
	},
	Over: func(r rolls) bool { return r.Shown == len(r.Game) },
	View: func(r rolls, t match.Table) bot.Reply {
		return freeGameReply(t.Kit, r.Game[:r.Shown], t.Round, t.BetButtons(t.Position, bet.Name))
	},
}

func (s slash) sevensPlayCommand() bot.Command {
	return bot.Command{
		Name: "play", Description: "Play one game with no bet",
		Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
			return s.playSevens(ctx, r, r.Bool("step"))
		},
		Options: []bot.Option{{Name: "step", Description: "Wait for a Roll button before each roll", Kind: bot.BoolOption}},
		Actions: map[string]bot.Handler{
			"roll": s.rollOnce,
			"play": func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
				return s.playSevens(ctx, r, r.Arg(0) == "true")
			},
		},
	}
}

// freeGameButton starts a game with no bet for whoever presses it.
func freeGameButton(label string, step bool) bot.Button {
	return bot.Button{Label: label, Action: bot.Do("play", strconv.FormatBool(step))}
}

func (s slash) playSevens(ctx context.Context, r *bot.Request, step bool) (bot.Reply, error) {
	if !step {
		return freeGameReply(s.Kit, sevens.Play(s.Casino.FreeLuck()), 0, s.BetButtonsFor(ctx, r, bet.Name)), nil
	}
	turn, err := match.In(s.Kit).Play(ctx, r, steppedGame, match.Opening{})
	if err != nil {
		return bot.Reply{}, err
	}
	return turn.Reply(), nil
}

func (s slash) rollOnce(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	turn, err := match.In(s.Kit).Move(ctx, r, chat.RoundArg(r), r.Arg(1), steppedGame)
	if err != nil {
		return bot.Reply{}, err
	}
	return turn.Update(r), nil
}

const sevensRules = "Roll two dice until they total seven. Every other roll adds its total to your score, twice over for doubles."

// freeGameReply shows a game as far as it has been rolled, and at its end offers some bets. Only a stepped game has a round.
func freeGameReply(k *chat.Kit, game sevens.Game, round casino.RoundID, bets []bot.Button) bot.Reply {
	if game.Over() {
		reply := withListing(fmt.Sprintf("**Your final score was %d.** %s", game.Score(), scoreRemark(game.Score())), game)
		reply.Text += "\n-# " + sevensRules
		reply = chat.Offering(reply, append([]bot.Button{freeGameButton("Play again", round != 0)}, bets...)...)
		return k.Illustrate(reply, "dice.png", diceAlt(game), func() ([]byte, error) { return drawFinishedDice(game) })
	}
	reply := bot.Reply{Text: "**Sevens Out.** " + sevensRules}
	headline, caption := "READY", "press Roll"
	if len(game) > 0 {
		reply = withListing(fmt.Sprintf("**%d after %s**, and no seven yet.", game.Score(), chat.Counted(len(game), "roll")), game)
		headline, caption = fmt.Sprintf("ROLL %d", len(game)), "no seven yet"
	}
	reply.Buttons = [][]bot.Button{{{Label: "Roll", Style: bot.Primary, Action: bot.Do("roll", chat.Arg(round), chat.Arg(len(game)))}}}
	return withDice(k, reply, game, headline, caption)
}

// scoreRemark says how rare a score is.
func scoreRemark(score int) string {
	switch {
	case score == 0:
		return "Out on the first roll: it happens one game in six."
	case score > sevens.MaxTarget:
		return "That is off the end of the odds table."
	}
	return chat.Percent(sevens.WinChance(score)) + " of games score that or more."
}

// listedRolls is the longest game that is listed in the message itself.
const listedRolls = 45

// withListing lists a game under a heading. A very long game's first rolls are in a file.
func withListing(heading string, game sevens.Game) bot.Reply {
	listing := game.Lines()
	if len(game) <= listedRolls {
		return bot.Reply{Text: chat.Lines(heading, chat.FixedWidth(listing))}
	}
	return bot.Reply{
		Text:  chat.Lines(heading, fmt.Sprintf("All %d rolls are in the attached file. The last were:", len(game)), chat.FixedWidth(listing[len(listing)-10:])),
		Files: []bot.File{{Name: "rolls.txt", Data: []byte(chat.Lines(listing...) + "\n")}},
	}
}

func withDice(k *chat.Kit, reply bot.Reply, game sevens.Game, headline, caption string) bot.Reply {
	return k.Illustrate(reply, "dice.png", diceAlt(game), func() ([]byte, error) { return drawDice(game, headline, caption) })
}

func diceAlt(game sevens.Game) string {
	return fmt.Sprintf("%s of two dice on green felt, under an LED display that reads %d.", chat.Counted(len(game), "roll"), game.Score())
}
