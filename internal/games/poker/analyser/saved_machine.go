package analyser

import (
	"context"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

const noMachine = "You have no saved machine, so advice is for Classic. Save one with `/poker machine game:9/6 jacks`, and add `pays` if its pays differ."

// saveMachine saves the machine that the options name. With none it shows the saved one, and renews it.
func (s slash) saveMachine(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	if !c.saved && !c.reading.Typed && !r.Has("game") {
		return chat.Private(noMachine), nil
	}
	// Export and forget know a person by their seat.
	if _, err := s.Casino.Position(ctx, chat.PlayerOf(r)); err != nil {
		return bot.Reply{}, err
	}
	if err := cards.SaveMachine(ctx, s.Kit, r, cards.Spec(c.game)); err != nil {
		return bot.Reply{}, err
	}
	c.saved = false
	return s.answerAbout(ctx, r, c.game, true, func() bot.Reply { return savedMachineReply(c) })
}

func savedMachineReply(c choice) bot.Reply {
	analysis := c.game.Analyse()
	chips := "Chips ride only on listed machines, so not on this one."
	if cards.IsListed(c.game) {
		chips = "For chips, name it: `/poker deal game:" + c.game.Name() + "`."
	}
	reply := chat.Card(c.game.Title(), chat.Paragraphs(
		"Advice, training, cards, pay tables, jackpots and risk use it unless you give a `game` or `pays`. "+chips, payLinesTable(c.game, analysis)))
	reply.Text = chat.Lines(fmt.Sprintf("Your machine is **%s**. Best play returns **%s**.", c.game.Title(), returnText(analysis.Return, 2)), c.smallPrint())
	reply.Embeds[0].Footer = fmt.Sprintf("Kept for %d days after you last use /poker machine", casino.NoteLife/(24*time.Hour))
	return chat.Offering(reply, cardButton(c.game), cards.TrainButton(""), cards.ShareButton("poker-share-pays", gameArg(c.game)),
		bot.Button{Label: "Forget it", Action: bot.Do("poker-unsave")})
}

func (s slash) unsaveMachine(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	if err := cards.SaveMachine(ctx, s.Kit, r, ""); err != nil {
		return bot.Reply{}, err
	}
	return chat.Updating(chat.Private(noMachine)), nil
}
