package saloon

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
	"github.com/saloon/saloon/internal/typed"
)

// houseRulesAction is not among the actions of /house, which are for managers alone.
const houseRulesAction = "house-rules"

var houseRulesButton = bot.Button{Label: "House rules", Action: bot.Do(houseRulesAction)}

// readHouseRules shows any member the rules, in private.
func (s *Saloon) readHouseRules(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	reply, err := s.houseReply(ctx, r, "-# Members with Manage Server can change them, with `/house`.")
	reply.Private = true
	return reply, err
}

func (s *Saloon) showHouse(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return s.houseReply(ctx, r, "-# To change them, give `/house rules` or `/house limits` an option. Anyone can read them under `/leaderboard`.")
}

func (s *Saloon) houseReply(ctx context.Context, r *bot.Request, footnote string) (bot.Reply, error) {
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
	cal, err := league.CalendarOf(record.House)
	if err != nil {
		return bot.Reply{}, err
	}
	reply := bot.Reply{}
	if len(changes) > 0 {
		reply = chat.Card("Latest changes", chat.Lines(changes...))
	}
	reply.Text = chat.Lines(s.houseText(record.House), calendarText(record.House, cal), footnote)
	return reply, nil
}

func calendarText(h casino.House, cal league.Calendar) string {
	term, recap := "", "- No weekly recap"
	if h.League && cal.Term != league.ByHand {
		term = fmt.Sprintf("- Seasons end %s, this one %s", cal.Term, chat.Relative(cal.SeasonEnds.Time()))
	}
	if cal.Channel != "" {
		recap = "- Weekly recap: <#" + cal.Channel + ">"
	}
	if cal.Unposted {
		recap += ". **The last could not be posted:** run `/house channel` to check my permissions"
	}
	return chat.Lines("- Days begin at midnight, "+zoneName(h.Location()), "- Timers: "+paceName(h.Relaxed), term, recap)
}

func (s *Saloon) houseText(h casino.House) string {
	rules := "**Classic rules.** Players name their own money and any target, and a win pays even money."
	if h.League {
		rules = fmt.Sprintf("**League, season %d.** Everyone starts on the same stake, a win pays true odds, and a season has two titles: among friends, and against the house.", h.Season)
	}
	stake := "- Starting stake: " + chat.Chips(h.OpeningStake())
	if h.OpeningStake() != h.StartingStake {
		stake += ", and " + chat.Chips(h.StartingStake) + " from next season"
	}
	var closed, off []string
	for _, game := range s.closableGames() {
		switch {
		case h.Open(game.Name):
		case game.ForChips:
			closed = append(closed, game.Title)
		default:
			off = append(off, "- Switched off: "+game.Title)
		}
	}
	games := "- Every game may be played for chips"
	if len(closed) > 0 {
		games = "- Not played for chips: " + english.WordSeries(closed, "and")
	}
	bets := "- Bets: " + chat.Chips(h.MinBet) + " and up"
	if h.MaxBet < typed.MaxAmount {
		bets = fmt.Sprintf("- Bets: %s to %s", chat.Chips(h.MinBet), chat.Chips(h.MaxBet))
	}
	return chat.Lines(rules, bets, stake, "- Daily: "+chat.Chips(h.Daily), games, chat.Lines(off...))
}
