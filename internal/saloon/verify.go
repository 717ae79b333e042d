package saloon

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
		Options: []bot.Option{{Name: "round", Description: "The round's number, as /history or Proof shows it", Kind: bot.IntOption, Required: true}},
		Actions: map[string]bot.Handler{match.ProofAction: s.proof},
	}
}

func (s *Saloon) verify(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	proof, err := match.In(s.kit).Verify(ctx, chat.PlayerOf(r), casino.RoundID(r.Int("round")))
	if err != nil {
		return bot.Reply{}, err
	}
	return proofReply(proof, casino.Phrase{})
}

// proof answers a round's Proof button.
func (s *Saloon) proof(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	proof, err := match.In(s.kit).Verify(ctx, chat.PlayerOf(r), chat.RoundArg(r))
	if err != nil {
		return bot.Reply{}, err
	}
	reply, err := proofReply(proof, proof.Position.Phrase)
	reply.Private = true
	if proof.Position.NextSeal != "" {
		reply.Text += "\n\nFor your own next bet or deal:\nNext seal `" + proof.Position.NextSeal + "`"
	}
	return reply, err
}

// The most of a proof that a message's own text has room for. More stakes go in a card, and a longer deal in a file.
const stakesInText, dealInText = 3, 500

// proofReply may show a phrase, so a public one is given none.
func proofReply(proof match.Proof, own casino.Phrase) (bot.Reply, error) {
	if err := proof.Unprovable(); err != nil {
		return bot.Reply{}, err
	}
	var reply bot.Reply
	deal := chat.FixedWidth(proof.Lines)
	if len(deal) > dealInText {
		deal = "The deal is in the attached file."
		reply.Files = []bot.File{{Name: fmt.Sprintf("round-%d.txt", proof.Round), Data: []byte(chat.Lines(proof.Lines...) + "\n")}}
	}
	stakes := stakeLines(proof)
	if len(stakes) > stakesInText {
		reply.Embeds, stakes = chat.Card("Stakes", chat.Lines(stakes...)).Embeds, nil
	}
	reply.Text = chat.Lines(proofVerdict(proof), deal, chat.Lines(stakes...),
		"Seal `"+proof.Seal+"`", "Secret `"+proof.Secret+"`", "Nonce `"+proof.Nonce+"`", phraseText(proof.Nonce, own),
		"-# The seal is the SHA-256 of the secret. To compare, read it before you play: **Next seal** in `/bankroll`, **How to play** in a match, or the line under an open poker hand. "+
			"Saloon's fairness page has a short script that deals from the secret and the nonce.")
	return reply, nil
}

func proofVerdict(proof match.Proof) string {
	const failed = "**Round %d does not check out.** %s Tell whoever hosts this bot. The secret deals:"
	switch {
	case !proof.Sealed:
		return fmt.Sprintf(failed, proof.Round, "The secret does not match its seal.")
	case !proof.Same:
		return fmt.Sprintf(failed, proof.Round, "What was played is not what the secret deals.")
	}
	return fmt.Sprintf("**Round %d checks out.** %s. The secret matches its seal, and it deals exactly what was played:", proof.Round, proof.Title)
}

func stakeLines(proof match.Proof) (lines []string) {
	for _, p := range proof.Players {
		if p.Chips == 0 {
			continue
		}
		stake := chat.Chips(p.Chips)
		if p.Target != 0 {
			stake += " on target " + chat.Arg(p.Target)
		}
		lines = append(lines, fmt.Sprintf("- %s staked %s and got back %s", chat.NameOf(p.Name), stake, humanize.Comma(p.Payout)))
	}
	return lines
}
