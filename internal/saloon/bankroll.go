package saloon

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match/host"
)

const nextSealAction = "next-seal"

func (s *Saloon) bankrollCommand() bot.Command {
	return bot.Command{
		Name: "bankroll", Description: "Chips, target and luck so far", Handle: s.bankroll,
		Options: []bot.Option{{Name: "player", Description: "Whose bankroll (default: your own)", Kind: bot.UserOption}},
		Actions: map[string]bot.Handler{nextSealAction: s.nextSeal},
	}
}

func (s *Saloon) bankroll(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	player, lookUp := chat.PlayerOf(r), s.casino.OwnStatement
	if r.Has("player") {
		other, err := chat.OtherPlayer(r)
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
	reply := s.statementReply(player.Name, statement)
	if player.User != casino.UserID(r.User.ID) {
		return chat.Offering(reply, s.kit.BetButtonsFor(ctx, r)...), nil // the buttons must not tell of another player's break
	}
	back, err := host.In(s.kit).ReturnButtons(ctx, r)
	reply = chat.Offering(reply, append(s.kit.BetButtons(statement.Position), bot.Button{Label: "Next seal", Action: bot.Do(nextSealAction)})...)
	return chat.Offering(reply, back...), err
}

// nextSeal shows whoever presses it the seal of their own next round.
func (s *Saloon) nextSeal(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	statement, err := s.casino.OwnStatement(ctx, chat.PlayerOf(r))
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Private(chat.Lines("**Your next bet or deal is sealed already.**", "Next seal `"+statement.NextSeal+"`",
		"-# Afterwards, **Proof** shows its secret. The seal is that secret's SHA-256.")), nil
}

func (s *Saloon) statementReply(name string, st casino.Statement) bot.Reply {
	holding := chat.Lines(fmt.Sprintf("%s has **%s**.", chat.NameOf(name), chat.Chips(st.Bankroll)), chat.HeldText(st.Held))
	var records string
	for _, family := range s.kit.Families {
		if family.Statement != nil {
			records = chat.Lines(records, family.Statement(st))
		}
	}
	reply := chat.Headed(holding, chat.Paragraphs(records, luckText(st)))
	reply.Embeds[0].Footer = chat.BookName(st.House.Book())
	if len(st.Balances) < 2 {
		return reply
	}
	alt := fmt.Sprintf("A chart of the bankroll, which went from %s to %s in %s.",
		humanize.Comma(st.Balances[0]), humanize.Comma(st.Balances[len(st.Balances)-1]), chat.Counted(len(st.Balances)-1, "change"))
	return s.kit.Illustrate(reply, "bankroll.png", alt, func() ([]byte, error) { return drawBankroll(st.Balances, chat.BookName(st.House.Book())) })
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
	return chat.Lines(
		fmt.Sprintf("Over %s: **%s**, where the odds expect %s.", chat.Counted(st.Bets, "bet"), chat.Signed(st.Winnings), chat.SignedTenths(st.Expected)),
		fmt.Sprintf("Luck: %s, which is **%s**.", chat.SignedTenths(luck), verdict))
}
