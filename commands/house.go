package commands

import (
	"context"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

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
	for _, game := range s.gamesForChips() {
		limits = append(limits, bot.Option{Name: game.Name, Description: game.Title + " may be played for chips", Kind: bot.BoolOption})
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
		}, {
			Name: "season", Description: "End the league's season and name its winners", Handle: s.askSeason,
		}},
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
func fixedAmount(r *bot.Request, option string) (int64, error) {
	if !r.Has(option) {
		return 0, nil
	}
	amount, err := chat.ParseAmount(r.String(option))
	if err != nil {
		return 0, err
	}
	chips, fixed := amount.Fixed()
	if !fixed || chips == 0 {
		return 0, bot.Refuse(fmt.Sprintf("`%s` takes a number of chips from 1 up, such as `500` or `1.5k`.", option))
	}
	return chips, nil
}

func (s *Saloon) showHouse(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	record, err := s.casino.House(ctx, casino.GuildID(r.Guild))
	if err != nil {
		return bot.Reply{}, err
	}
	var changes []string
	for _, c := range record.Changes {
		what := s.changeText(c)
		if c.HasSubject {
			what += " " + chat.NameOf(c.Subject)
		}
		changes = append(changes, fmt.Sprintf("- %s %s, %s", chat.NameOf(c.By), what, chat.Relative(c.At.Time())))
	}
	if len(changes) > 0 {
		changes = slices.Insert(changes, 0, "**Latest changes**")
	}
	return chat.Card("House rules", chat.Paragraphs(s.houseText(record.House), chat.Lines(changes...),
		"To change them, give `/house rules` or `/house limits` an option.")), nil
}

func (s *Saloon) houseText(h casino.House) string {
	rules := "**Classic rules.** Players name their own money and any target, and a win pays even money."
	if h.League {
		rules = fmt.Sprintf("**League, season %d.** Everyone starts on the same stake, a win pays true odds, and `/leaderboard` ranks winnings.", h.Season)
	}
	stake := "- Starting stake: " + chat.Chips(h.OpeningStake())
	if h.OpeningStake() != h.StartingStake {
		stake += ", and " + chat.Chips(h.StartingStake) + " from next season"
	}
	var closed []string
	for _, game := range s.gamesForChips() {
		if !h.Open(game.Name) {
			closed = append(closed, game.Title)
		}
	}
	games := "- Every game may be played for chips"
	if len(closed) > 0 {
		games = "- Not played for chips: " + english.OxfordWordSeries(closed, "and")
	}
	bets := "- Bets: " + chat.Chips(h.MinBet) + " and up"
	if h.MaxBet < casino.MaxAmount {
		bets = fmt.Sprintf("- Bets: %s to %s", chat.Chips(h.MinBet), chat.Chips(h.MaxBet))
	}
	return chat.Lines(rules, bets, stake, "- Daily: "+chat.Chips(h.Daily), games)
}

func (s *Saloon) setRules(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if !r.Has("rules") {
		return s.showHouse(ctx, r)
	}
	house, err := s.casino.SetLeague(ctx, chat.CallerOf(r), r.String("rules") == "league")
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Card("New house rules", chat.Paragraphs(
		fmt.Sprintf("%s switched to %s rules. Bankrolls under the other rules are kept, and open rounds finish as they began.",
			chat.NameOf(r.User.Name), r.String("rules")),
		s.houseText(house))), nil
}

func (s *Saloon) setLimits(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	limits, given := casino.Limits{Open: map[string]bool{}}, false
	for option, limit := range map[string]*int64{
		"smallest": &limits.MinBet, "largest": &limits.MaxBet, "stake": &limits.StartingStake, "daily": &limits.Daily,
	} {
		var err error
		if *limit, err = fixedAmount(r, option); err != nil {
			return bot.Reply{}, err
		}
		given = given || r.Has(option)
	}
	for _, game := range s.gamesForChips() {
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
	return chat.Card("New house limits", chat.Paragraphs(chat.NameOf(r.User.Name)+" "+s.limitsText(change.Changed)+".", s.houseText(change.House))), nil
}

func (s *Saloon) grant(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	to, err := chat.OtherPlayer(r)
	if err != nil {
		return bot.Reply{}, err
	}
	chips, err := fixedAmount(r, "amount")
	if err != nil {
		return bot.Reply{}, err
	}
	bankroll, err := s.casino.Grant(ctx, chat.CallerOf(r), to, chips)
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Card("A grant from the house", fmt.Sprintf("%s granted **%s** to %s, who now has %s. Grants count toward no leaderboard.",
		chat.NameOf(r.User.Name), chat.Chips(chips), chat.NameOf(to.Name), chat.Chips(bankroll))), nil
}

func (s *Saloon) askSeason(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	season, err := s.casino.Season(ctx, casino.GuildID(r.Guild))
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Confirming(r, chat.Paragraphs(
		fmt.Sprintf("End **season %d**? Its winners are announced, and everyone starts the next on %s.", season.Number, chat.Chips(season.NextStake)),
		placeLines(season.Leaders, chat.Signed)), "End the season", "season-end", "season-keep", chat.Arg(season.Number)), nil
}

// keepSeason answers Never mind. The season's end is announced in a new
// message, which leaves the question and its buttons in view.
func (s *Saloon) keepSeason(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	season, err := s.casino.Season(ctx, casino.GuildID(r.Guild))
	if err != nil {
		return bot.Reply{}, err
	}
	text := fmt.Sprintf("Season %d goes on.", season.Number)
	if asked := chat.NumberArg(r, 1); asked != int64(season.Number) {
		text = fmt.Sprintf("Season %d has already ended, which cannot be undone. %s", asked, text)
	}
	return chat.Updating(chat.Aside(text)), nil
}

func (s *Saloon) endSeason(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	season, err := s.casino.EndSeason(ctx, chat.CallerOf(r), int(chat.NumberArg(r, 1)))
	if err != nil {
		return bot.Reply{}, err
	}
	var champions []string
	for _, p := range season.Leaders {
		if p.Rank == 1 {
			champions = append(champions, chat.NameOf(p.Name))
		}
	}
	verdict := "Nobody placed a bet, so there is no winner."
	if len(champions) > 0 {
		verdict = "The season goes to **" + english.OxfordWordSeries(champions, "and") + "**!"
	}
	reply := chat.Card(fmt.Sprintf("Season %d is over", season.Number), chat.Paragraphs(
		chat.Lines(verdict, placeLines(season.Leaders, chat.Signed)),
		fmt.Sprintf("%s has opened season %d. Everyone starts on %s.",
			chat.NameOf(r.User.Name), season.Number+1, chat.Chips(season.NextStake))))
	return chat.Offering(reply, s.kit.BetButtonsFor(ctx, r)...), nil
}
