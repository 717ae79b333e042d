package hand

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/games/poker/cards"
	"github.com/saloon/saloon/internal/match"
)

// A quiz asks a review's questions in turn, as it is stored.
type quiz struct {
	Questions []question `json:"questions"`
	At        int        `json:"at"`
	// Answer is set while the question's verdict is shown.
	Answer *poker.Hold `json:"answer,omitempty"`
}

// quizGame is opened with its questions, as JSON.
var quizGame = &match.Game[quiz]{
	About: match.About{Name: "poker-review", Title: "Poker review", Command: "/poker review", Seats: match.Seats{Max: 1}},
	Start: func(setup match.Setup, _ casino.Source) (q quiz, err error) {
		err = json.Unmarshal([]byte(cmp.Or(setup.Options, "[]")), &q.Questions)
		return q, err
	},
	Move:   quiz.move,
	Status: quiz.status,
	View:   quiz.view,
}

// nextMove leaves a verdict for the next question. An answer is a [cards.DrawMove].
const nextMove = "next"

func (quiz) Series() match.Series { return match.Series{Noun: "quiz"} }

func (q quiz) status() match.Status {
	step := 2 * q.At
	if q.Answer != nil {
		step++
	}
	return cards.StatusAlone(step, step >= 2*len(q.Questions)-1)
}

func (q quiz) move(_ int, move string) (quiz, error) {
	m, _ := cards.ParseMove(move)
	switch {
	case q.Answer == nil && m.Draw:
		q.Answer = &m.Keep
	case q.Answer != nil && move == nextMove:
		q.At, q.Answer = q.At+1, nil
	default:
		return q, cards.ErrOldButton
	}
	return q, nil
}

func (q quiz) view(t match.Table) bot.Reply {
	if len(q.Questions) == 0 {
		return bot.Reply{Text: "There are no mistakes to review."}
	}
	asked := q.Questions[q.At]
	play := asked.play().Holding(0)
	var choices []bot.Button
	for _, hold := range asked.choices() {
		choices = append(choices, t.Button(cards.Capital(play.Holding(hold).HeldText()), cards.Move(cards.DrawMove, hold)))
	}
	if q.Answer == nil {
		text := fmt.Sprintf("What would you hold from **%s**?\n-# Review %d of %d · %s", play.HandText(), q.At+1, len(q.Questions), play.Game.Title())
		return play.Illustrate(t.Views, bot.Reply{Text: text, Buttons: [][]bot.Button{choices}}, "What would you hold?")
	}
	reply := play.Holding(*q.Answer).Graded(t.Views, "You")
	reply.Embeds[0].Text = chat.Paragraphs("**"+asked.Topic+"**", reply.Embeds[0].Text, "Last time: "+asked.play().CostLine(0))
	next := t.Button("Next", nextMove)
	if t.Phase == match.Over {
		reply.Text += "\nThat was the last. Training brings these hands back until you hold them rightly."
		next = cards.TrainButton("")
		if cards.IsListed(play.Game) {
			next = cards.TrainButton(play.Game.Name())
		}
	}
	// The choices stay, disabled, so that a second tap does not skip the verdict.
	reply.Buttons = [][]bot.Button{cards.DisabledIf(true, choices...), {cards.Styled(next, bot.Success)}}
	return reply
}

// choices returns the holds to pick from: the best, the player's own and the next best, in an order that tells nothing.
func (q question) choices() []poker.Hold {
	const most = 4
	holds := []poker.Hold{q.Held}
	for _, hold := range q.Machine.Advise(q.Hand).Ranked() {
		if len(holds) < most && hold != q.Held {
			holds = append(holds, hold)
		}
	}
	slices.Sort(holds)
	return holds
}
