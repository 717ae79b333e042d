package saloon

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match/host"
)

// byHand is the choice that stands for [league.ByHand], since a choice cannot be empty.
const byHand = "by-hand"

func (s *Saloon) seasonCommand() bot.Command {
	return bot.Command{
		Name: "season", Description: "End the league's season and name its winners, or schedule that", Handle: s.season,
		Options: []bot.Option{{Name: "ends", Description: "Have seasons end by themselves (default: end this one now)", Choices: []bot.Choice{
			{Name: "Weekly, as Sunday ends", Value: string(league.Weekly)},
			{Name: "Monthly, as the month ends", Value: string(league.Monthly)},
			{Name: "Only when a manager says", Value: byHand},
		}}},
	}
}

func (s *Saloon) season(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if !r.Has("ends") {
		return s.askSeason(ctx, r)
	}
	term := league.Term(r.String("ends"))
	if term == byHand {
		term = league.ByHand
	}
	cal, err := s.league.SetTerm(ctx, chat.CallerOf(r), term)
	if err != nil {
		return bot.Reply{}, err
	}
	text := chat.NameOf(r.User.Name) + " " + termText(term) + "."
	if term != league.ByHand {
		text = chat.Lines(text, "This one ends "+chat.Moment(cal.SeasonEnds.Time())+".")
	}
	if term != league.ByHand && cal.Channel == "" {
		text = chat.Lines(text, "-# Winners are named on `/leaderboard`. To have them announced too, use `/house channel`.")
	}
	return bot.Reply{Text: text}, nil
}

func termText(term league.Term) string {
	if term == league.ByHand {
		return "set seasons to end only when a manager says"
	}
	return "set seasons to end " + string(term)
}

func (s *Saloon) askSeason(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	guild := casino.GuildID(r.Guild)
	season, err := s.league.Season(ctx, guild)
	if err != nil {
		return bot.Reply{}, err
	}
	open, err := host.In(s.kit).Unfinished(ctx, guild, season.Number)
	if err != nil {
		return bot.Reply{}, err
	}
	return chat.Confirming(r, chat.Paragraphs(
		fmt.Sprintf("End **season %d**? Its winners are announced, and everyone starts the next on %s.", season.Number, chat.Chips(season.NextStake)),
		unfinishedText(open, season.Grace), leaderLines(season)), "End the season", "season-end", "season-keep", chat.Arg(season.Number)), nil
}

func unfinishedText(open host.Unfinished, grace time.Duration) string {
	if open.Count() == 0 {
		return "No rounds are open."
	}
	text := fmt.Sprintf("**%s open.** Before the winners are named:", roundsAre(open.Count()))
	if n := len(open.Lobbies); n > 0 {
		text += fmt.Sprintf("\n- %d not yet started will be called off, and the stakes returned", n)
	}
	if n := len(open.Timed); n > 0 {
		text += fmt.Sprintf("\n- %d under way will finish", n)
	}
	if n := len(open.Untimed); n > 0 {
		text += fmt.Sprintf("\n- %s will get %.0f minutes, and then be drawn as held", chat.Counted(n, "poker hand"), grace.Minutes())
	}
	return text
}

func roundsAre(n int) string { return english.Plural(n, "round is", "rounds are") }

// keepSeason answers Never mind. The season's end is announced in a new
// message, which leaves the question and its buttons in view.
func (s *Saloon) keepSeason(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	season, err := s.league.Season(ctx, casino.GuildID(r.Guild))
	if err != nil {
		return bot.Reply{}, err
	}
	text := fmt.Sprintf("Season %d goes on.", season.Number)
	if asked := chat.NumberArg(r, 1); asked != int64(season.Number) {
		text = fmt.Sprintf("Season %d has already ended, which cannot be undone. %s", asked, text)
	}
	return chat.Updating(chat.Private(text)), nil
}

