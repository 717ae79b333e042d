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
	"github.com/saloon/saloon/internal/match"
)

// rolls are the state of a game for one player.
type rolls struct {
	Game sevens.Game `json:"rolls"`
	// Shown is how much of a stepped game has been rolled.
	Shown int `json:"shown,omitempty"`
}

func rollGame(_ match.Setup, luck casino.Source) rolls { return rolls{Game: sevens.Play(luck)} }

// bet is one game for a stake on the player's saved target.
var bet = &match.Game[rolls]{
	About: match.About{
		Name: "sevens", Title: "Sevens Out", Command: "/sevens bet", Seats: match.Seats{Max: 1}, Stakes: match.Bets, Latest: casino.LastBet,
	},
	Start: rollGame,
	Over:  func(rolls) bool { return true },
	Pays:  func(r rolls, b match.Bet) casino.Outcome { return outcomeOf(r.Game, b) },
	Record: func(r rolls, result match.Result, records casino.Records) match.Feats {
		return recordDice(r.Game, result, records)
	},
	View:     betReply,
	Describe: func(r rolls, t match.Table, _ int) string { return scoreAgainst(r.Game, t.Players[0].Terms) },
	Proof:    func(r rolls) []string { return []string{DiceLine(r.Game)} },
}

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
	turn, err := match.In(s.Kit).Play(ctx, r, bet, match.Opening{Amount: &amount, Terms: targetOf, After: after})
	if err != nil {
		return bot.Reply{}, err
	}
	return turn.Reply(), nil
}

// betButton asks whoever presses it what to bet. It follows no round, so like a typed command it is always current.
func betButton() bot.Button {
	return bot.Button{Label: "Bet on dice", Action: bot.Do("bet-change", "0")}
}

func (s slash) askBet(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var seat casino.Seat
	err := s.Casino.Look(ctx, chat.PlayerOf(r), chat.RoundArg(r), func(tx *casino.Tx) error {
		seat = tx.Seat()
		return match.In(s.Kit).CheckLatest(tx, chat.RoundArg(r), bet)
	})
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Modal: &bot.Modal{
		Title: fmt.Sprintf("Bet on target %d", targetOf(seat.Terms)), Action: bot.Do("bet-form", r.Arg(0)),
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
			text, humanize.Comma(chips), targetOf(seat.Terms), humanize.Comma(prize(seat.House.League, chips, targetOf(seat.Terms))))})
	}
	return choices
}

func betReply(r rolls, t match.Table) bot.Reply {
	p, game := t.Players[0], r.Game
	headline, colour := "NO LUCK", chat.LoseColour
	verdict := fmt.Sprintf("**%s loses %s**, %d short.", chat.NameOf(p.Name), chat.Chips(p.Chips), p.Terms-game.Score())
	if p.Payout > 0 {
		headline, colour = "WINNER", chat.WinColour
		verdict = fmt.Sprintf("**%s wins %s!**", chat.NameOf(p.Name), chat.Chips(p.Payout-p.Chips))
	}
	if p.Payout == p.Chips { // true odds round down
		verdict = fmt.Sprintf("**%s reaches the target, but only gets the bet back.**", chat.NameOf(p.Name))
	}
	terms := fmt.Sprintf("Target %d · win chance %s", p.Terms, chat.Percent(sevens.WinChance(p.Terms)))
	if p.League {
		terms += "\nAt true odds a win returns " + chat.Chips(prize(true, p.Chips, p.Terms))
	}
	reply := diceCard("Sevens Out for "+chat.Chips(p.Chips), game,
		chat.Lines(verdict, featRemark(p.Feats), terms, "Bankroll: **"+chat.Chips(p.Bankroll)+"**"))
	reply.Embeds[0].Colour, reply.Embeds[0].Footer = colour, chat.ReceiptFooter(t.Receipt, t.Position.NextSeal)

	if p.Ended != nil {
		reply.Text, reply.Buttons = t.SittingText(p.Name, *p.Ended), [][]bot.Button{t.WayBackButtons(t.ProofButton())}
	} else {
		round := chat.Arg(t.Round)
		reply.Buttons = [][]bot.Button{{
			{Label: "Bet again", Style: bot.Primary, Action: bot.Do("bet-again", round, chat.Arg(p.Chips)), Disabled: p.Chips > p.Bankroll},
			{Label: "Change bet", Action: bot.Do("bet-change", round)},
			{Label: "Cash out", Action: bot.Do("cash-out", round)},
		}}
	}
	return withDice(t.Kit, reply, game, headline, fmt.Sprintf("target %d", p.Terms))
}

func featRemark(feats match.Feats) string {
	var remarks []string
	if feats[newBestFeat] > 0 {
		remarks = append(remarks, "A new best score!")
	}
	if streak := feats[streakRecord]; streak > 0 {
		remarks = append(remarks, fmt.Sprintf("That's %d wins in a row.", streak))
	}
	return strings.Join(remarks, " ")
}
