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
	best := p.best()
	why, _ := p.Game.Describe(p.Hand, best.Held)
	if best.Held == p.Held {
		return "That was the best hold: " + why + "."
	}
	return fmt.Sprintf("Better to hold **%s**: %s.", best.HeldText(), why)
}

// Verdict is the judgement, with what a better hold was worth: at a stake, or for each chip bet if that is 0.
func (p Play) Verdict(stake int64) string {
	advice, best := p.Game.Advise(p.Hand), p.best()
	if best.Held == p.Held {
		return p.Judgement()
	}
	better := p.Judgement() + " On average that pays "
	if float64(stake)*advice.Cost(p.Held) < 0.01 {
		return better + Decimals(advice.Cost(p.Held)) + " more for each chip bet."
	}
	worth := func(hold poker.Hold) string {
		return humanize.FormatFloat("#,###.##", float64(stake)*Float(advice.Value(hold)))
	}
	return better + worth(best.Held) + " chips, and yours " + worth(p.Held) + "."
}

// best returns the play itself if no hold is better, and otherwise the best.
func (p Play) best() Play {
	if advice := p.Game.Advise(p.Hand); !advice.IsBest(p.Held) {
		p.Held = advice.Best()
	}
	return p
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
func (p Play) Grade() string { return grades[p.Game.Advise(p.Hand).Grade(p.Held)].word }

// Graded answers a hold that is judged and not drawn to: its grade, the verdict, and a picture of the best hold
// under what there is to learn. Who is the subject of its first sentence.
func (p Play) Graded(k *chat.Views, who string) bot.Reply {
	advice, best := p.Game.Advise(p.Hand), p.best()
	lesson := mainEdge(p.Game, p.Hand, p.Held)
	if _, worse := rivals(advice); best.Held == p.Held && len(worse) > 0 {
		lesson = "Next best: " + HoldLine(p.Game, p.Hand, advice, worse[0], 0)
	}
	reply := chat.Headed(
		chat.Lines(fmt.Sprintf("**%s.** %s held %s from %s.", p.Grade(), who, p.HeldText(), Text(p.Hand[:])), p.Verdict(0)),
		chat.Paragraphs(lesson, PenaltyText(p.Game, p.Hand, Text)))
	why, _ := p.Game.Describe(p.Hand, best.Held)
	return chat.Coloured(best.Illustrate(k, reply, "Best: "+why), grades[advice.Grade(p.Held)].colour)
}
