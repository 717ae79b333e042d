package hand

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
)

// A review is a player's costliest mistakes, by the line that they broke.
type review []topic

func (v review) questions() (all []question) {
	for _, t := range v {
		all = append(all, t.questions...)
	}
	return all
}

// reviewOf works out a player's review. Cards that it must derive wait their turn in the job pool.
func (s slash) reviewOf(ctx context.Context, r *bot.Request) (v review, _ error) {
	var mistakes []mistake
	err := s.Casino.Look(ctx, chat.PlayerOf(r), 0, func(tx *casino.Tx) error {
		mistakes = mistakesOf(tx.Me.Records)
		return nil
	})
	if err != nil {
		return nil, err
	}
	questions := costliest(mistakes)
	group := func(ctx context.Context) (err error) {
		v, err = byTopic(ctx, questions)
		return err
	}
	needsCard := func(q question) bool {
		_, cached := cards.CachedStrategy(q.Machine.Game, poker.Full)
		return !cached
	}
	if !slices.ContainsFunc(questions, needsCard) {
		err = group(ctx)
		return v, err
	}
	if s.Heavy(ctx, string(r.User.ID), mostReviewGames*cards.StrategyCost, group) != nil {
		return nil, bot.Refuse("I have too much other work to prepare your review. Try again in a minute.")
	}
	return v, nil
}

// withReview answers a request from the player's own review, if they have one.
func (s slash) withReview(answer func(context.Context, *bot.Request, review) (bot.Reply, error)) bot.Handler {
	return func(ctx context.Context, r *bot.Request) (bot.Reply, error) {
		v, err := s.reviewOf(ctx, r)
		switch {
		case err != nil:
			return bot.Reply{}, err
		case v == nil:
			return chat.Offering(chat.Private("You have no mistakes to review here. Hands that you hold wrongly, for chips or in training, are kept for it."), cards.TrainButton("")), nil
		}
		return answer(ctx, r, v)
	}
}

// summary lists the lines that were broken. whose begins it.
func (v review) summary(whose string) bot.Reply {
	var lines []string
	var cost float64
	for _, t := range v {
		cost += t.cost
		lines = append(lines, fmt.Sprintf("**%s**\n%s, costing %s", t.text, chat.Counted(len(t.questions), "mistake"), cards.Decimals(t.cost)))
	}
	reply := chat.Headed(fmt.Sprintf("%s costliest recent poker mistakes: **%s**, which gave away **%s** bets.",
		whose, chat.Counted(len(v.questions()), "hand"), cards.Decimals(cost)), chat.Paragraphs(lines...))
	reply.Embeds[0].Footer = "Grouped by the line of the full strategy card that applied"
	return reply
}

func showReview(_ context.Context, _ *bot.Request, v review) (bot.Reply, error) {
	reply := v.summary("Your")
	reply.Private = true
	return chat.Offering(reply, bot.Button{Label: "Start the quiz", Action: bot.Do("poker-quiz")}, cards.ShareButton("poker-share-review")), nil
}

func shareReview(_ context.Context, r *bot.Request, v review) (bot.Reply, error) {
	return v.summary(chat.NameOf(r.User.Name) + "'s"), nil
}

func (s slash) startQuiz(ctx context.Context, r *bot.Request, v review) (bot.Reply, error) {
	options, err := json.Marshal(v.questions())
	if err != nil {
		return bot.Reply{}, err
	}
	return host.In(s.Kit).Open(ctx, r, quizGame, match.Opening{Options: string(options), Private: true})
}
