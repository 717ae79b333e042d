package today

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// todayHand asks for the hold of the first hand that is unanswered.
func (s slash) todayHand(day playerDay, keepPicture bool) bot.Reply {
	number, advised := len(day.Holds), ""
	if day.Advised[number] {
		advised = "💡 You have had advice on this hand, which your grid will show."
	}
	reply := cards.Play{Game: todayGame(), Hand: day.hands[number], Held: day.Marked}.Ask(s.Views, cards.Prompt{
		Lead: fmt.Sprintf("Today's hand %d of %d:", number+1, len(day.hands)), Notes: []string{scoreSoFar(day), advised},
		Caption: "What would you hold?", KeepPicture: keepPicture, Finish: "Draw",
		Action: func(verb string, hold poker.Hold) bot.Action {
			return bot.Do(todayMoveAction, chat.Arg(day.Day), chat.Arg(number), cards.Move(verb, hold))
		},
	})
	reply.Private = true
	return cards.WithPays(reply, todayGame())
}

func scoreSoFar(day playerDay) string {
	if len(day.Holds) == 0 {
		return "Five hands, from easy to subtle, and one try at each. You start with 1,000 points, and lose the value that a hold gives away. Luck plays no part."
	}
	return fmt.Sprintf("%s **%s** so far", todayGrid(day), humanize.Comma(int64(day.score())))
}

// todayAnswer explains a hand that has been answered. The fifth comes with the result.
func (s slash) todayAnswer(day playerDay, number int) bot.Reply {
	reply := day.play(number).Graded(s.Views, "You")
	if points := day.points(number); points > 0 {
		reply.Text += " That costs " + chat.Counted(points, "point") + "."
	}
	reply.Private = true
	if day.done() {
		result := todayResult(day)
		reply.Text, reply.Buttons = chat.Paragraphs(reply.Text, result.Text), result.Buttons
		return reply
	}
	reply.Text = chat.Lines(reply.Text, scoreSoFar(day))
	reply.Buttons = [][]bot.Button{{{Label: "Next", Style: bot.Primary, Action: bot.Do(todayNextAction, chat.Arg(day.Day))}}}
	return reply
}

// todayResult gives a finished day's score, above each hand's answer.
func todayResult(day playerDay) bot.Reply {
	headline := fmt.Sprintf("**You scored %s today.**", day.shared())
	if day.score() == perfectScore && !day.advised() {
		headline = "**A perfect day: 1,000!**"
	}
	if day.firstPerfect {
		headline = chat.Lines(headline, chat.TrophyLine("you", PerfectDay))
	}
	var review []string
	for number, hand := range day.hands {
		review = append(review, chat.Lines("**"+cards.Text(hand[:])+"**", day.play(number).Verdict(0)))
	}
	reply := chat.Card("", chat.Paragraphs(review...))
	reply.Private = true
	reply.Text = chat.Lines(headline, todayGrid(day)+" · "+streakText(day), friendsText(day.friends),
		"-# New hands come "+chat.Relative(day.ends)+". Share shows no cards.")
	reply.Buttons = [][]bot.Button{{{Label: "Share", Style: bot.Primary, Action: bot.Do(todayShareAction, chat.Arg(day.Day))}}}
	return reply
}
