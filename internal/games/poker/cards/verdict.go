package cards

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// Verdict says whether the hold was best, and if not what the best was worth: at a stake, or for each chip bet if that is 0.
func (p Play) Verdict(stake int64) string {
	advice, best := p.Game.Advise(p.Hand), p.best()
	why, _ := p.Game.Describe(p.Hand, best.Held)
	if best.Held == p.Held {
		return "That was the best hold: " + why + "."
	}
	better := fmt.Sprintf("Better to hold **%s**: %s. On average that pays ", best.HeldText(), why)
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

// grade marks the hold by the value that it gave away.
func (p Play) grade() (word string, colour int) {
	switch cost := p.Game.Advise(p.Hand).Cost(p.Held); {
	case cost == 0:
		return "Perfect", chat.WinColour
	case cost < 0.01:
		return "Very close", chat.HouseColour
	case cost < 0.05:
		return "A small slip", chat.HouseColour
	case cost < 0.25:
		return "A mistake", chat.LoseColour
	}
	return "A costly mistake", chat.LoseColour
}

// Graded answers a hold that is judged and not drawn to: its grade, the verdict, and a picture of the best hold
// under what there is to learn. Who is the subject of its first sentence.
func (p Play) Graded(k *chat.Views, who string) bot.Reply {
	advice, best := p.Game.Advise(p.Hand), p.best()
	lesson := mainEdge(p.Game, p.Hand, p.Held)
	if _, worse := rivals(advice); best.Held == p.Held && len(worse) > 0 {
		lesson = "Next best: " + HoldLine(p.Game, p.Hand, advice, worse[0], 0)
	}
	word, colour := p.grade()
	reply := chat.Headed(
		chat.Lines(fmt.Sprintf("**%s.** %s held %s from %s.", word, who, p.HeldText(), Text(p.Hand[:])), p.Verdict(0)),
		chat.Paragraphs(lesson, PenaltyText(p.Game, p.Hand, Text)))
	why, _ := p.Game.Describe(p.Hand, best.Held)
	return chat.Coloured(best.Illustrate(k, reply, "Best: "+why), colour)
}
