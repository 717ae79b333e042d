package today

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/poker"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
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

// parseHands reads the note of a day's hands. There are none until somebody has asked for them.
func parseHands(note string, err error) (hands []poker.Hand, _ error) {
	if err == nil && note != "" {
		err = json.Unmarshal([]byte(note), &hands)
	}
	return hands, err
}

// deal deals a day's hands from a fresh secret, unless some process has done so already.
func (s slash) deal(ctx context.Context, day casino.Day) ([]poker.Hand, error) {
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
	return parseHands(s.Casino.Note(ctx, handsNote(day)))
}

// checkUnseen refuses a player who could have played a day, here or in a server that is ahead, and then been forgotten.
func checkUnseen(tx *casino.Tx, day playerDay) error {
	seen := tx.ForgottenToday()
	if lockedUntil := tx.Me.Player.NoStakeUntil; !seen && lockedUntil != 0 {
		dealt, err := tx.Note(dealtNote(day.Day))
		if err != nil {
			return err
		}
		seen = dealt != "" && dealt < lockedUntil.Time().Format(time.RFC3339)
	}
	if seen {
		return bot.Refuse("You were forgotten lately, so I cannot tell whether you have seen these hands. New ones come " + chat.Relative(day.ends) + ".")
	}
	return nil
}

// A diary is a person's latest days. It is stored in a note that names them.
type diary struct {
	playerDay
	// Earlier are those that a server to the west may still be on, and one more for its streak, oldest first.
	Earlier []playerDay `json:"earlier,omitempty"`
}

// change applies a change to one date, and carries its streak into any later ones.
func (d *diary) change(date casino.Day, change func(*playerDay)) {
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
	change(&days[at])
	for i := at + 1; i < len(days) && days[at].done(); i++ {
		days[i].Streak, days[i].Finished = days[i-1].Streak, days[i-1].Finished
		if days[i].done() {
			days[i].extendStreak()
		}
	}
	latest := len(days) - 1
	d.playerDay, d.Earlier = days[latest], days[max(0, latest-datesAtOnce):latest]
}

func diaryNote(user casino.UserID) string { return "poker-today:" + string(user) }

// readDiary returns a user's diary, and the note that it was read from.
func readDiary(tx *casino.Tx, user casino.UserID) (days diary, note string, err error) {
	note, err = tx.Note(diaryNote(user))
	if note != "" {
		err = json.Unmarshal([]byte(note), &days)
	}
	return days, note, err
}

// readDay returns what a member has made of a date, with all that its views need.
func readDay(tx *casino.Tx, player *casino.Member, date casino.Day) (day playerDay, _ error) {
	days, _, err := readDiary(tx, player.User)
	if err != nil {
		return day, err
	}
	days.change(date, func(found *playerDay) { day = *found })
	day.ends = tx.House.NextDay(tx.Now().Time())
	day.hands, err = parseHands(tx.Note(handsNote(date)))
	if err == nil && day.done() {
		day.friends, err = sharedOn(tx, player, date)
	}
	return day, err
}

// changeDay changes what the player has made of a date.
func changeDay(tx *casino.Tx, date casino.Day, hands []poker.Hand, change func(*playerDay)) error {
	days, old, err := readDiary(tx, tx.Me.User)
	if err != nil {
		return err
	}
	days.change(date, func(day *playerDay) {
		day.hands = hands
		change(day)
	})
	note, err := json.Marshal(days)
	if err == nil && string(note) != old {
		tx.SaveNote(diaryNote(tx.Me.User), note, casino.NoteLife, tx.Me.User)
	}
	return err
}
