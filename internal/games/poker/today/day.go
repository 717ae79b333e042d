package today

import (
	"bytes"
	"context"
	"encoding/json"
	"math"
	"slices"
	"time"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/games/poker/cards"
)

// A utcDay counts days from 1970.
type utcDay int64

const secondsInADay = 24 * 60 * 60

func dayOf(t time.Time) utcDay    { return utcDay(t.Unix() / secondsInADay) }
func (d utcDay) start() time.Time { return time.Unix(int64(d)*secondsInADay, 0).UTC() }
func (d utcDay) note() string     { return "poker-hands:" + d.start().Format(time.DateOnly) }

// The records of the server in which a player finishes a day, or shares it.
const (
	daysRecord    = "today-days"
	perfectRecord = "today-perfect"
	streakRecord  = "today-streak" // the longest
	sharedRecord  = "today-shared" // the latest sharedScore
)

// perfectScore loses a point for each thousandth of a bet that is given away.
const perfectScore = 1000

// A playerDay is a person's latest day, in whichever servers they play it. It is stored in a note that names them.
type playerDay struct {
	Day utcDay `json:"poker_today"`
	// Holds are the answers so far, and Marked the cards held of the hand that follows.
	Holds   []int      `json:"holds"`
	Marked  poker.Hold `json:"marked"`
	Advised [5]bool    `json:"advised"`
	// Streak counts the days finished in a row, the last of which is Finished.
	Streak   int    `json:"streak"`
	Finished utcDay `json:"finished"`

	hands []poker.Hand
	// firstPerfect says that the answer just given has made the first perfect day in this server.
	firstPerfect bool
}

func todayGame() *poker.Game { return poker.Games()[0] }

func (d playerDay) done() bool { return len(d.Holds) == len(d.hands) }

func (d playerDay) hold(hand int) poker.Hold { return poker.Hold(d.Holds[hand]) }

func (d playerDay) play(hand int) cards.Play {
	return cards.Play{Game: todayGame(), Hand: d.hands[hand], Held: d.hold(hand)}
}

func (d playerDay) cost(hand int) float64 {
	return todayGame().Advise(d.hands[hand]).Cost(d.hold(hand))
}

func (d playerDay) advised() bool { return slices.Contains(d.Advised[:], true) }

// points rounds up, so that any slip costs one.
func (d playerDay) points(hand int) int { return int(math.Ceil(perfectScore * d.cost(hand))) }

func (d playerDay) score() int {
	score := perfectScore
	for hand := range d.Holds {
		score -= d.points(hand)
	}
	return max(score, 0)
}

// answer makes the marked cards the answer to their hand. The fifth enters the day in the records.
func (d *playerDay) answer(records casino.Records) {
	if d.Holds, d.Marked = append(d.Holds, int(d.Marked)), 0; !d.done() {
		return
	}
	if d.Finished != d.Day-1 {
		d.Streak = 0
	}
	d.Streak, d.Finished = d.Streak+1, d.Day
	records[daysRecord]++
	records[streakRecord] = max(records[streakRecord], int64(d.Streak))
	if d.score() == perfectScore && !d.advised() {
		records[perfectRecord]++
		d.firstPerfect = records[perfectRecord] == 1
	}
}

// handsDealt returns a day's hands, or none if nobody has asked for them yet.
func (s slash) handsDealt(ctx context.Context, day utcDay) (hands []poker.Hand, err error) {
	text, err := s.Casino.Note(ctx, day.note())
	if err == nil && text != "" {
		err = json.Unmarshal([]byte(text), &hands)
	}
	return hands, err
}

// handsOf deals a day's hands from a fresh secret, unless some process has done so already.
func (s slash) handsOf(ctx context.Context, day utcDay) ([]poker.Hand, error) {
	if hands, err := s.handsDealt(ctx, day); err != nil || hands != nil {
		return hands, err
	}
	dealt := poker.DailyHands(s.Casino.FreeLuck())
	err := s.Casino.ChangeNote(ctx, day.note(), func(old []byte) ([]byte, error) {
		if old != nil {
			return old, nil
		}
		return json.Marshal(dealt)
	})
	if err != nil {
		return nil, err
	}
	return s.handsDealt(ctx, day)
}

// changeDay changes a player's day in one transaction, and returns it.
func (s slash) changeDay(ctx context.Context, who casino.Caller, today utcDay, change func(*playerDay, *casino.Tx) error) (day playerDay, err error) {
	hands, err := s.handsOf(ctx, today)
	if err != nil {
		return day, err
	}
	name := "poker-today:" + string(who.User)
	err = s.Casino.Change(ctx, who, 0, func(tx *casino.Tx) error {
		old, err := tx.NoteOrNil(name)
		if day = (playerDay{}); old != nil {
			err = json.Unmarshal(old, &day)
		}
		if err != nil {
			return err
		}
		if day.Day > today { // another process's clock is ahead
			return errDayOver
		}
		if day.Day < today {
			day = playerDay{Day: today, Streak: day.Streak, Finished: day.Finished}
		}
		day.hands = hands
		if err := change(&day, tx); err != nil {
			return err
		}
		data, err := json.Marshal(day)
		if err == nil && !bytes.Equal(data, old) {
			tx.SaveNote(name, data, casino.NoteLife, who.User)
		}
		return err
	})
	return day, err
}
