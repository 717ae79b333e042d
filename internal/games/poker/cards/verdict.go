package cards

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// Judgement says whether the hold was best, and if not which was.
func (p Play) Judgement() string {
	if p.Cost() == 0 {
		return "That was the best hold: " + p.Why() + "."
	}
	best := BestPlay(p.Game, p.Hand)
	return fmt.Sprintf("Better to hold **%s**: %s.", best.HeldText(), best.Why())
}

// Verdict is the judgement, with what a better hold was worth: at a stake, or for each chip bet if that is 0.
func (p Play) Verdict(stake int64) string {
	advice, better := p.Advice(), p.Judgement()+" On average that pays "
	worth := func(hold poker.Hold) string {
		return humanize.FormatFloat("#,###.##", float64(stake)*advice.Approximate(hold))
	}
	switch {
	case p.Cost() == 0:
		return p.Judgement()
	case float64(stake)*p.Cost() < 0.01:
		return better + Decimals(p.Cost()) + " more for each chip bet."
	}
	return better + worth(advice.Best()) + " chips, and yours " + worth(p.Held) + "."
}

var grades = [...]struct {
	word   string
	colour int
}{
	poker.Perfect:       {"Perfect", chat.WinColour},
	poker.VeryClose:     {"Very close", chat.HouseColour},
	poker.SmallSlip:     {"A small slip", chat.HouseColour},
	poker.Mistake:       {"A mistake", chat.LoseColour},
	poker.CostlyMistake: {"A costly mistake", chat.LoseColour},
}

// Grade marks the hold in a few words, by the value that it gave away.
func (p Play) Grade() string { return grades[p.Advice().Grade(p.Held)].word }

// Graded answers a hold that is judged and not drawn to: its grade, the verdict, and a picture of the best hold
// under what there is to learn. Who is the subject of its first sentence.
func (p Play) Graded(k *chat.Views, who string) bot.Reply {
	best, lesson := p, p.mainEdge()
	if p.Cost() > 0 {
		best = BestPlay(p.Game, p.Hand)
	} else if _, worse := rivals(p.Advice()); len(worse) > 0 {
		lesson = "Next best: " + p.Holding(worse[0]).CostLine(0)
	}
	reply := chat.Headed(
		chat.Lines(fmt.Sprintf("**%s.** %s held %s from %s.", p.Grade(), who, p.HeldText(), p.HandText()), p.Verdict(0)),
		chat.Paragraphs(lesson, PenaltyText(p.Game, p.Hand, Text)))
	return chat.Coloured(best.Illustrate(k, reply, "Best: "+best.Why()), grades[p.Advice().Grade(p.Held)].colour)
}
