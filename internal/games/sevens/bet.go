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
	"github.com/saloon/saloon/internal/match/host"
)

// rolls are the state of a bet.
type rolls struct {
	Game sevens.Game `json:"rolls"`
}

// bet is one game for a stake on the player's saved target.
var bet = &match.Game[rolls]{
	About:    match.About{Name: "sevens", Title: "Sevens Out", Command: "/sevens bet", Seats: match.Seats{Max: 1}, Stakes: match.Bets},
	Start:    func(_ match.Setup, luck casino.Source) (rolls, error) { return rolls{sevens.Play(luck)}, nil },
	Status:   func(rolls) match.Status { return match.Status{Over: true} },
	View:     betReply,
	Proof:    func(r rolls) []string { return []string{r.Game.String()} },
	Trophies: diceTrophies(func(r rolls, _ int) sevens.Game { return r.Game }),
}

func (rolls) Series() match.Series {
	return match.Series{Noun: "bet", Latest: casino.LastBet, Target: targetOf}
}

func (r rolls) Pays(b match.Bet) casino.Outcome { return outcomeOf(r.Game, b) }

func (r rolls) Record(result match.Result, records casino.Records) match.Notes {
	return recordDice(r.Game, result, records)
}

func (r rolls) Describe(t match.Table, _ int) string {
	return scoreAgainst(r.Game, t.Players[0].Target)
}

// following returns the bet that a button or its form follows, and the results so far. A typed command follows none.
func following(r *bot.Request) (casino.RoundID, strip) {
	if len(r.Args) == 0 {
		return 0, ""
	}
	return chat.RoundArg(r), strip(r.Arg(1))
}

// bet plays one game. If it follows another, it takes over that one's message.
func (s slash) bet(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	amount, err := chat.ParseAmount(r.String("amount"))
	if err != nil {
		return bot.Reply{}, err
	}
	if amount.Zero() {
		return s.cashOut(ctx, r)
	}
	after, latest := following(r)
	return host.In(s.Kit).Open(ctx, r, bet, match.Opening{Amount: &amount, After: after, Carried: string(latest)})
}

// betButton asks whoever presses it what to bet. It follows no round, so like a typed command it is always current.
func betButton() bot.Button {
	return bot.Button{Label: "Bet on dice", Action: bot.Do("bet-change", "0")}
}

func (s slash) askBet(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	position, err := host.In(s.Kit).PositionToBet(ctx, r, chat.RoundArg(r), bet)
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Modal: &bot.Modal{
		Title: fmt.Sprintf("Bet on target %d", targetOf(position.Target)), Action: bot.Do("bet-form", r.Arg(0), r.Arg(1)),
		Inputs: []bot.Input{chat.BetInput(position)},
	}}, nil
}

// suggestBets shows what the amount typed so far, or a few usual ones, would pay.
func (s slash) suggestBets(ctx context.Context, r *bot.Request, typed string) []bot.Choice {
	position, err := s.Casino.Position(ctx, chat.PlayerOf(r))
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
		chips := amount.Within(position.Bankroll, position.House.MaxBet)
		if err != nil || chips < position.House.MinBet || chips > min(position.Bankroll, position.House.MaxBet) {
			continue
		}
		choices = append(choices, bot.Choice{Value: text, Name: fmt.Sprintf("%s (stakes %s on target %d; a win returns %s)",
			text, humanize.Comma(chips), targetOf(position.Target), humanize.Comma(prize(position.House.League, chips, targetOf(position.Target))))})
	}
	return choices
}
