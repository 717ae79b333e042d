package sevens

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// betReply is the one message of a sitting.
func betReply(r rolls, t match.Table) bot.Reply {
	p, game := t.Players[0], r.Game
	headline := "NO LUCK"
	verdict := fmt.Sprintf("**%s loses %s**, %d short.", chat.NameOf(p.Name), chat.Chips(p.Chips), p.Target-game.Score())
	if p.Payout > 0 {
		headline = "WINNER"
		verdict = fmt.Sprintf("**%s wins %s!**", chat.NameOf(p.Name), chat.Chips(p.Payout-p.Chips))
	}
	if p.Payout == p.Chips { // true odds round down
		verdict = fmt.Sprintf("**%s reaches the target, but only gets the bet back.**", chat.NameOf(p.Name))
	}
	terms := fmt.Sprintf("-# Sevens Out for %s · Target %d · win chance %s", chat.Chips(p.Chips), p.Target, chat.Percent(sevens.WinChance(p.Target)))
	if p.League {
		terms += " · a win returns " + chat.Chips(prize(true, p.Chips, p.Target))
	}
	latest, broke := strip(t.Carried).with(game.Score(), p.Payout > 0), ""
	round, detail := chat.Arg(t.Round), []bot.Button{rollsButton(t), t.ProofButton()}
	again := t.AgainButton("Bet again", string(latest))
	again.Disabled = p.Chips > p.Bankroll
	buttons := [][]bot.Button{detail, {
		{Label: "Cash out", Action: bot.Do("cash-out", round, string(latest))},
		{Label: "Change bet", Action: bot.Do("bet-change", round, string(latest))},
		again,
	}}
	if p.Ended != nil {
		broke, buttons = t.SittingText(p.Name, *p.Ended), [][]bot.Button{t.WithFreshStake(detail...)}
	}
	reply := bot.Reply{Buttons: buttons, Text: chat.Lines(
		fmt.Sprintf("%s Your final score was %d.", verdict, game.Score()),
		strings.TrimSpace("Bankroll: **"+chat.Chips(p.Bankroll)+"** "+recordRemark(p.Notes)),
		broke, latest.line(), terms)}
	return chat.Coloured(withDice(t.Views, reply, game, headline, fmt.Sprintf("target %d", p.Target)), chat.BetColour(p.Chips, p.Payout))
}

// rollsButton lists a finished round's rolls, in private.
func rollsButton(t match.Table) bot.Button {
	return bot.Button{Label: "Every roll", Action: bot.Do("bet-rolls", chat.Arg(t.Round))}
}

// listRolls answers [rollsButton]. Of a showdown it lists the player's own game, or else the first winner's.
func (s slash) listRolls(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	proof, err := match.In(s.Kit).Verify(ctx, chat.PlayerOf(r), chat.RoundArg(r))
	err = cmp.Or(err, proof.Unprovable())
	if err != nil {
		return bot.Reply{}, err
	}
	alone, _ := match.Find[rolls](proof.State)
	game, whose := alone.Game, "The"
	if shared, ok := match.Find[tableDice](proof.State); ok {
		seat := slices.IndexFunc(proof.Players, func(p match.Player) bool { return p.User == casino.UserID(r.User.ID) })
		if seat < 0 {
			seat = slices.Index(shared.ranks(), 1)
		}
		game = shared.of(seat)
		if isShowdown(proof.Table) {
			whose = chat.NameOf(proof.Players[seat].Name) + "'s"
		}
	}
	if len(game) == 0 {
		return bot.Reply{}, bot.Refuse("That round has no rolls to list. `/history` shows your results.")
	}
	reply := withListing(fmt.Sprintf("%s rolls in round %d:", whose, proof.Round), game)
	reply.Private = true
	return reply, nil
}

func recordRemark(notes match.Notes) string {
	var remarks []string
	if notes[newBestNote] > 0 {
		remarks = append(remarks, "A new best score!")
	}
	if streak := notes[streakRecord]; streak > 0 {
		remarks = append(remarks, fmt.Sprintf("That's %d wins in a row.", streak))
	}
	return strings.Join(remarks, " ")
}
