package poker

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

// todayHand asks for the hold of the first hand that is unanswered.
func (s slash) todayHand(day playerDay) bot.Reply {
	number := len(day.Holds)
	hand, advised := day.hands[number], ""
	if day.Advised[number] {
		advised = "💡 You have had advice on this hand, which your grid will show."
	}
	reply := chat.Card("", chat.Lines(scoreSoFar(day), advised))
	reply.Private, reply.Embeds[0].Footer = true, duelPays(todayGame())
	reply.Text = chat.Lines(fmt.Sprintf("**Today's hand %d of %d: %s**", number+1, len(day.hands), cardsText(hand[:])), holdingText(hand, day.Marked))
	reply.Buttons = holdButtons(hand, day.Marked, func(move string) bot.Action {
		return bot.Do(todayMoveAction, chat.Arg(day.Day), chat.Arg(number), move)
	})
	return withHand(s.Kit, reply, todayGame(), hand, day.Marked, "What would you hold?")
}

func scoreSoFar(day playerDay) string {
	if len(day.Holds) == 0 {
		return "Five hands, from easy to subtle, and one try at each. You start with 1,000 points, and lose the value that a hold gives away. Luck plays no part."
	}
	return fmt.Sprintf("%s **%s** so far", todayGrid(day), humanize.Comma(int64(day.score())))
}

// todayAnswer explains a hand that has been answered. The fifth comes with the result.
func (s slash) todayAnswer(day playerDay, number int) bot.Reply {
	game, hand, hold := todayGame(), day.hands[number], day.hold(number)
	advice := game.Advise(hand)
	_, worse := rivals(advice)
	verdict, colour := "**Right!** "+holdVerdict(game, hand, hold), chat.WinColour
	lesson := "Next best: " + holdLine(game, hand, advice, worse[0], 0) + "."
	if !advice.IsBest(hold) {
		verdict, colour = "**That costs "+chat.Counted(day.points(number), "point")+".** "+bestWas(game, hand), chat.LoseColour
		lesson = mainEdge(game, hand, advice, hold)
	}
	reply := chat.Card(fmt.Sprintf("Hand %d of %d: %s", number+1, len(day.hands), cardsText(hand[:])), lesson)
	reply.Private, reply.Embeds[0].Colour = true, colour
	reply.Text = chat.Lines(verdict, scoreSoFar(day))
	reply.Buttons = [][]bot.Button{{{Label: "Next", Style: bot.Primary, Action: bot.Do(todayNextAction, chat.Arg(day.Day))}}}
	if day.done() {
		result := todayResult(day)
		reply.Text, reply.Buttons = chat.Paragraphs(verdict, result.Text), result.Buttons
	}
	alt := cardsText(hand[:]) + ", of which it is best to hold " + cardsText(hand.Kept(advice.Best())) + "."
	return s.Illustrate(reply, "advice.png", alt, func() ([]byte, error) { return drawAdvice(game, hand) })
}

// todayResult gives a finished day's score, above each hand's answer.
func todayResult(day playerDay) bot.Reply {
	headline := fmt.Sprintf("**You scored %s today.**", day.shared())
	if day.score() == perfectScore && !day.advised() {
		headline = "**A perfect day: 1,000!**"
	}
	if day.firstPerfect {
		headline = chat.Lines(headline, chat.TrophyLine("you", perfectDay))
	}
	var review []string
	for number, hand := range day.hands {
		review = append(review, chat.Lines("**"+cardsText(hand[:])+"**", holdVerdict(todayGame(), hand, day.hold(number))))
	}
	reply := chat.Card("", chat.Paragraphs(review...))
	reply.Private = true
	reply.Text = chat.Lines(headline, todayGrid(day)+" · "+streakText(day), "-# New hands come "+chat.Relative((day.Day+1).start())+". Share shows no cards.")
	reply.Buttons = [][]bot.Button{{{Label: "Share", Style: bot.Primary, Action: bot.Do(todayShareAction, chat.Arg(day.Day))}}}
	return reply
}
