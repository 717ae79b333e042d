package hand

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A review asks about so many mistakes, in so many games, since each game takes a card.
const (
	mostQuestions   = 10
	mostReviewGames = 3
)

// A question is a mistake to be played again.
type question struct {
	mistake
	game *poker.Game
	cost float64 // in bets
	// topic is the line of the full card that the hold broke.
	topic string
}

// costliest returns the mistakes that a review asks about, with no topics yet.
func costliest(mistakes []mistake) (questions []question) {
	for _, m := range mistakes {
		if game, err := cards.GameOfSpec(m.spec); err == nil {
			questions = append(questions, question{mistake: m, game: game, cost: game.Advise(m.hand).Cost(m.held)})
		}
	}
	slices.SortStableFunc(questions, func(a, b question) int { return cmp.Compare(b.cost, a.cost) })
	var specs []string
	questions = slices.DeleteFunc(questions, func(q question) bool {
		if len(specs) < mostReviewGames && !slices.Contains(specs, q.spec) {
			specs = append(specs, q.spec)
		}
		return !slices.Contains(specs, q.spec)
	})
	return questions[:min(len(questions), mostQuestions)]
}

// A topic is the questions that broke one line.
type topic struct {
	text      string
	cost      float64
	questions []question
}

// byTopic groups questions by the line that they broke, the costliest line first.
func byTopic(ctx context.Context, questions []question) (topics []topic, err error) {
	for _, q := range questions {
		card, err := cards.Strategy(ctx, q.game, poker.Full)
		if err != nil {
			return nil, err
		}
		hold, rule := card.Play(q.hand)
		q.topic = fmt.Sprintf("%s, line %d: %v", q.game.Title(), rule+1, card.Rules()[rule])
		if !q.game.Advise(q.hand).IsBest(hold) {
			q.topic = q.game.Title() + ": exceptions to the card"
		}
		at := slices.IndexFunc(topics, func(t topic) bool { return t.text == q.topic })
		if at < 0 {
			at, topics = len(topics), append(topics, topic{text: q.topic})
		}
		topics[at].cost, topics[at].questions = topics[at].cost+q.cost, append(topics[at].questions, q)
	}
	slices.SortStableFunc(topics, func(a, b topic) int { return cmp.Compare(b.cost, a.cost) })
	return topics, nil
}

// choices returns the holds to pick from: the best, the player's own and the next best, in an order that tells nothing.
func (q question) choices() []poker.Hold {
	const most = 4
	holds := []poker.Hold{q.held}
	for _, hold := range q.game.Advise(q.hand).Ranked() {
		if len(holds) < most && hold != q.held {
			holds = append(holds, hold)
		}
	}
	slices.Sort(holds)
	return holds
}
