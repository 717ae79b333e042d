package cards

import (
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
)

// A Play is five cards of a game, and which of them are held. Every hand of video poker is shown and judged through it.
type Play struct {
	Game *poker.Game
	Hand poker.Hand
	Held poker.Hold
}

// A Prompt is what surrounds a hand whose player has yet to choose a hold.
type Prompt struct {
	// Lead comes before the cards, as "Ann has" does. Notes follow the line that says what is held.
	Lead  string
	Notes []string
	// Caption heads the picture. KeepPicture says that the message has it already.
	Caption     string
	KeepPicture bool
	// Finish is the label of the button that makes the hold final.
	Finish string
	// Action returns the action of the button that makes a move.
	Action func(verb string, cards poker.Hold) bot.Action
	// Advice offers a button for it.
	Advice bool
}

// Ask shows a hand with a button to hold each card. The buttons alone mark the holds, so one picture lasts until the draw.
func (p Play) Ask(k *chat.Views, prompt Prompt) bot.Reply {
	made := ""
	if result := p.Game.Judge(p.Hand); result.Line >= 0 {
		made = fmt.Sprintf("That is %s already, which pays %d for 1.", LineInSentence(p.Game.Lines()[result.Line]), result.Pay)
	}
	holding := "Holding nothing. Tap the cards to keep, then " + prompt.Finish + "."
	if p.Held != 0 {
		holding = "Holding **" + p.HeldText() + "**"
	}
	// Finish names no cards, so that taps which have yet to be shown still count. With no advice it comes
	// second, so that a late tap on the lone button of the view before cannot land on it.
	finish := bot.Button{Label: prompt.Finish, Style: bot.Primary, Action: prompt.Action(DrawMove, 0)}
	row := []bot.Button{{Label: "Release all", Disabled: p.Held == 0, Action: prompt.Action(ReleaseMove, poker.HoldAll)}, finish}
	if prompt.Advice {
		row = []bot.Button{finish, {Label: "Advice", Action: prompt.Action(AdviseMove, 0)}}
	}
	reply := bot.Reply{
		Text:    chat.Lines(prompt.Lead+" **"+Text(p.Hand[:])+"**", made, holding, chat.Lines(prompt.Notes...)),
		Buttons: [][]bot.Button{p.Buttons(prompt.Action), row},
	}
	if prompt.KeepPicture {
		return chat.KeepingPicture(reply, pictureName)
	}
	return Play{Game: p.Game, Hand: p.Hand}.Illustrate(k, reply, prompt.Caption)
}

// HeldText words the cards that are held.
func (p Play) HeldText() string { return Text(p.Hand.Kept(p.Held)) }

// Buttons has one for each card, which holds or releases it.
func (p Play) Buttons(action func(verb string, cards poker.Hold) bot.Action) (row []bot.Button) {
	for i, c := range p.Hand {
		button := bot.Button{Label: c.Symbol(), Action: action(HoldMove, 1<<i)}
		if p.Held.Keeps(i) {
			button = bot.Button{Label: "✓ " + c.Symbol(), Style: bot.Success, Action: action(ReleaseMove, 1<<i)}
		}
		row = append(row, button)
	}
	return row
}

// Disabled turns off a row of buttons, which stays under a finished hand so that the row below keeps its place.
func Disabled(row []bot.Button) []bot.Button {
	for i := range row {
		row[i].Disabled = true
	}
	return row
}

const pictureName = "cards.png"

// Illustrate adds the picture of the hand, with its holds marked.
func (p Play) Illustrate(k *chat.Views, reply bot.Reply, caption string) bot.Reply {
	cards := Text(p.Hand[:])
	if p.Held != 0 {
		cards += ", holding " + p.HeldText()
	}
	alt := fmt.Sprintf("The cards %s. %s.", cards, strings.TrimSuffix(caption, "?"))
	return k.Illustrate(reply, pictureName, alt, func() ([]byte, error) { return drawHand(p.Game, p.Hand, p.Held, caption) })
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
