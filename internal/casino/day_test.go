package casino

import (
	"math/rand/v2"
	"testing"
	"time"

	"github.com/saloon/saloon/internal/typed"
)

const day = 24 * time.Hour

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func callerOf(user UserID) Caller {
	return Caller{Player: Player{Guild: "g", User: user, Name: string(user)}}
}

// oddZones have the widest offsets, or clocks that skip or repeat midnight.
var oddZones = []string{"UTC", "UTC-12", "Kiritimati", "Los Angeles", "Havana", "Santiago", "Beirut", "Cairo", "Azores", "Lord Howe", "Kathmandu"}

func zoneNamed(t *testing.T, name string) *time.Location {
	t.Helper()
	zone, err := typed.ParseZone(name)
	check(t, err)
	return zone
}

func TestEachDayStartsAsTheLastEnds(t *testing.T) {
	t.Parallel()
	newYear := time.Date(2027, time.January, 1, 12, 0, 0, 0, time.UTC)
	for _, name := range oddZones {
		h := House{}.InZone(zoneNamed(t, name), newYear.Add(-7*day))
		for d := DayOn(newYear); d < DayOn(newYear)+366; d++ {
			if start := h.DayStart(d); h.Day(start) != d || h.Day(start.Add(-time.Millisecond)) != d-1 {
				t.Fatalf("in %s, %s starts at %s", name, d.Date(), start)
			}
		}
	}
}

func TestANewZoneNeverBringsTheNextDaySooner(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(30, 1))
	h, now := House{}, time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	for range 3000 {
		now = now.Add(time.Duration(random.IntN(12*60)) * time.Minute)
		moved := h.InZone(zoneNamed(t, oddZones[random.IntN(len(oddZones))]), now)
		next := moved.NextDay(now)
		if moved.Day(now) != h.Day(now) || next.Before(h.NextDay(now)) || next.Sub(now) > 51*time.Hour ||
			moved.Day(next) <= h.Day(now) || moved.Day(next.Add(-time.Millisecond)) != h.Day(now) {
			t.Fatalf("at %s, from %+v to %+v moves the next day from %s to %s", now, h, moved, h.NextDay(now), next)
		}
		h = moved
	}
}
