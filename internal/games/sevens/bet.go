package sevens

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

func (s slash) sevensBetCommand() bot.Command {
	amount := chat.AmountOption("amount", "Such as 50, 1.5k, half or all; 0 ends the sitting", true)
	amount.Suggest = s.suggestBets
	return bot.Command{
		Name: "bet", Description: "Bet that one game reaches your target", Options: []bot.Option{amount},
		Handle: func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
			return s.bet(ctx, r, r.String("amount"), 0)
		},
		Actions: map[string]bot.Handler{
			"bet-again": func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
				return s.bet(ctx, r, r.Arg(1), chat.RoundArg(r))
			},
			"bet-change": s.askBet,
			"bet-form": func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
				return s.bet(ctx, r, r.String("amount"), chat.RoundArg(r))
			},
			"cash-out": func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
				return s.cashOut(ctx, r, chat.RoundArg(r))
			},
		},
	}
}

// bet plays one game. Each gets a message of its own, so the seal shown before it stays in the channel.
func (s slash) bet(ctx context.Context, r *bot.Request, typed string, after casino.RoundID) (bot.Reply, error) {
	amount, err := chat.ParseAmount(typed)
	if err != nil {
		return bot.Reply{}, err
	}
	if amount.Zero() {
		return s.cashOut(ctx, r, after)
	}
	bet, err := s.Casino.BetSevens(ctx, chat.CallerOf(r), amount, after)
	if err != nil {
		return bot.Reply{}, err
	}
	return s.betReply(r.User.Name, bet), nil
}

// betButton asks whoever presses it what to bet. It follows no round, so like a typed command it is always current.
func betButton() bot.Button {
	return bot.Button{Label: "Bet on dice", Action: bot.Do("bet-change", "0")}
}

func (s slash) askBet(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	seat, err := s.Casino.SeatAfter(ctx, chat.PlayerOf(r), chat.RoundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Modal: &bot.Modal{
		Title: fmt.Sprintf("Bet on target %d", seat.Target), Action: bot.Do("bet-form", r.Arg(0)),
		Inputs: []bot.Input{chat.BetInput(seat)},
	}}, nil
}

// suggestBets shows what the amount typed so far, or a few usual ones, would pay.
func (s slash) suggestBets(ctx context.Context, r *bot.Request, typed string) []bot.Choice {
	seat, err := s.Casino.Seat(ctx, chat.PlayerOf(r))
	if err != nil {
		s.LogFault(ctx, "cannot suggest bets", err)
		return nil
	}
	candidates := []string{typed}
	if strings.TrimSpace(typed) == "" {
		candidates = []string{"10", "50", "100", "25%", "half", "all"}
	}
	var choices []bot.Choice
	for _, text := range candidates {
		amount, err := chat.ParseAmount(text)
		chips := amount.Of(seat.Bankroll)
		if err != nil || chips < seat.House.MinBet || chips > min(seat.Bankroll, seat.House.MaxBet) {
			continue
		}
		choices = append(choices, bot.Choice{Value: text, Name: fmt.Sprintf("%s (stakes %s on target %d; a win returns %s)",
			text, humanize.Comma(chips), seat.Target, humanize.Comma(casino.Prize(seat.House.League, chips, seat.Target)))})
	}
	return choices
}

func (s slash) betReply(name string, bet casino.Bet) bot.Reply {
	headline, colour := "NO LUCK", chat.LoseColour
	verdict := fmt.Sprintf("**%s loses %s**, %d short.", chat.NameOf(name), chat.Chips(bet.Stake), bet.Target-bet.Game.Score())
	if bet.Won() {
		headline, colour = "WINNER", chat.WinColour
		verdict = fmt.Sprintf("**%s wins %s!**", chat.NameOf(name), chat.Chips(bet.Payout-bet.Stake))
	}
	if bet.Payout == bet.Stake { // true odds round down
		verdict = fmt.Sprintf("**%s reaches the target, but only gets the bet back.**", chat.NameOf(name))
	}
	terms := fmt.Sprintf("Target %d · win chance %s", bet.Target, chat.Percent(sevens.WinChance(bet.Target)))
	if bet.House.League {
		terms += "\nAt true odds a win returns " + chat.Chips(casino.Prize(true, bet.Stake, bet.Target))
	}
	reply := diceCard("Sevens Out for "+chat.Chips(bet.Stake), bet.Game,
		chat.Lines(verdict, featRemark(bet.Feat), terms, "Bankroll: **"+chat.Chips(bet.Bankroll)+"**"))
	reply.Embeds[0].Colour, reply.Embeds[0].Footer = colour, chat.ReceiptFooter(bet.Receipt, bet.NextSeal)

	if bet.Ended != nil {
		reply = chat.GoneBroke(reply, name, bet.Round, *bet.Ended)
	} else {
		round := chat.Arg(bet.Round)
		reply.Buttons = [][]bot.Button{{
			{Label: "Bet again", Style: bot.Primary, Action: bot.Do("bet-again", round, chat.Arg(bet.Stake)), Disabled: bet.Stake > bet.Bankroll},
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
