package saloon

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/match"
)

func (s *Saloon) channelCommand() bot.Command {
	return bot.Command{
		Name: "channel", Description: "Post a weekly recap, and each dawn of the week's island", Handle: s.setChannel,
		Options: []bot.Option{
			{Name: "channel", Description: "Where it goes (default: here)", Kind: bot.ChannelOption},
			{Name: "off", Description: "True stops both", Kind: bot.BoolOption},
		},
	}
}

func (s *Saloon) setChannel(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	channel := r.Channel
	if r.Has("channel") {
		channel = bot.ChannelID(r.String("channel"))
	}
	switch {
	case r.Bool("off") && r.Has("channel"):
		return bot.Reply{}, bot.Refuse("Give a `channel` to move the recap, or `off:True` to stop it, but not both.")
	case r.Bool("off"):
		channel = ""
	case r.Guest:
		return bot.Reply{}, bot.Refuse("I am not a member of this server, so I cannot post here by myself. Add me to the server first.")
	case !r.CanPostIn(channel):
		return bot.Reply{}, chat.Refusef("I cannot post in <#%s>, so nothing has changed. "+
			"Give me **View Channel**, **Send Messages**, **Embed Links** and **Attach Files** there, or name another channel.", channel)
	}
	cal, err := s.league.SetChannel(ctx, chat.CallerOf(r), string(channel))
	if err != nil {
		return bot.Reply{}, err
	}
	text := chat.NameOf(r.User.Name) + " " + channelText(cal.Channel) + "."
	if cal.Channel != "" {
		text = chat.Lines(text, "The next comes "+chat.Moment(cal.RecapAt())+", if anyone has played.", "-# The dawns of `/island plant` go there too. `/house channel off:True` stops both.")
	}
	return bot.Reply{Text: text}, nil
}

func channelText(channel string) string {
	if channel == "" {
		return "turned the weekly recap off"
	}
	return "set the weekly recap to go to <#" + channel + ">"
}

// recapPost is silent for a week in which nothing happened, and in a channel that recaps no longer go to.
func (s *Saloon) recapPost(ctx context.Context, _ *chat.Kit, p casino.Post) (bot.Reply, error) {
	week, err := strconv.Atoi(p.Facts)
	if err != nil {
		return bot.Reply{}, err
	}
	if cal, err := s.league.Calendar(ctx, p.Guild); err != nil || cal.Channel != p.Channel {
		return bot.Reply{Silent: true}, err
	}
	recap, err := s.league.Recap(ctx, p.Guild, league.Week(week))
	if err != nil {
		return bot.Reply{}, err
	}
	text := s.recapText(ctx, recap)
	return bot.Reply{Text: text, Silent: text == ""}, nil
}

// recapRoom is the most characters that a recap's lines may take of a message's 2,000.
const recapRoom = 1800

// recapText is empty for a week in which nothing happened. A family that fails loses only its own lines.
func (s *Saloon) recapText(ctx context.Context, recap league.Recap) string {
	var lines []string
	for _, family := range s.kit.Families {
		if family.Recap != nil {
			own, err := family.Recap(ctx, s.kit, recap)
			s.kit.LogFault(ctx, "cannot gather a part of a recap", err)
			lines = append(lines, own...)
		}
	}
	games, players := recap.Total(league.WeekGames)
	if games == 0 && len(lines) == 0 {
		return ""
	}
	lines = slices.Concat([]string{
		titleLine(recap, amongFriends, league.WeekFriendsTitle, recap.Season.FriendsChampions(), humanize.Comma),
		titleLine(recap, againstHouse, league.WeekHouseTitle, recap.Season.HouseChampions(), chat.Signed),
		winsLine(recap), luckLine(recap),
	}, lines)
	for utf8.RuneCountInString(chat.Lines(lines...)) > recapRoom {
		lines = lines[:len(lines)-1]
	}
	if games > 0 {
		lines = append(lines, fmt.Sprintf("-# %s sat down to play, %s in all.", chat.Counted(players, "player"), chat.Counted(games, "time")))
	}
	first, last := recap.Week.Monday().Date(), (recap.Week.Monday() + 6).Date()
	return chat.Lines(fmt.Sprintf("**The week at the saloon** · %s to %s", first.Format("2 Jan"), last.Format("2 Jan")), chat.Lines(lines...))
}

// recapNames lists up to three names, so that a wide tie leaves room for the other lines.
func recapNames(names []string) string {
	const most = 3
	if more := len(names) - most; more > 1 {
		names = append(names[:most:most], fmt.Sprintf("%d more", more))
	}
	return match.Names(names)
}

// titleLine names who won one of a season's titles in the week, or else who leads for it.
func titleLine(recap league.Recap, title, record string, leaders []league.Place, value func(int64) string) string {
	if names, season := recap.Best(record); season > 0 {
		return fmt.Sprintf("🏆 **Champion of season %d %s:** %s", season, title, recapNames(names))
	}
	if len(leaders) > 0 {
		return fmt.Sprintf("📈 **Leading season %d %s:** %s, on %s", recap.Season.Number, title, recapNames(namesOf(leaders)), value(leaders[0].Value))
	}
	return ""
}

func winsLine(recap league.Recap) string {
	names, wins := recap.Best(league.WeekWins)
	if wins == 0 {
		return ""
	}
	return fmt.Sprintf("🥇 **Champion of the tables:** %s, with %s over friends", recapNames(names), chat.Counted(wins, "win"))
}

func luckLine(recap league.Recap) string {
	names, shortfall := recap.Best(league.WeekShortfall)
	stakes := strings.TrimSuffix(fmt.Sprintf("%.1f", float64(shortfall)/1000), ".0")
	switch stakes {
	case "0":
		return ""
	case "1":
		stakes += " stake"
	default:
		stakes += " stakes"
	}
	return fmt.Sprintf("🌵 **Worst luck:** %s, %s short of what the odds promised", recapNames(names), stakes)
}
