package today

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
)

// datesAtOnce is the most dates that servers can be on at one moment, from UTC-12 to UTC+14.
const datesAtOnce = 3

// liveDates returns the dates that some server may be on.
func liveDates(now time.Time) (dates []casino.Day) {
	for d := casino.DayOn(now.UTC().Add(-12 * time.Hour)); d <= casino.DayOn(now.UTC().Add(14*time.Hour)); d++ {
		dates = append(dates, d)
	}
	return dates
}

// handsNote names a date's hands, and dealtNote when they were dealt.
func handsNote(d casino.Day) string { return "poker-hands:" + d.Date().Format(time.DateOnly) }
func dealtNote(d casino.Day) string { return handsNote(d) + ":dealt" }

// handsDealt returns a day's hands, or none if nobody has asked for them yet.
func (s slash) handsDealt(ctx context.Context, day casino.Day) (hands []poker.Hand, err error) {
	text, err := s.Casino.Note(ctx, handsNote(day))
	if err == nil && text != "" {
		err = json.Unmarshal([]byte(text), &hands)
	}
	return hands, err
}

// handsOf deals a day's hands from a fresh secret, unless some process has done so already.
func (s slash) handsOf(ctx context.Context, day casino.Day) ([]poker.Hand, error) {
	if hands, err := s.handsDealt(ctx, day); err != nil || hands != nil {
		return hands, err
	}
	if err := s.Casino.SaveNote(ctx, dealtNote(day), s.Casino.Now().UTC().Format(time.RFC3339)); err != nil {
		return nil, err
	}
	dealt := poker.DailyHands(s.Casino.FreeLuck())
	err := s.Casino.ChangeNote(ctx, handsNote(day), func(old []byte) ([]byte, error) {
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

// mayHaveSeen reports whether the player could have played a date, here or in a server that is ahead, and then been forgotten.
func mayHaveSeen(tx *casino.Tx, day casino.Day) (bool, error) {
	lockedUntil := tx.Me.Player.LeanUntil
	if tx.ForgottenToday() || lockedUntil == 0 {
		return tx.ForgottenToday(), nil
	}
	dealt, err := tx.NoteText(dealtNote(day))
	return dealt != "" && dealt < lockedUntil.Time().Format(time.RFC3339), err
}

// A diary is a person's latest days. It is stored in a note that names them.
type diary struct {
	playerDay
	// Earlier are those that a server to the west may still be on, and one more for its streak, oldest first.
	Earlier []playerDay `json:"earlier,omitempty"`
}

// change applies a change to one date, and carries its streak into any later ones.
func (d *diary) change(date casino.Day, change func(*playerDay) error) error {
	if date <= d.Day-datesAtOnce {
		return errDayOver
	}
	days := d.Earlier
	if d.Day != 0 {
		days = append(days, d.playerDay)
	}
	at, found := slices.BinarySearchFunc(days, date, func(day playerDay, date casino.Day) int { return cmp.Compare(day.Day, date) })
	if !found {
		days = slices.Insert(days, at, playerDay{Day: date})
	}
	if !found && at > 0 {
		days[at].Streak, days[at].Finished = days[at-1].Streak, days[at-1].Finished
	}
	if err := change(&days[at]); err != nil {
		return err
	}
	for i := at + 1; i < len(days) && days[at].done(); i++ {
		days[i].Streak, days[i].Finished = days[i-1].Streak, days[i-1].Finished
		if days[i].done() {
			days[i].extendStreak()
		}
	}
	latest := len(days) - 1
	d.playerDay, d.Earlier = days[latest], days[max(0, latest-datesAtOnce):latest]
	return nil
}

// changeDay changes a player's day in one transaction, and returns it.
func (s slash) changeDay(ctx context.Context, who casino.Caller, date casino.Day, hands []poker.Hand, change func(*playerDay, *casino.Tx) error) (changed playerDay, _ error) {
	name := "poker-today:" + string(who.User)
	err := s.Casino.Change(ctx, who, 0, func(tx *casino.Tx) error {
		var days diary
		old, err := tx.NoteOrNil(name)
		if old != nil {
			err = json.Unmarshal(old, &days)
		}
		if err != nil {
			return err
		}
		err = days.change(date, func(day *playerDay) error {
			day.hands = hands
			err := change(day, tx)
			changed = *day
			return err
		})
		if err != nil {
			return err
		}
		data, err := json.Marshal(days)
		if err == nil && !bytes.Equal(data, old) {
			tx.SaveNote(name, data, casino.NoteLife, who.User)
		}
		return err
	})
	return changed, err
}
