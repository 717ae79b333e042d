package saloon

import (
	"context"
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// phraseLength is the most characters in a phrase.
const phraseLength = 100

func (s *Saloon) seedCommand() bot.Command {
	return bot.Command{
		Name: "seed", Description: "Add a phrase of your own to the luck of your bets", Handle: s.seed,
		Options: []bot.Option{{Name: "phrase", Description: "Any new words. Leave this out at first, to get the seals beforehand", Max: phraseLength}},
		Actions: map[string]bot.Handler{"seed-ask": askPhrase, "seed-form": s.seed, "seed-drop": s.dropPhrase},
	}
}

func (s *Saloon) seed(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var sealing casino.Sealing
	var err error
	switch phrase := strings.TrimSpace(r.String("phrase")); {
	case !r.Has("phrase"):
		sealing, err = s.casino.SealBatch(ctx, chat.CallerOf(r))
	case phrase == "" || utf8.RuneCountInString(phrase) > phraseLength:
		err = chat.Refusef("A phrase is 1 to %d characters. Any new words will do.", phraseLength)
	default:
		sealing, err = s.casino.SetPhrase(ctx, chat.CallerOf(r), phrase)
	}
	if err != nil {
		return bot.Reply{}, err
	}
	return sealingReply(sealing), nil
}

func askPhrase(context.Context, *bot.Request) (bot.Reply, error) {
	return bot.Reply{Modal: &bot.Modal{
		Title: "Your share of the luck", Action: bot.Do("seed-form"),
		Inputs: []bot.Input{{Name: "phrase", Label: "A phrase that you have not used before", Required: true, MaxLength: phraseLength}},
	}}, nil
}

func (s *Saloon) dropPhrase(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if err := s.casino.DropPhrase(ctx, chat.CallerOf(r)); err != nil {
		return bot.Reply{}, err
	}
	return chat.Updating(chat.Private("You have no phrase here now. Rounds that used one verify as before, and `/profile seed` starts again.")), nil
}

// sealingReply is always a new message, so that the seals shown before a phrase stay in view.
func sealingReply(s casino.Sealing) bot.Reply {
	reply := chat.Private("**You have no phrase here yet.** With one, nothing that goes into your own bets and hands is taken on my word.")
	buttons := []bot.Button{{Label: "New phrase", Action: bot.Do("seed-ask")}}
	if s.Text != "" {
		reply.Text = chat.Lines(fmt.Sprintf("Your phrase here is **%s**", bot.Escape(s.Text)), coverText(s.Phrase))
		buttons = append(buttons, bot.Button{Label: "Drop my phrase", Action: bot.Do("seed-drop")})
	}
	attach := func(name, what string, seals []string) {
		data := []byte(chat.Lines(seals...) + "\n")
		reply.Files = append(reply.Files, bot.File{Name: name, Data: data})
		reply.Text += fmt.Sprintf("\n\n`%s` %s\n-# Its SHA-256 is `%x`", name, what, sha256.Sum256(data))
	}
	if len(s.Seals) > 0 {
		attach("seals.txt", "has this phrase's seals, a line for each round. It must equal the file that you saved before giving it.", s.Seals)
	}
	attach("next-seals.txt", fmt.Sprintf("seals %d secrets for your next phrase. Save it first, then press **New phrase**.", casino.BatchSize), s.NextSeals)
	return chat.Offering(reply, buttons...)
}

// coverText says how long a phrase has until it is due for renewal.
func coverText(p casino.Phrase) string {
	switch {
	case p.Due():
		return "**It is due for renewal:** it still goes into your rounds, but their secrets are now made after I knew it."
	case p.Covered == 1:
		return "It covers only your next round, whose seal is behind **Next seal** in `/bankroll`, since no other secret was sealed before I knew it. " +
			"Then it is due for renewal."
	}
	return fmt.Sprintf("It covers your next %s, whose secrets were sealed before I knew it. Then it is due for renewal.", chat.Counted(p.Covered-p.Played, "round"))
}

// phraseText explains a nonce that came from a phrase. Its words are shown only if they are the reader's own.
func phraseText(nonce string, own casino.Phrase) string {
	_, number, found := strings.Cut(nonce, "-")
	n, err := strconv.Atoi(number)
	switch {
	case !found || err != nil:
		return ""
	case own.Text == "" || own.Nonce(n) != nonce:
		return fmt.Sprintf("The nonce is the SHA-256 of the player's own phrase, and the round's number under it, %d.", n)
	}
	text := fmt.Sprintf("The nonce is the SHA-256 of your phrase, **%s**, and the round's number under it, %d. ", bot.Escape(own.Text), n)
	switch {
	case n > own.Covered:
		return text + "This secret was made after I knew the phrase, which is due for renewal: `/profile seed`."
	case own.Covered == 1:
		return text + "The seal is the next seal that you had before giving it."
	}
	return text + fmt.Sprintf("The seal is line %d of the seals that you saved.", n)
}
