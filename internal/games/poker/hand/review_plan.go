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

// A question is a mistake to be played again. Its JSON keys are stored.
type question struct {
	Machine storedMachine `json:"game"`
	Hand    poker.Hand    `json:"hand"`
	Held    poker.Hold    `json:"held"`
	// Topic is the line of the full card that the hold broke.
	Topic string `json:"topic"`
}

func (q question) play() cards.Play {
	return cards.Play{Game: q.Machine.Game, Hand: q.Hand, Held: q.Held}
}

// costliest returns the mistakes that a review asks about, with no topics yet.
func costliest(mistakes []mistake) (questions []question) {
	for _, m := range mistakes {
		if game, err := cards.GameOfSpec(m.spec); err == nil {
			questions = append(questions, question{Machine: storedMachine{game}, Hand: m.hand, Held: m.held})
		}
	}
	slices.SortStableFunc(questions, func(a, b question) int { return cmp.Compare(b.play().Cost(), a.play().Cost()) })
	var specs []string
	questions = slices.DeleteFunc(questions, func(q question) bool {
		spec := cards.Spec(q.Machine.Game)
		if len(specs) < mostReviewGames && !slices.Contains(specs, spec) {
			specs = append(specs, spec)
		}
		return !slices.Contains(specs, spec)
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
		card, err := cards.Strategy(ctx, q.Machine.Game, poker.Full)
		if err != nil {
			return nil, err
		}
		hold, rule := card.Play(q.Hand)
		q.Topic = fmt.Sprintf("%s, line %d: %v", q.Machine.Title(), rule+1, card.Rules()[rule])
		if q.play().Holding(hold).Cost() > 0 {
			q.Topic = q.Machine.Title() + ": exceptions to the card"
		}
		at := slices.IndexFunc(topics, func(t topic) bool { return t.text == q.Topic })
		if at < 0 {
			at, topics = len(topics), append(topics, topic{text: q.Topic})
		}
		topics[at].cost, topics[at].questions = topics[at].cost+q.play().Cost(), append(topics[at].questions, q)
	}
	slices.SortStableFunc(topics, func(a, b topic) int { return cmp.Compare(b.cost, a.cost) })
	return topics, nil
}
