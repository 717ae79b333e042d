package hand

import (
	"context"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A review stores nothing. Its buttons name a mistake by its serial number, and the rest is worked out again.
type review struct {
	topics    []topic
	questions []question // topic by topic
}

// withReview answers from the player's own mistakes. It works in the job pool, since it may have cards to derive.
func (s slash) withReview(ctx context.Context, r *bot.Request, private bool, answer func(review) (bot.Reply, error)) (bot.Reply, error) {
	var mistakes []mistake
	err := s.Casino.Look(ctx, chat.PlayerOf(r), 0, func(tx *casino.Tx) error {
		mistakes = mistakesOf(tx.Me.Records)
		return nil
	})
	if err != nil {
		return bot.Reply{}, err
	}
	if len(mistakes) == 0 {
		return chat.Offering(chat.Private("You have no mistakes to review here. Hands that you hold wrongly, for chips or in training, are kept for it."), cards.TrainButton("")), nil
	}
	return s.RunJob(ctx, r, chat.Job{Title: "Poker review", Private: private, Run: func(ctx context.Context, _ int, _ func(float64)) (bot.Reply, error) {
		topics, err := byTopic(ctx, costliest(mistakes))
		if err != nil {
			return bot.Reply{}, err
		}
		v := review{topics: topics}
		for _, t := range topics {
			v.questions = append(v.questions, t.questions...)
		}
		return answer(v)
	}})
}

// summary lists the lines that were broken. whose begins it.
func (v review) summary(whose string) bot.Reply {
	var lines []string
	var cost float64
	for _, t := range v.topics {
		cost += t.cost
		lines = append(lines, fmt.Sprintf("**%s**\n%s, costing %s", t.text, chat.Counted(len(t.questions), "mistake"), cards.Decimals(t.cost)))
	}
	reply := chat.Headed(fmt.Sprintf("%s costliest recent poker mistakes: **%s**, which gave away **%s** bets.",
		whose, chat.Counted(len(v.questions), "hand"), cards.Decimals(cost)), chat.Paragraphs(lines...))
	reply.Embeds[0].Footer = "Grouped by the line of the full strategy card that applied"
	return reply
}

func (s slash) review(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return s.withReview(ctx, r, true, func(v review) (bot.Reply, error) {
		return chat.Offering(v.summary("Your"), v.askButton("Start the quiz", 0), cards.ShareButton("poker-share-review")), nil
	})
}

func (s slash) shareReview(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return s.withReview(ctx, r, false, func(v review) (bot.Reply, error) { return v.summary(chat.NameOf(r.User.Name) + "'s"), nil })
}

func (v review) askButton(label string, at int) bot.Button {
	return bot.Button{Label: label, Style: bot.Primary, Action: bot.Do("poker-review", chat.Arg(v.questions[at].serial))}
}

// withQuestion answers a button whose first argument is a mistake, in place of its message.
func (s slash) withQuestion(ctx context.Context, r *bot.Request, answer func(v review, at int) bot.Reply) (bot.Reply, error) {
	reply, err := s.withReview(ctx, r, true, func(v review) (bot.Reply, error) {
		at := slices.IndexFunc(v.questions, func(q question) bool { return q.serial == chat.NumberArg(r, 0) })
		if at < 0 {
			return bot.Reply{}, bot.Refuse("You have played since this review began. `/poker review` starts a new one.")
		}
		return answer(v, at), nil
	})
	return chat.Updating(reply), err
}

// choiceButtons stay, disabled, under the answer, so that a second tap does not skip it.
func (q question) choiceButtons(answered bool) (row []bot.Button) {
	for _, hold := range q.choices() {
		row = append(row, bot.Button{
			Label: cards.Capital(cards.Text(q.hand.Kept(hold))), Disabled: answered, Action: bot.Do("poker-answer", chat.Arg(q.serial), chat.Arg(int(hold))),
		})
	}
	return row
}

func (s slash) askReview(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	return s.withQuestion(ctx, r, func(v review, at int) bot.Reply {
		q := v.questions[at]
		reply := bot.Reply{
			Text:    fmt.Sprintf("What would you hold from **%s**?\n-# Review %d of %d · %s", cards.Text(q.hand[:]), at+1, len(v.questions), q.game.Title()),
			Buttons: [][]bot.Button{q.choiceButtons(false)},
		}
		return cards.Play{Game: q.game, Hand: q.hand}.Illustrate(s.Views, reply, "What would you hold?")
	})
}

func (s slash) answerReview(ctx context.Context, r *bot.Request) (bot.Reply, error) {
	hold := poker.Hold(chat.NumberArg(r, 1)) & poker.HoldAll
	return s.withQuestion(ctx, r, func(v review, at int) bot.Reply {
		q := v.questions[at]
		reply := cards.Play{Game: q.game, Hand: q.hand, Held: hold}.Graded(s.Views, "You")
		lastTime := "Last time: " + cards.HoldLine(q.game, q.hand, q.game.Advise(q.hand), q.held, 0)
		reply.Embeds[0].Text = chat.Paragraphs("**"+q.topic+"**", reply.Embeds[0].Text, lastTime)
		next := cards.TrainButton("")
		if cards.IsListed(q.game) {
			next = cards.TrainButton(q.game.Name())
		}
		if at+1 < len(v.questions) {
			next = v.askButton("Next", at+1)
		} else {
			reply.Text += "\nThat was the last. Training brings these hands back until you hold them rightly."
		}
		reply.Buttons = [][]bot.Button{q.choiceButtons(true), {next}}
		return reply
	})
}
