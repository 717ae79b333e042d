package commands

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/picture"
)

func (s *Saloon) bankrollCommand() bot.Command {
	return bot.Command{
		Name: "bankroll", Description: "Chips, target and luck so far", Handle: s.bankroll,
		Options: []bot.Option{{Name: "player", Description: "Whose bankroll (default: your own)", Kind: bot.UserOption}},
	}
}

func (s *Saloon) bankroll(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	player, lookUp := playerOf(r), s.casino.OwnStatement
	if r.Has("player") {
		other, err := otherPlayer(r)
		if err != nil {
			return bot.Reply{}, err
		}
		if other.User != player.User {
			player, lookUp = other, s.casino.Statement
		}
	}
	statement, err := lookUp(ctx, player)
	if err != nil {
		return bot.Reply{}, err
	}
	return s.statementReply(player.Name, statement), nil
}

func (s *Saloon) statementReply(name string, st casino.Statement) bot.Reply {
	holding := lines(fmt.Sprintf("%s has **%s**.", nameOf(name), casino.Chips(st.Bankroll)), heldText(st.Held))
	records := ""
	if st.BestScore > 0 {
		records = fmt.Sprintf("Best score %d", st.BestScore)
	}
	if st.BestStreak > 0 {
		records += fmt.Sprintf(" · longest winning streak %d", st.BestStreak)
	}
	reply := card("Bankroll", paragraphs(
		lines(holding, fmt.Sprintf("Target %d · win chance %s", st.Target, percent(sevens.WinChance(st.Target))), records),
		luckText(st)))
	reply.Embeds[0].Footer = lines(bookName(st.House.Book()), sealFooter(st.NextSeal))
	reply = offering(reply, betButton(), pokerButton("Bet on poker", ""))
	if len(st.Balances) < 2 {
		return reply
	}
	alt := fmt.Sprintf("A chart of the bankroll, which went from %s to %s in %s.",
		humanize.Comma(st.Balances[0]), humanize.Comma(st.Balances[len(st.Balances)-1]), counted(len(st.Balances)-1, "change"))
	return s.illustrate(reply, "bankroll.png", alt, func() ([]byte, error) { return picture.Bankroll(st.Balances, bookName(st.House.Book())) })
}

// heldText says what a player has on open rounds, if anything.
func heldText(held int64) string {
	if held == 0 {
		return ""
	}
	return "Staked on open rounds: " + casino.Chips(held) + "."
}

// bookName names the classic bankrolls (season 0) or a league season's.
func bookName(season int) string {
	if season == 0 {
		return "Classic rules"
	}
	return fmt.Sprintf("League, season %d", season)
}

// luckText sets what a player has won against what the odds gave them.
func luckText(st casino.Statement) string {
	if st.Bets == 0 {
		return "No bets yet. `/daily` gives free chips."
	}
	luck := float64(st.Winnings) - st.Expected
	verdict := "about par"
	switch sigmas := luck / st.Spread; {
	case sigmas > 2:
		verdict = "very lucky"
	case sigmas > 0.5:
		verdict = "lucky"
	case sigmas < -2:
		verdict = "very unlucky"
	case sigmas < -0.5:
		verdict = "unlucky"
	}
	return lines(
		fmt.Sprintf("Over %s: **%s**, where the odds expect %s.", counted(st.Bets, "bet"), signed(st.Winnings), signedTenths(st.Expected)),
		fmt.Sprintf("Luck: %s, which is **%s**.", signedTenths(luck), verdict))
}

// signedTenths is signed for a number of chips that need not be whole.
func signedTenths(chips float64) string {
	text := humanize.Commaf(math.Round(chips*10) / 10)
	switch {
	case math.Abs(chips) < 0.05:
		return signed(0)
	case chips > 0:
		return "+" + text
	}
	return "−" + strings.TrimPrefix(text, "-")
}
