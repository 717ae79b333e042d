package casino

import (
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/typed"
)

// A Day is a date, counted from 1 January 1970. Each server says when it begins.
type Day int64

const secondsInDay = 24 * 60 * 60

// DayOn returns the date of a time, in the time's own zone.
func DayOn(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / secondsInDay)
}

// Date returns the day at midnight in UTC, for formatting it. [House.DayStart] says when it begins.
func (d Day) Date() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// Location returns the server's time zone, which is UTC until it sets one.
func (h House) Location() *time.Location {
	if h.Zone == "" {
		return time.UTC
	}
	zone, err := typed.ParseZone(h.Zone)
	if err != nil { // ParseZone made the name
		return time.UTC
	}
	return zone
}

// Day returns the server's date at a time. It never goes back, whatever is done to the zone.
func (h House) Day(now time.Time) Day {
	if bank.MillisOf(now) < h.HeldUntil {
		return Day(h.HeldDay)
	}
	return max(Day(h.HeldDay), DayOn(now.In(h.Location())))
}

// DayStart returns when a day begins in the server. That is its dawn.
func (h House) DayStart(d Day) time.Time {
	year, month, date := d.Date().Date()
	start := time.Date(year, month, date, 0, 0, 0, 0, h.Location())
	if DayOn(start) < d { // the clocks skip this midnight
		_, start = start.ZoneBounds()
	}
	if d > Day(h.HeldDay) && bank.MillisOf(start) < h.HeldUntil {
		return h.HeldUntil.Time()
	}
	return start.UTC()
}

// NextDay returns when the server's next day begins.
func (h House) NextDay(now time.Time) time.Time { return h.DayStart(h.Day(now) + 1) }

// InZone returns the house with another time zone, in which today ends no sooner than it would have.
func (h House) InZone(zone *time.Location, now time.Time) House {
	h.HeldDay, h.HeldUntil, h.Zone = int64(h.Day(now)), bank.MillisOf(h.NextDay(now)), zone.String()
	return h
}

// Timer returns how long the server gives players for what usually takes a time.
func (h House) Timer(usual time.Duration) time.Duration {
	if h.Relaxed {
		return 2 * usual
	}
	return usual
}

// Today returns the server's date at the time of the transaction.
func (tx *Tx) Today() Day { return tx.House.Day(tx.Now().Time()) }