// endSeason names the winners in its answer if it can. If not, the calendar edits them in later.
func (s *Saloon) endSeason(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	guild, answer := casino.GuildID(r.Guild), league.Message{Token: r.Origin.Token}
	if r.CanPost {
		answer.Channel = string(r.Channel)
	}
	closing, err := s.league.EndSeason(ctx, chat.CallerOf(r), int(chat.NumberArg(r, 1)), answer)
	if err != nil {
		return bot.Reply{}, err
	}
	ended, open, err := s.closeSeason(ctx, guild, closing)
	s.kit.LogFault(ctx, "cannot close a season", err)
	named := err == nil && ended.Number == closing.Season
	reply := closingReply(closing, open, r.User.Name)
	if named {
		reply = chat.Offering(winnersReply(ended), s.kit.BetButtonsFor(ctx, r)...)
	}
	reply.Sent = func(ctx context.Context, ref bot.MessageRef, failed error) {
		var err error
		switch {
		case failed != nil:
			err = s.league.AwaitClosing(ctx, guild, closing.Season, answer)
		case named:
			err = s.league.FinishClosing(ctx, guild, closing.Season, true)
		default:
			err = s.league.AwaitClosing(ctx, guild, closing.Season, league.Message{Token: ref.Token, Channel: string(ref.Channel), ID: string(ref.Message)})
		}
		s.kit.LogFault(ctx, "cannot note where a season's end was announced", err)
	}
	return reply, nil
}

// closeSeason takes a closing season as far as it can go. It returns the season if its winners are named, or else what is still open.
func (s *Saloon) closeSeason(ctx context.Context, guild casino.GuildID, closing league.Closing) (ended league.Season, open host.Unfinished, err error) {
	if closing.NamedAt == 0 {
		open, err = host.In(s.kit).WindUp(ctx, guild, closing)
		if err != nil || open.Count() > 0 {
			return ended, open, err
		}
		if err := s.league.NameWinners(ctx, guild); err != nil {
			return ended, open, err
		}
	}
	ended, err = s.league.LastSeason(ctx, guild)
	return ended, open, err
}

func closingReply(closing league.Closing, open host.Unfinished, manager string) bot.Reply {
	waiting, hands := "The winners will be named here in a moment.", ""
	if open.Count() > 0 {
		waiting = roundsAre(open.Count()) + " still being played, and then the winners will be named here."
	}
	if len(open.Untimed) > 0 {
		hands = fmt.Sprintf("Have a poker hand open? `/poker deal` brings it back. It is drawn as held %s.", chat.Relative(closing.Deadline()))
	}
	return bot.Reply{Text: chat.Lines(
		fmt.Sprintf("**Season %d is closing.** %s", closing.Season, waiting), hands,
		fmt.Sprintf("-# %s has opened season %d, where new bets count.", chat.NameOf(manager), closing.Season+1))}
}

// The two titles of a season.
const amongFriends, againstHouse = "among friends", "against the house"

func winnersReply(season league.Season) bot.Reply {
	verdict := "Nobody finished ahead, so there is no winner."
	if names := champions(season); names != "" {
		verdict = "The season goes to " + names + "!"
	}
	return bot.Reply{Text: chat.Paragraphs(
		fmt.Sprintf("🏆 **Season %d is over.** %s", season.Number, verdict), leaderLines(season),
		fmt.Sprintf("Season %d is open. Everyone starts on %s.", season.Number+1, chat.Chips(season.NextStake)))}
}

// champions names those who have a season's titles, or returns "".
func champions(season league.Season) string {
	var titles []string
	if won := season.FriendsChampions(); len(won) > 0 {
		titles = append(titles, "**"+recapNames(namesOf(won))+"** "+amongFriends)
	}
	if won := season.HouseChampions(); len(won) > 0 {
		titles = append(titles, "**"+recapNames(namesOf(won))+"** "+againstHouse)
	}
	return strings.Join(titles, ", and ")
}

func namesOf(places []league.Place) (names []string) {
	for _, p := range places {
		names = append(names, p.Name)
	}
	return names
}

func leaderLines(season league.Season) string {
	const most = 5
	list := func(heading string, places []league.Place, value func(int64) string) string {
		if len(places) == 0 {
			return ""
		}
		return chat.Lines(heading, placeLines(places[:min(len(places), most)], func(p league.Place) string { return "**" + value(p.Value) + "**" }))
	}
	return chat.Paragraphs(list("Ratings "+amongFriends, season.Friends, humanize.Comma), list("Winnings "+againstHouse, season.House, chat.Signed))
}
