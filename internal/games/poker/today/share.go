package today

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A sharedScore is what a server is told of one player's day.
type sharedScore struct {
	name    string
	day     casino.Day
	score   int
	advised bool
}

func (d playerDay) shared() sharedScore {
	return sharedScore{day: d.Day, score: d.score(), advised: d.advised()}
}

// pack makes one record of the digits: the day, 1 if unadvised, and four of score.
// Ranking the record then puts the latest day first, and the best of it on top.
func (s sharedScore) pack() int64 {
	packed := int64(s.day)*100_000 + int64(s.score)
	if !s.advised {
		packed += 10_000
	}
	return packed
}

func unpackShared(packed int64) sharedScore {
	return sharedScore{day: casino.Day(packed / 100_000), advised: packed%100_000 < 10_000, score: int(packed % 10_000)}
}

// sharedOn lists the others who have shared a day in the transaction's server, best first.
func sharedOn(tx *casino.Tx, player *casino.Member, day casino.Day) (scores []sharedScore, _ error) {
	if tx.House.Guild == "" {
		return nil, nil
	}
	standings, err := tx.RankRecord(sharedRecord, tx.Now().Add(-datesAtOnce*24*time.Hour))
	for _, standing := range standings {
		if s := unpackShared(standing.Value); s.day == day && standing.Member != player.ID {
			s.name = standing.Name
			scores = append(scores, s)
		}
	}
	return scores, err
}

// showScores tells anyone, in private, what has been shared of a day so far.
func (s slash) showScores(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	var others []sharedScore
	err := s.Casino.Look(ctx, chat.PlayerOf(r), 0, func(tx *casino.Tx) (err error) {
		if chat.NumberArg(r, 0) != int64(tx.Today()) {
			return errDayOver
		}
		others, err = sharedOn(tx, tx.Me.Member, tx.Today())
		return err
	})
	return chat.Private(cmp.Or(friendsText(others), "Nobody else here has shared today's score yet.")), err
}

// todayGrid has a sign for each hand answered, which tells nothing of its cards.
func todayGrid(day playerDay) string {
	var grid strings.Builder
	for hand := range day.Holds {
		switch cost := day.play(hand).Cost(); {
		case day.Advised[hand]:
			grid.WriteString("💡")
		case cost == 0:
			grid.WriteString("✅")
		case cost < 0.05:
			grid.WriteString("🔸")
		default:
			grid.WriteString("❌")
		}
	}
	return grid.String()
}

func (s sharedScore) String() string {
	if s.advised {
		return humanize.Comma(int64(s.score)) + " with advice"
	}
	return humanize.Comma(int64(s.score))
}

// friendsText is empty if there are none.
func friendsText(others []sharedScore) string {
	const most = 10
	var scores []string
	for _, other := range others[:min(len(others), most)] {
		scores = append(scores, chat.NameOf(other.name)+" "+other.String())
	}
	if len(others) > most {
		scores = append(scores, fmt.Sprintf("and %d more", len(others)-most))
	}
	if len(scores) == 0 {
		return ""
	}
	return "Also today: " + strings.Join(scores, " · ")
}

func todayShare(name string, day playerDay) bot.Reply {
	return bot.Reply{
		Text: chat.Lines(
			fmt.Sprintf("**%s scored %s** on the poker hands of %s", chat.NameOf(name), day.shared(), day.Day.Date().Format("2 January")),
			todayGrid(day)+" · "+streakText(day), friendsText(day.friends), gridKey(day)),
		Buttons: [][]bot.Button{{
			{Label: "Play today's hands", Style: bot.Primary, Action: bot.Do(openAction)},
			{Label: "Friends' scores", Action: bot.Do(scoresAction, chat.Arg(day.Day))},
		}},
	}
}

func streakText(day playerDay) string { return fmt.Sprintf("%d-day streak", day.Streak) }

func gridKey(day playerDay) string {
	key := "-# ✅ best · 🔸 close · ❌ a mistake"
	if day.advised() {
		key += " · 💡 advised"
	}
	return key
}
