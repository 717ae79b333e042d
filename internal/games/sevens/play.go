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
	"github.com/saloon/saloon/internal/match/host"
)

// steps are the state of a game that waits for a button before each roll.
type steps struct {
	Game sevens.Game `json:"rolls"`
	// Shown is how much of it has been rolled.
	Shown int `json:"shown,omitempty"`
}

// steppedGame has no bet.
var steppedGame = &match.Game[steps]{
	About: match.About{Name: "sevens-step", Title: "Sevens Out", Command: "/sevens play", Seats: match.Seats{Max: 1}},
	Start: func(_ match.Setup, luck casino.Source) (steps, error) { return steps{Game: sevens.Play(luck)}, nil },
	// A move is the number of rolls that its button was drawn after, so a second press of one rolls nothing.
	Move: func(s steps, _ int, move string) (steps, error) {
		rolled, _ := strconv.Atoi(move)
		s.Shown = max(s.Shown, min(rolled, len(s.Game)-1)+1)
		return s, nil
	},
	Status: func(s steps) match.Status {
		if s.Shown == len(s.Game) {
			return match.Status{Step: s.Shown, Over: true}
		}
		return match.Status{Step: s.Shown, Waiting: []int{0}}
	},
	View: steps.view,
}

func (s steps) view(t match.Table) bot.Reply {
	game := s.Game[:s.Shown]
	if game.Over() {
		return freeGameReply(t.Views, game, true, t.BetButtons(t.Position, bet.Name))
	}
	reply := bot.Reply{Text: "**Sevens Out.** " + sevensRules}
	headline, caption := "READY", "press Roll"
	if len(game) > 0 {
		reply = withListing(fmt.Sprintf("**%d after %s**, and no seven yet.", game.Score(), chat.Counted(len(game), "roll")), game)
		headline, caption = fmt.Sprintf("ROLL %d", len(game)), "no seven yet"
	}
	return withDice(t.Views, chat.Offering(reply, t.AnyStepButton("Roll", chat.Arg(len(game)))), game, headline, caption)
}

// freeGameButton starts a game with no bet for whoever presses it.
func freeGameButton(label string, step bool) bot.Button {
	return bot.Button{Label: label, Action: bot.Do("play", strconv.FormatBool(step))}
}

func (s slash) play(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if !r.Bool("step") && r.Arg(0) != "true" {
		return freeGameReply(s.Views, sevens.Play(s.Casino.FreeLuck()), false, s.BetButtonsFor(ctx, r, bet.Name)), nil
	}
	return host.In(s.Kit).Open(ctx, r, steppedGame, match.Opening{})
}

const (
	scoringRule = "Every other roll adds its total to your score, twice over for doubles."
	sevensRules = "Roll two dice until they total seven. " + scoringRule
)

// freeGameReply shows a game with no bet that is over, and offers some bets, and another like it.
func freeGameReply(k *chat.Views, game sevens.Game, stepped bool, bets []bot.Button) bot.Reply {
	reply := withListing(fmt.Sprintf("**Your final score was %d.** %s", game.Score(), scoreRemark(game.Score())), game)
	reply.Text += "\n-# " + sevensRules
	again := freeGameButton("Play again", stepped)
	again.Style = bot.Success
	reply.Buttons = [][]bot.Button{append(bets, again)}
	return k.Illustrate(reply, "dice.png", diceAlt(game), func() ([]byte, error) { return drawFinishedDice(game) })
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

func withDice(k *chat.Views, reply bot.Reply, game sevens.Game, headline, caption string) bot.Reply {
	return k.Illustrate(reply, "dice.png", diceAlt(game), func() ([]byte, error) { return drawDice(game, headline, caption) })
}

func diceAlt(game sevens.Game) string {
	return fmt.Sprintf("%s of two dice on green felt, under an LED display that reads %d.", chat.Counted(len(game), "roll"), game.Score())
}
