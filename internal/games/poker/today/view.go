package today

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// view asks for the hold, or explains the one that stands.
func (h hand) view(t match.Table) bot.Reply {
	play := cards.Play{Game: todayGame(), Hand: h.Cards, Held: h.Held}
	switch {
	case h.Drawn && h.Number < len(h.day.Holds):
		return h.answerView(t)
	case h.Drawn: // the diary no longer has that day
		return play.Graded(t.Views, "You")
	}
	advised := ""
	if h.day.Advised[h.Number] {
		advised = "💡 You have had advice on this hand, which your grid will show."
	}
	reply := play.Ask(t, cards.Prompt{
		Lead: fmt.Sprintf("Today's hand %d of %d:", h.Number+1, len(h.day.Advised)), Notes: chat.Lines(scoreSoFar(h.day), advised),
		Caption: "What would you hold?", Finish: "Draw",
	})
	return cards.WithPays(reply, todayGame())
}

func scoreSoFar(day playerDay) string {
	if len(day.Holds) == 0 {
		return "Five hands, from easy to subtle, and one try at each. You start with 1,000 points, and lose the value that a hold gives away. Luck plays no part."
	}
	return fmt.Sprintf("%s **%s** so far", todayGrid(day), humanize.Comma(int64(day.score())))
}

// answerView explains a hand that has been answered. The fifth comes with the result.
func (h hand) answerView(t match.Table) bot.Reply {
	day := h.day
	reply := day.play(h.Number).Graded(t.Views, "You")
	if points := day.points(h.Number); points > 0 {
		reply.Text += " That costs " + chat.Counted(points, "point") + "."
	}
	if day.play(h.Number).Held != h.Held {
		reply.Text = chat.Lines(reply.Text, "-# You had answered this hand already, and that answer stands.")
	}
	if day.done() {
		result := todayResult(day, day.perfect() && t.Records[perfectRecord] == 1)
		reply.Text, reply.Buttons = chat.Paragraphs(reply.Text, result.Text), result.Buttons
		return reply
	}
	reply.Text = chat.Lines(reply.Text, scoreSoFar(day))
	reply.Buttons = [][]bot.Button{{t.RoundButton("Next", openAction, bot.Success)}}
	return reply
}

// todayResult gives a finished day's score, above each hand's answer.
func todayResult(day playerDay, newTrophy bool) bot.Reply {
	headline := fmt.Sprintf("**You scored %s today.**", day.shared())
	if day.perfect() {
		headline = "**A perfect day: 1,000!**"
	}
	if newTrophy {
		headline = chat.Lines(headline, chat.TrophyLine("you", PerfectDay))
	}
	var review []string
	for number, hand := range day.hands {
		review = append(review, chat.Lines("**"+cards.Text(hand[:])+"**", day.play(number).Verdict(0)))
	}
	reply := chat.Card("", chat.Paragraphs(review...))
	reply.Text = chat.Lines(headline, todayGrid(day)+" · "+streakText(day), friendsText(day.friends),
		"-# New hands come "+chat.Relative(day.ends)+". Share shows no cards.")
	reply.Buttons = [][]bot.Button{{{Label: "Share", Style: bot.Primary, Action: bot.Do(shareAction, chat.Arg(day.Day))}}}
	return reply
}
