package hand

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// gradeView marks a training hand by the value that its hold gave away.
func (h handState) gradeView(t match.Table) bot.Reply {
	reply := h.play().Graded(t.Views, t.NameAt(0))
	reply.Text = chat.Lines(reply.Text, h.title(t))
	reply.Embeds[0].Text = chat.Paragraphs(reply.Embeds[0].Text, h.accuracyText(t))
	// Check and Advice stay, disabled, so that a second tap on either does not skip the grade.
	spent := cards.DisabledIf(true, t.Button("Check", cards.DrawMove), adviceButton(t))
	reply.Buttons = [][]bot.Button{cards.DisabledIf(true, h.play().Buttons(t)...), append(spent, t.AgainButton("Next hand", ""))}
	return reply
}

func (h handState) accuracyText(t match.Table) string {
	var text []string
	if !cards.IsListed(h.Machine.Game) {
		text = append(text, "Only listed machines count toward your accuracy.")
	} else if h.Advised {
		text = append(text, "You had advice, so this hand does not count, except as a miss on `/leaderboard`.")
	}
	a := accuracyOf(t.Records)
	if a.Hands > 0 {
		text = append(text,
			fmt.Sprintf("Accuracy **%s**: %s of %s.", chat.Percent(float64(a.Right)/float64(a.Hands)), humanize.Comma(int64(a.Right)), chat.Counted(a.Hands, "hand")))
	}
	if a.Lost > 0 {
		text = append(text, fmt.Sprintf("Mistakes cost you %s for each chip bet, on average.", cards.Decimals(a.Lost/float64(a.Hands))))
	}
	if a.Weakest != "" {
		text = append(text, fmt.Sprintf("You miss %s most, so expect more of them.", a.Weakest))
	}
	if len(mistakesOf(t.Records)) >= 3 {
		text = append(text, "-# `/poker review` goes over your mistakes.")
	}
	if a.Hands < rankedHands && t.Guild != "" {
		text = append(text, fmt.Sprintf("-# %s to go for a place on `/leaderboard`", chat.Counted(rankedHands-a.Hands, "hand")))
	}
	return chat.Lines(text...)
}
