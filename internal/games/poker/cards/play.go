// Package cards is what the poker games share: the pictures and words for cards, the view of a hand, the verdict
// on a hold, and the ways to name a machine. It is the one folder of games that another may import.
package cards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// A Play is five cards of a game, and which of them are held. Every hand of video poker is shown and judged through it.
type Play struct {
	Game *poker.Game
	Hand poker.Hand
	Held poker.Hold
}

// BestPlay returns a hand with its best hold.
func BestPlay(game *poker.Game, hand poker.Hand) Play {
	return Play{game, hand, game.Advise(hand).Best()}
}

// Holding returns the same hand with another hold.
func (p Play) Holding(hold poker.Hold) Play { return Play{p.Game, p.Hand, hold} }

// Advice values every hold of the hand.
func (p Play) Advice() *poker.Advice { return p.Game.Advise(p.Hand) }

// Cost is how much less the hold is worth than the best, for each chip bet.
func (p Play) Cost() float64 { return p.Advice().Cost(p.Held) }

// HandText words the five cards.
func (p Play) HandText() string { return Text(p.Hand[:]) }

// HeldText words the cards that are held.
func (p Play) HeldText() string { return Text(p.Hand.Kept(p.Held)) }

// Why says what sort of hold it is: "four to a flush".
func (p Play) Why() string {
	why, _ := p.Game.Describe(p.Hand, p.Held)
	return why
}

// A Prompt is what surrounds a hand whose player has yet to choose a hold.
type Prompt struct {
	// Lead comes before the cards, as "Ann has" does. Notes follow the line that says what is held.
	Lead, Notes string
	// Caption heads the picture, and Finish is the label of the button that makes the hold final.
	Caption, Finish string
	// Advice, if set, is offered beside that.
	Advice *bot.Button
}

// Ask shows a hand with a button to hold each card. The buttons alone mark the holds, so one picture lasts until the draw.
func (p Play) Ask(t match.Table, prompt Prompt) bot.Reply {
	made := ""
	if result := p.Game.Judge(p.Hand); result.Line >= 0 {
		made = fmt.Sprintf("That is %s already, which pays %d for 1.", lineInSentence(p.Game.Lines()[result.Line]), result.Pay)
	}
	holding := "Holding nothing. Tap the cards to keep, then " + prompt.Finish + "."
	if p.Held != 0 {
		holding = "Holding **" + p.HeldText() + "**"
	}
	// Finish names no cards, so that taps which have yet to be shown still count. With no advice it comes
	// second, so that a late tap on the lone button of the view before cannot land on it.
	finish, release := t.SubmitButton(prompt.Finish, Move(DrawMove, 0)), t.Button("Release all", Move(ReleaseMove, poker.HoldAll))
	release.Disabled = p.Held == 0
	row := []bot.Button{release, finish}
	if prompt.Advice != nil {
		row = []bot.Button{finish, *prompt.Advice}
	}
	reply := bot.Reply{Text: chat.Lines(prompt.Lead+" **"+p.HandText()+"**", made, holding, prompt.Notes), Buttons: [][]bot.Button{p.Buttons(t), row}}
	if t.KeepPicture {
		return chat.KeepingPicture(reply, pictureName)
	}
	return p.Holding(0).Illustrate(t.Views, reply, prompt.Caption)
}

// Buttons has one for each card, which holds or releases it.
func (p Play) Buttons(t match.Table) (row []bot.Button) {
	for i, c := range p.Hand {
		button := t.Button(c.Symbol(), Move(HoldMove, 1<<i))
		if p.Held.Keeps(i) {
			button = Styled(t.Button("✓ "+c.Symbol(), Move(ReleaseMove, 1<<i)), bot.Success)
		}
		row = append(row, button)
	}
	return row
}

// Styled returns a button in a style.
func Styled(b bot.Button, style bot.ButtonStyle) bot.Button {
	b.Style = style
	return b
}

// DisabledIf may turn off some buttons. A row that stays under a finished hand keeps the row below in its place.
func DisabledIf(off bool, row ...bot.Button) []bot.Button {
	for i := range row {
		row[i].Disabled = row[i].Disabled || off
	}
	return row
}

const pictureName = "cards.png"

// Illustrate adds the picture of the hand, with its holds marked.
func (p Play) Illustrate(k *chat.Views, reply bot.Reply, caption string) bot.Reply {
	cards := p.HandText()
	if p.Held != 0 {
		cards += ", holding " + p.HeldText()
	}
	alt := fmt.Sprintf("The cards %s. %s.", cards, strings.TrimSuffix(caption, "?"))
	return k.Illustrate(reply, pictureName, alt, func() ([]byte, error) { return p.draw("HELD", caption) })
}

// WithPays puts a game's pay table, lowest first, at the foot of a reply's first embed.
func WithPays(reply bot.Reply, game *poker.Game) bot.Reply {
	var pays []string
	for _, line := range slices.Backward(game.Lines()) {
		pays = append(pays, fmt.Sprintf("%s %d", InSentence(line.Name), line.Pay))
	}
	if len(reply.Embeds) == 0 {
		reply.Embeds = []bot.Embed{{Colour: chat.HouseColour}}
	}
	reply.Embeds[0].Footer = game.Title() + " pays: " + strings.Join(pays, " · ")
	return reply
}
