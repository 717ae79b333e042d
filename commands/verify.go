package commands

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (s *Saloon) verifyCommand() bot.Command {
	return bot.Command{
		Name: "verify", Description: "Deal a finished round again from its secret", Handle: s.verify,
		Options: []bot.Option{{Name: "round", Description: "The number under the result, or in /history", Kind: bot.IntOption, Required: true}},
		Actions: map[string]bot.Handler{match.ProofAction: s.proof},
	}
}

func (s *Saloon) verify(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	proof, err := match.In(s.kit).Verify(ctx, chat.PlayerOf(r), casino.RoundID(r.Int("round")))
	if err != nil {
		return bot.Reply{}, err
	}
	return proofReply(proof)
}

// proof answers a round's Proof button, or its Seal button while it is open.
func (s *Saloon) proof(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	proof, err := match.In(s.kit).Verify(ctx, chat.PlayerOf(r), chat.RoundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	if proof.Phase == match.Seating || proof.Phase == match.Playing {
		return chat.Aside(fmt.Sprintf("Round %d is sealed:\n`%s`\nWhen it is over, **Proof** shows the secret that this is the SHA-256 of.", proof.Round, proof.Seal)), nil
	}
	reply, err := proofReply(proof)
	reply.Private = true
	return reply, err
}

func proofReply(proof match.Proof) (bot.Reply, error) {
	if err := proof.Unprovable(); err != nil {
		return bot.Reply{}, err
	}
	title, colour := fmt.Sprintf("Round %d checks out", proof.Round), chat.WinColour
	verdict := "The secret matches its seal, and it deals exactly what was played:"
	if !proof.Sealed || !proof.Same {
		title, colour = fmt.Sprintf("Round %d does not check out", proof.Round), chat.LoseColour
		verdict = "**What was played is not what the secret deals.** Tell whoever hosts this bot. The secret deals:"
	}
	if !proof.Sealed {
		verdict = "**The secret does not match its seal.** Tell whoever hosts this bot. The secret deals:"
	}
	var stakes []string
	for _, p := range proof.Players {
		if p.Chips > 0 {
			stakes = append(stakes, fmt.Sprintf("- %s staked %s and got back %s", chat.NameOf(p.Name), chat.Chips(p.Chips), humanize.Comma(p.Payout)))
		}
	}
	return bot.Reply{Embeds: []bot.Embed{{
		Title: title, Colour: colour,
		Text: chat.Lines(proof.Title+". "+verdict, chat.FixedWidth(proof.Lines), chat.Lines(stakes...)),
		Fields: []bot.Field{
			{Name: "Seal: compare it with the one shown before the bet", Text: "`" + proof.Seal + "`"},
			{Name: "Secret", Text: "`" + proof.Secret + "`"},
			{Name: "Nonce", Text: "`" + proof.Nonce + "`"},
		},
		Footer: "You need not take my word: the seal is SHA-256 of the secret, and the dice and cards are HMAC-SHA256 " +
			"of the nonce. Saloon's fairness page has a short script.",
	}}}, nil
}
