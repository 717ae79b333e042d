package saloon

import (
	"context"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

func (s *Saloon) profileCommand() bot.Command {
	return bot.Command{
		Name: "profile", Description: "Your own settings and data", Private: true,
		Subcommands: []bot.Command{{
			Name: "pronouns", Description: "Set the pronouns that westerns use for you", Handle: s.setPronouns,
			Options: []bot.Option{{Name: "pronouns", Description: "Westerns say they/them until you pick", Required: true, Choices: []bot.Choice{
				{Name: "they/them", Value: "they"}, {Name: "she/her", Value: "she"}, {Name: "he/him", Value: "he"},
			}}},
		}, {
			Name: "casting", Description: "Say whether others may cast you in westerns", Handle: s.setCasting,
			Options: []bot.Option{{Name: "allowed", Description: "False keeps you out of every film", Kind: bot.BoolOption, Required: true}},
		}, {
			Name: "break", Description: "Lock yourself out of betting for a while", Handle: askBreak,
			Options: []bot.Option{{Name: "length", Description: "Such as 12 hours, 3 days, 2 weeks or 6 months", Required: true, Max: 60}},
		}, s.seedCommand(), {
			Name: "export", Description: "Get everything stored about you, as a file", Handle: s.export,
		}, {
			Name: "forget", Description: "Erase who you are from Saloon, in every server", Handle: askForget,
		}},
		Actions: map[string]bot.Handler{
			"break":  chat.OwnButton(s.takeBreak),
			"forget": chat.OwnButton(s.forget),
			"keep": chat.OwnButton(func(context.Context, *bot.Request) (bot.Reply, error) {
				return chat.Updating(chat.Private("All right: the question is withdrawn.")), nil
			}),
		},
	}
}

func (s *Saloon) setPronouns(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if err := s.casino.SetPronouns(ctx, chat.CallerOf(r), r.String("pronouns")); err != nil {
		return bot.Reply{}, err
	}
	return chat.Private(fmt.Sprintf("Westerns will say **%s** when you are cast by @mention. Try `/western`.", r.String("pronouns"))), nil
}

func (s *Saloon) setCasting(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if err := s.casino.SetCastable(ctx, chat.CallerOf(r), r.Bool("allowed")); err != nil {
		return bot.Reply{}, err
	}
	if r.Bool("allowed") {
		return chat.Private("You are back on the casting list. Try `/western`."), nil
	}
	return chat.Private("Nobody can cast you by @mention now, in any server. `/profile casting allowed:True` undoes that."), nil
}

func askBreak(_ context.Context, r *bot.Request) (bot.Reply, error) {
	length, err := chat.ParseLength(r.String("length"))
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Confirming(r, fmt.Sprintf("Take a break of **%s**? You will not be able to bet in any server, and nobody can shorten it, "+
		"not even you. Your chips will keep, and games without chips stay open.", length), "Start the break", "break", "keep", length.String()), nil
}

func (s *Saloon) takeBreak(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	length, err := chat.ParseLength(r.Arg(1))
	if err != nil {
		return bot.Reply{}, err
	}
	until, err := s.casino.TakeBreak(ctx, chat.CallerOf(r), time.Duration(length))
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Updating(chat.Private("Your break runs until " + chat.Moment(until) + ". Look after yourself.")), nil
}

// keptText is what outlasts being forgotten, as docs/privacy.md has it.
const keptText = "**What is kept**\n" +
	"- For good, under no name: the ledger and rounds, so that the books balance.\n" +
	"- For 31 days: a hash of your id, and when you left. If you come back, you get no new stake or `/daily` until tomorrow, " +
	"and no rank in a league season that is running now.\n" +
	"- Until any break of yours ends: that hash, and the break."

func askForget(_ context.Context, r *bot.Request) (bot.Reply, error) {
	return chat.Confirming(r, chat.Paragraphs(chat.Lines(
		"Forget you, in **every** server? This cannot be undone.",
		"- Your id, names, settings, records and titles are erased, a casting opt-out among them.",
		"- Your chips are gone.",
		"- An open poker hand is drawn as it stands, and a seat at a table plays out."),
		keptText, "`/profile export` gives you a copy first."), "Forget me", "forget", "keep"), nil
}

func (s *Saloon) forget(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if err := s.casino.Forget(ctx, chat.CallerOf(r), match.In(s.kit).Abandon); err != nil {
		return bot.Reply{}, err
	}
	return chat.Updating(chat.Private(chat.Paragraphs("Done. Your id, names, settings and records are erased, and you're a stranger in this town.", keptText))), nil
}
