package saloon

import (
	"context"
	"errors"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match/host"
)

// explained has a handler put the casino's errors into words, and tell of a result that its player missed.
func (s *Saloon) explained(handle bot.Handler) bot.Handler {
	return host.In(s.kit).Telling(func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		reply, err := handle(ctx, r)
		if offer, ok := host.In(s.kit).Offer(err); ok {
			return offer, nil
		}
		return reply, s.inWords(err)
	})
}

// inWords turns what the casino returns into what the bot shows.
func (s *Saloon) inWords(err error) error {
	if errors.Is(err, casino.ErrRepeat) {
		return bot.ErrAnsweredElsewhere
	}
	if fault, ok := errors.AsType[*casino.Fault](err); ok {
		return bot.Refuse(faultText(fault))
	}
	if refusal, ok := errors.AsType[casino.Refusal](err); ok {
		return bot.Refuse(s.refusalText(refusal))
	}
	return err
}

func faultText(f *casino.Fault) string {
	switch {
	case f.OutcomeUnknown:
		return "I lost touch with the books just as that was being written, so I can't tell whether it counted. " +
			"Your chips are safe: `/history` will show in a moment."
	case f.Trouble == casino.Unanswered:
		return "I can't reach the books just now, so that did not count. Your chips are safe: try again in a moment."
	case f.Trouble == casino.DiskFull:
		return "The books are out of disk space, so that did not count. Your chips are safe. Please tell whoever hosts this bot."
	}
	return "The books can't be used just now, so that did not count. Please tell whoever hosts this bot."
}

// refusalTexts have a refusal's facts in braces.
var refusalTexts = map[casino.Reason]string{
	casino.GameClosed: "{game} is not played for chips in this server. A manager can open it with `/house limits`.{for points}",
	casino.OnBreak:    "You are on a break from betting until {until}. Games without chips, such as `/sevens play` or `/night` with no `ante`, are still open.",
	casino.Broke:      "You have {chips}, and the smallest bet is {limit}. {how to get chips}",
	casino.AllStaked: "You have {chips} in hand and {limit} still in play. " +
		"Finish that round first: `/history` shows it, and `/poker deal` brings back an open hand.",
	casino.StakeOverBankroll: "You have only {limit}. Bet that or less, or `all`.",
	casino.StakeTooSmall:     "That comes to {chips}. The smallest bet here is {limit}.",
	casino.StakeTooLarge:     "That comes to {chips}. The largest bet here is {limit}: type `max` to bet that.",
	casino.BankrollFull:      "That bankroll cannot hold so many more chips. Try a smaller amount.",
	casino.NotBroke:          "You already have {chips}. Play on with `/sevens bet` or `/poker deal`.",
	casino.MoneyInLeague: "In a league everyone starts the season on the same stake, so you cannot name your money. " +
		"Use `/sevens start` without it.",
	casino.MoneyTooSmall:    "You need at least {limit} to sit down. Name more money, or leave it out.",
	casino.SamePhrase:       "I knew that phrase before the next secrets were sealed, so it would prove nothing. Give a new one.",
	casino.NothingToUndo:    "That has been undone already, or you have named your money again since. `/history` shows each change.",
	casino.UndoInLeague:     "That was your classic bankroll, and this server now plays a league. The button works again under classic rules.",
	casino.UndoOverBankroll: "Undoing that would take back {chips}, and you have only {limit}.",
	casino.DailyTaken:       "You have had today's chips. The next come {until}.",
	casino.DailyWithheld:    "You asked to be forgotten today. {how to get chips}",
	casino.GiftToSelf:       "Those chips are yours already. Name another player.",
	casino.GiftOutOfRange:   "That comes to {chips}. A gift is from 1 chip to {limit}.",
	casino.GiftOverBankroll: "You have only {limit}. Give that or less.",
	casino.NotRanked: "Under classic rules players name their own money, so chips are not ranked. " +
		"Pick another board, or ask a manager for a league: `/house rules`.",
	casino.NoLeague:            "This server plays by classic rules, which have no seasons. A manager can start a league with `/house rules`.",
	casino.SeasonOver:          "Season {season} has already ended. `/house season` shows the current one.",
	casino.SeasonClosing:       "The last rounds of season {season} are still being played. Try again once its winners are named.",
	casino.SameTerm:            "That is how seasons end here already. `/house rules` shows when.",
	casino.SameZone:            "That is this server's time zone already.",
	casino.SamePace:            "That is this server's pace already.",
	casino.NoRecaps:            "The weekly recap is off already. `/house channel` turns it on.",
	casino.AlreadyLeague:       "This server already plays by league rules.",
	casino.AlreadyClassic:      "This server already plays by classic rules.",
	casino.SameLimits:          "Those are the limits already. `/house limits` alone shows them all.",
	casino.SmallestOverLargest: "The smallest bet, {chips}, would be above the largest, {limit}. Give a `smallest` that is no more than `largest`: both can be set at once.",
	casino.SmallestOverSeasonStake: "This season's stake of {limit} would not cover the smallest bet, {chips}. " +
		"Lower `smallest`, or end the season first with `/house season`.",
	casino.SmallestOverStake: "A starting stake of {limit} would not cover the smallest bet, {chips}. Pick a smaller bet or a larger stake.",
	casino.PrivateBankroll:   "A bankroll in direct messages is private. Ask in a server that you share, or use `/bankroll` alone for your own.",
	casino.NeverPlayed:       "They have not played here yet. `/bankroll` alone shows your own.",
}

func (s *Saloon) refusalText(r casino.Refusal) string {
	game, forPoints := s.listingOf(r.Game), ""
	if game.ForPoints != "" {
		forPoints = " To play for points, type just `" + game.ForPoints + "`."
	}
	return strings.NewReplacer(
		"{chips}", chat.Chips(r.Chips), "{limit}", chat.Chips(r.Limit), "{until}", chat.Moment(r.Until),
		"{game}", game.Title, "{for points}", forPoints, "{season}", chat.Arg(r.Season), "{how to get chips}", s.kit.HowToGetChips(r.HowToGetChips),
	).Replace(refusalTexts[r.Reason])
}

// closableGames lists the games that a house can close.
func (s *Saloon) closableGames() (games []chat.Listing) {
	for g := range s.kit.Games() {
		listing := g.Listing()
		if listing.ForChips || listing.Closable {
			games = append(games, listing)
		}
	}
	return games
}

// listingOf finds a game by its stored name, which is also the title of one that is unknown.
func (s *Saloon) listingOf(name string) chat.Listing {
	for g := range s.kit.Games() {
		if listing := g.Listing(); listing.Name == name {
			return listing
		}
	}
	return chat.Listing{Title: name}
}
