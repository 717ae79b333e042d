package poker

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
)

// gradeReply marks a training hand by the value that its hold gave away.
func gradeReply(h shownHand) bot.Reply {
	advice := h.Game.Advise(h.Dealt)
	cost, shown := advice.Cost(h.Held), advice.Best()
	grade, colour := "A costly mistake", chat.LoseColour
	switch {
	case advice.IsBest(h.Held):
		grade, colour, shown = "Perfect", chat.WinColour, h.Held
	case cost < 0.01:
		grade, colour = "Very close", chat.HouseColour
	case cost < 0.05:
		grade, colour = "A small slip", chat.HouseColour
	case cost < 0.25:
		grade = "A mistake"
	}
	lesson := mainEdge(h.Game, h.Dealt, advice, h.Held)
	if _, worse := rivals(advice); advice.IsBest(h.Held) && len(worse) > 0 {
		lesson = "Next best: " + holdLine(h.Game, h.Dealt, advice, worse[0], 0)
	}
	reply := chat.Headed(
		chat.Lines(fmt.Sprintf("**%s.** %s held %s from %s.", grade, chat.NameOf(h.Player.Name), cardsText(h.Dealt.Kept(h.Held)), cardsText(h.Dealt[:])),
			holdReview(h), handTitle(h)),
		chat.Paragraphs(lesson, penaltyText(h.Game, h.Dealt, cardsText), accuracyText(h)))
	reply.Embeds[0].Colour = colour
	// Check and Advice stay, disabled, so that a second tap on either does not skip the grade.
	round := chat.Arg(h.Round)
	reply.Buttons = [][]bot.Button{h.cardButtons(h.Dealt), {
		{Label: "Check", Action: bot.Do("poker-draw", round), Disabled: true},
		{Label: "Advice", Action: bot.Do("poker-advice", round), Disabled: true},
		{Label: "Next hand", Style: bot.Primary, Action: bot.Do("poker-again", round)},
	}}
	why, _ := h.Game.Describe(h.Dealt, shown)
	return withCards(h.Kit, reply, h.Game, h.Dealt, shown, "Best: "+why)
}

func accuracyText(h shownHand) string {
	var text []string
	if !isListed(h.Game) {
		text = append(text, "Only listed machines count toward your accuracy.")
	} else if h.Advised {
		text = append(text, "You had advice, so this hand does not count, except as a miss on `/leaderboard`.")
	}
	a := accuracyOf(h.Records)
	if a.Hands > 0 {
		text = append(text,
			fmt.Sprintf("Accuracy **%s**: %s of %s.", chat.Percent(float64(a.Right)/float64(a.Hands)), humanize.Comma(int64(a.Right)), chat.Counted(a.Hands, "hand")))
	}
	if a.Lost > 0 {
		text = append(text, fmt.Sprintf("Mistakes cost you %s for each chip bet, on average.", decimals(a.Lost/float64(a.Hands))))
	}
	if a.Weakest != "" {
		text = append(text, fmt.Sprintf("You miss %s most, so expect more of them.", a.Weakest))
	}
	if len(mistakesOf(h.Records)) >= 3 {
		text = append(text, "-# `/poker review` goes over your mistakes.")
	}
	if a.Hands < rankedHands && h.Guild != "" {
		text = append(text, fmt.Sprintf("-# %s to go for a place on `/leaderboard`", chat.Counted(rankedHands-a.Hands, "hand")))
	}
	return chat.Lines(text...)
}
