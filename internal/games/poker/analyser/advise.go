package analyser

import (
	"cmp"
	"context"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// echoHand shows the cards read so far, and what is wrong or missing.
func echoHand(_ context.Context, r *bot.Request, typed string) []bot.Choice {
	game := poker.Games()[0]
	if readings, err := poker.ReadMachine(r.String("game"), r.String("pays"), 0); err == nil {
		game = readings[0].Game
	}
	typed = cmp.Or(withoutRemark(typed), "As Qd Jh 7c 3s")
	read, err := game.ParseHand(typed)
	if err == nil {
		return []bot.Choice{{Name: cards.Text(read), Value: poker.Hand(read).String()}}
	}
	echo := cards.Text(read)
	if _, same := game.ParseHand(echo); same == nil || same.Error() != err.Error() {
		echo = typed
	}
	return []bot.Choice{{Name: echo + " … " + err.Error(), Value: typed}}
}

// withoutRemark drops what echoHand adds to a name, which a client may send as the value.
func withoutRemark(typed string) string {
	read, _, _ := strings.Cut(typed, " … ")
	return strings.TrimSpace(read)
}

func (s slash) adviseTypedHand(ctx context.Context, r *bot.Request, c choice) (bot.Reply, error) {
	read, err := c.game.ParseHand(withoutRemark(r.String("hand")))
	if err != nil {
		return bot.Reply{}, cards.Refusal(err)
	}
	var bet float64
	if r.Has("bet") {
		amount, err := readMoney("bet", r.String("bet"))
		if err != nil {
			return bot.Reply{}, cards.Refusal(err)
		}
		bet = cards.Float(amount)
	}
	hand := poker.Hand(read)
	var mark string
	for _, noteAdvice := range s.watchers {
		said, err := noteAdvice(ctx, s.Kit, r, hand)
		if err != nil {
			return bot.Reply{}, err
		}
		mark = chat.Lines(mark, said)
	}
	offers := s.offers(ctx, r, c.game)
	return s.answerAbout(ctx, r, c.game, mark != "", func() bot.Reply {
		reply := cards.AdviceReply(s.Views, c.game, hand, bet)
		reply.Text = chat.Lines(reply.Text, c.smallPrint())
		if mark != "" {
			reply.Embeds[0].Footer = mark
			return reply
		}
		return chat.Offering(reply, offers...)
	})
}

// offers lead from talk of a game to learning and playing it. The house deals only listed games.
func (s slash) offers(ctx context.Context, r *bot.Request, game *poker.Game) []bot.Button {
	if !cards.IsListed(game) {
		return []bot.Button{cardButton(game)}
	}
	row := []bot.Button{cards.TrainButton(game.Name()), cardButton(game)}
	if len(s.BetButtonsFor(ctx, r, cards.BetGame)) > 0 {
		row = append(row, cards.BetButton(game.Name()))
	}
	return row
}

// A Watcher is told of each hand that a player asks advice on. If they are playing that hand, it marks them as
// advised and returns what to tell them; otherwise it returns "".
type Watcher func(context.Context, *chat.Kit, *bot.Request, poker.Hand) (string, error)
