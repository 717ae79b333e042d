package saloon

import (
	"context"
	"fmt"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

func (s *Saloon) houseCommand() bot.Command {
	limits := []bot.Option{
		chat.AmountOption("smallest", "The smallest bet", false),
		chat.AmountOption("largest", "The largest bet", false),
		chat.AmountOption("stake", "What a new bankroll starts on", false),
		chat.AmountOption("daily", "What /daily gives, before any streak", false),
	}
	for _, game := range s.closableGames() {
		description := game.Title + " may be played"
		if game.ForChips {
			description += " for chips"
		}
		limits = append(limits, bot.Option{Name: game.Name, Description: description, Kind: bot.BoolOption})
	}
	house := bot.Command{
		Name: "house", Description: "This server's house rules", ServerOnly: true, ManagersOnly: true,
		Subcommands: []bot.Command{{
			Name: "rules", Description: "Show the rules, or switch between classic and league", Handle: s.setRules,
			Options: []bot.Option{{Name: "rules", Description: "Bankrolls under each are kept apart, so switching loses nothing", Choices: []bot.Choice{
				{Name: "Classic: name your own money, win even money", Value: "classic"},
				{Name: "League: equal stakes, true odds, seasons", Value: "league"},
			}}},
		}, {
			Name: "limits", Description: "Show or change the limits", Options: limits, Handle: s.setLimits,
		}, {
			Name: "grant", Description: "Give a player chips from the house", Handle: s.grant,
			Options: []bot.Option{
				{Name: "player", Description: "Who gets them", Kind: bot.UserOption, Required: true},
				chat.AmountOption("amount", "Such as 500 or 1.5k", true),
			},
		}, s.seasonCommand(), s.channelCommand(), s.zoneCommand(), s.paceCommand(), s.strikeCommand()},
		Actions: map[string]bot.Handler{"season-end": chat.OwnButton(s.endSeason), "season-keep": chat.OwnButton(s.keepSeason)},
	}
	for _, family := range s.kit.Families {
		if family.House != nil {
			house.Subcommands = append(house.Subcommands, family.House(s.kit))
		}
	}
	return house
}

// fixedAmount reads an option that must be a number of chips, not a share. Left out, it is zero.
// If it was typed in an unusual way, readAs says how it was taken.
func fixedAmount(r *bot.Request, option string) (chips int64, readAs string, err error) {
	if !r.Has(option) {
		return 0, "", nil
	}
	amount, err := chat.ParseAmount(r.String(option))
	if err != nil {
		return 0, "", err
	}
	chips, fixed := amount.Fixed()
	if !fixed || chips == 0 {
		return 0, "", chat.Refusef("`%s` takes a number of chips from 1 up, such as `500` or `1.5k`.", option)
	}
	return chips, chat.ReadAs(amount), nil
}

func (s *Saloon) setRules(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if !r.Has("rules") {
		return s.showHouse(ctx, r)
	}
	house, err := s.casino.SetLeague(ctx, chat.CallerOf(r), r.String("rules") == "league")
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Text: chat.Paragraphs(
		fmt.Sprintf("%s switched to %s rules. Bankrolls under the other rules are kept, and open rounds finish as they began.",
			chat.NameOf(r.User.Name), r.String("rules")),
		s.houseText(house))}, nil
}

func (s *Saloon) setLimits(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	limits, given := casino.Limits{Open: map[string]bool{}}, false
	var readings []string
	for _, limit := range []struct {
		option string
		chips  *int64
	}{{"smallest", &limits.MinBet}, {"largest", &limits.MaxBet}, {"stake", &limits.StartingStake}, {"daily", &limits.Daily}} {
		chips, readAs, err := fixedAmount(r, limit.option)
		if err != nil {
			return bot.Reply{}, err
		}
		*limit.chips, readings, given = chips, append(readings, readAs), given || r.Has(limit.option)
	}
	for _, game := range s.closableGames() {
		if r.Has(game.Name) {
			limits.Open[game.Name], given = r.Bool(game.Name), true
		}
	}
	if !given {
		return s.showHouse(ctx, r)
	}
	change, err := s.casino.SetLimits(ctx, chat.CallerOf(r), limits)
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Text: chat.Paragraphs(
		chat.Lines(chat.NameOf(r.User.Name)+" "+s.limitsText(change.Changed)+".", chat.Lines(readings...)), s.houseText(change.House))}, nil
}

func (s *Saloon) grant(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	to, err := chat.OtherPlayer(r)
	if err != nil {
		return bot.Reply{}, err
	}
	chips, readAs, err := fixedAmount(r, "amount")
	if err != nil {
		return bot.Reply{}, err
	}
	bankroll, err := s.casino.Grant(ctx, chat.CallerOf(r), to, chips)
	if err != nil {
		return bot.Reply{}, err
	}
	return bot.Reply{Text: chat.Lines(
		fmt.Sprintf("%s granted **%s** to %s, who now has %s.", chat.NameOf(r.User.Name), chat.Chips(chips), chat.NameOf(to.Name), chat.Chips(bankroll)),
		readAs, "-# Grants count toward no leaderboard.")}, nil
}
