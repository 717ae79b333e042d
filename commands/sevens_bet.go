package commands

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
)

func (s *Saloon) sevensBetCommand() bot.Command {
	amount := amountOption("amount", "Such as 50, 1.5k, half or all; 0 ends the sitting", true)
	amount.Suggest = s.suggestBets
	return bot.Command{
		Name: "bet", Description: "Bet that one game reaches your target", Options: []bot.Option{amount},
		Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
			return s.bet(ctx, r, r.String("amount"), 0)
		},
		Actions: map[string]bot.Handler{
			"bet-again": func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
				return s.bet(ctx, r, r.Arg(1), roundArg(r))
			},
			"bet-change": s.askBet,
			"bet-form": func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
				return s.bet(ctx, r, r.String("amount"), roundArg(r))
			},
			"cash-out": func(ctx context.Context, r *bot.Request) (bot.Reply, error) { return s.cashOut(ctx, r, roundArg(r)) },
		},
	}
}

// bet plays one game. Each gets a message of its own, so the seal shown before it stays in the channel.
func (s *Saloon) bet(ctx context.Context, r *bot.Request, typed string, after casino.RoundID) (bot.Reply, error) {
	amount, err := casino.ParseAmount(typed)
	if err != nil {
		return bot.Reply{}, err
	}
	if amount.Zero() {
		return s.cashOut(ctx, r, after)
	}
	bet, err := s.casino.BetSevens(ctx, callerOf(r), amount, after)
	if err != nil {
		return bot.Reply{}, err
	}
	return s.betReply(r.User.Name, bet), nil
}

// betButton asks whoever presses it what to bet. It follows no round, so like a typed command it is always current.
func betButton() bot.Button {
	return bot.Button{Label: "Bet on dice", Action: bot.Do("bet-change", "0")}
}

func (s *Saloon) askBet(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	seat, err := s.casino.SeatAfter(ctx, playerOf(r), roundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Modal: &bot.Modal{
		Title: fmt.Sprintf("Bet on target %d", seat.Target), Action: bot.Do("bet-form", r.Arg(0)),
		Inputs: []bot.Input{betInput(seat)},
	}}, nil
}

func betInput(seat casino.Seat) bot.Input {
	return bot.Input{
		Name: "amount", Label: "Bet (you have " + casino.Chips(seat.Bankroll) + ")",
		Placeholder: "50, 1.5k, half, all", Required: true,
	}
}

// suggestBets shows what the amount typed so far, or a few usual ones, would pay.
func (s *Saloon) suggestBets(ctx context.Context, r *bot.Request, typed string) []bot.Choice {
	seat, err := s.casino.Seat(ctx, playerOf(r))
	if err != nil {
		s.logFault(ctx, "cannot suggest bets", err)
		return nil
	}
	candidates := []string{typed}
	if strings.TrimSpace(typed) == "" {
		candidates = []string{"10", "50", "100", "25%", "half", "all"}
	}
	var choices []bot.Choice
	for _, text := range candidates {
		amount, err := casino.ParseAmount(text)
		chips := amount.Of(seat.Bankroll)
		if err != nil || chips < seat.House.MinBet || chips > min(seat.Bankroll, seat.House.MaxBet) {
			continue
		}
		choices = append(choices, bot.Choice{Value: text, Name: fmt.Sprintf("%s (stakes %s on target %d; a win returns %s)",
			text, humanize.Comma(chips), seat.Target, humanize.Comma(casino.Prize(seat.House.League, chips, seat.Target)))})
	}
	return choices
}

func (s *Saloon) betReply(name string, bet casino.Bet) bot.Reply {
	headline, colour := "NO LUCK", loseColour
	verdict := fmt.Sprintf("**%s loses %s**, %d short.", nameOf(name), casino.Chips(bet.Stake), bet.Target-bet.Game.Score())
	if bet.Won() {
		headline, colour = "WINNER", winColour
		verdict = fmt.Sprintf("**%s wins %s!**", nameOf(name), casino.Chips(bet.Payout-bet.Stake))
	}
	if bet.Payout == bet.Stake { // true odds round down
		verdict = fmt.Sprintf("**%s reaches the target, but only gets the bet back.**", nameOf(name))
	}
	terms := fmt.Sprintf("Target %d · win chance %s", bet.Target, percent(sevens.WinChance(bet.Target)))
	if bet.House.League {
		terms += "\nAt true odds a win returns " + casino.Chips(casino.Prize(true, bet.Stake, bet.Target))
	}
	reply := diceCard("Sevens Out for "+casino.Chips(bet.Stake), bet.Game,
		lines(verdict, featRemark(bet.Feat), terms, "Bankroll: **"+casino.Chips(bet.Bankroll)+"**"))
	reply.Embeds[0].Colour, reply.Embeds[0].Footer = colour, receiptFooter(bet.Receipt, bet.NextSeal)

	if bet.Ended != nil {
		reply = goneBroke(reply, name, bet.Round, *bet.Ended)
	} else {
		round := arg(bet.Round)
		reply.Buttons = [][]bot.Button{{
			{Label: "Bet again", Style: bot.Primary, Action: bot.Do("bet-again", round, arg(bet.Stake)), Disabled: bet.Stake > bet.Bankroll},
			{Label: "Change bet", Action: bot.Do("bet-change", round)},
			{Label: "Cash out", Action: bot.Do("cash-out", round)},
		}}
	}
	return s.withDice(reply, bet.Game, headline, fmt.Sprintf("target %d", bet.Target))
}

func featRemark(feat casino.Feat) string {
	var remarks []string
	if feat.NewBest {
		remarks = append(remarks, "A new best score!")
	}
	if feat.Streak >= 3 {
		remarks = append(remarks, fmt.Sprintf("That's %d wins in a row.", feat.Streak))
	}
	return strings.Join(remarks, " ")
}
