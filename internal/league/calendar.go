package league

import (
	"context"
	"encoding/json"
	"time"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

// A Term is how often a league ends its seasons by itself. The names are stored.
type Term string

// The terms. A week ends with Sunday and a month with its last day, in the server's zone.
const (
	ByHand  Term = ""
	Weekly  Term = "weekly"
	Monthly Term = "monthly"
)

// endAfter returns the end of the term that a transaction falls in, or zero.
func (t Term) endAfter(tx *casino.Tx) bank.Millis {
	switch t {
	case Weekly:
		return bank.MillisOf(ThisWeek(tx).End(tx.House))
	case Monthly:
		today := tx.Today().Date()
		return bank.MillisOf(tx.House.DayStart(casino.DayOn(today.AddDate(0, 1, 1-today.Day()))))
	}
	return 0
}

// A Calendar is what a server has scheduled. Its JSON keys are stored.
type Calendar struct {
	// Channel is where recaps go, if anywhere, and RecapWeek the week that the next one is of.
	Channel   string `json:"channel,omitempty"`
	RecapWeek Week   `json:"recap_week,omitempty"`
	// Unposted says that the latest recap did not reach the channel.
	Unposted bool `json:"unposted,omitempty"`

	Term       Term        `json:"term,omitempty"`
	SeasonEnds bank.Millis `json:"season_ends,omitempty"`
	// Closing is a season that has ended, until its winners have been announced.
	Closing *Closing `json:"closing,omitempty"`
	// Podium is the latest season whose winners were named.
	Podium *podium `json:"podium,omitempty"`

	house casino.House
}

// CalendarOf returns what a server has scheduled.
func CalendarOf(h casino.House) (cal Calendar, err error) {
	if h.Calendar != "" {
		err = json.Unmarshal([]byte(h.Calendar), &cal)
	}
	cal.house = h
	return cal, err
}

// RecapAt returns when the week of the next recap ends.
func (cal Calendar) RecapAt() time.Time { return cal.RecapWeek.End(cal.house) }

// dueAt is when the calendar next needs attention. All else waits for a season that is closing.
func (cal Calendar) dueAt() bank.Millis {
	recapAt := bank.MillisOf(cal.RecapAt())
	switch {
	case cal.Closing != nil:
		return cal.Closing.CheckAt
	case cal.Channel != "" && (cal.Term == ByHand || recapAt < cal.SeasonEnds):
		return recapAt
	}
	return cal.SeasonEnds
}

// changeCalendar stores the house with what change makes of its calendar. All play in the server must be waiting.
func changeCalendar(tx *casino.Tx, change func(*casino.Tx, *Calendar) error) (Calendar, error) {
	cal, err := CalendarOf(tx.House)
	if err != nil {
		return cal, err
	}
	if err := change(tx, &cal); err != nil {
		return cal, err
	}
	data, err := json.Marshal(cal)
	cal.house = tx.House
	tx.House.Calendar, tx.House.DueAt = string(data), cal.dueAt()
	casino.Books(tx).SaveHouse(tx.House.House)
	return cal, err
}

// manage is changeCalendar in a manager's transaction.
func (l League) manage(ctx context.Context, who casino.Caller, change func(*casino.Tx, *Calendar) error) (cal Calendar, err error) {
	err = l.casino.Manage(ctx, who, func(tx *casino.Tx) error {
		cal, err = changeCalendar(tx, change)
		return err
	})
	return cal, err
}

// attend is changeCalendar in a transaction that no player makes.
func (l League) attend(ctx context.Context, guild casino.GuildID, change func(*casino.Tx, *Calendar) error) error {
	return l.casino.ChangeHouse(ctx, guild, func(tx *casino.Tx) error {
		_, err := changeCalendar(tx, change)
		return err
	})
}

// Calendar returns what a server has scheduled.
func (l League) Calendar(ctx context.Context, guild casino.GuildID) (Calendar, error) {
	h, err := l.casino.Rules(ctx, guild)
	if err != nil {
		return Calendar{}, err
	}
	return CalendarOf(h)
}

// SetZone gives a server a time zone, and moves the ends of its week and its season to match.
func (l League) SetZone(ctx context.Context, who casino.Caller, zone *time.Location) (casino.House, error) {
	cal, err := l.manage(ctx, who, func(tx *casino.Tx, cal *Calendar) error {
		if tx.House.Zone == zone.String() {
			return casino.Refusal{Reason: casino.SameZone}
		}
		now := tx.Now().Time()
		tx.House = tx.House.InZone(zone, now)
		if !cal.TermOver(now) {
			cal.SeasonEnds = cal.Term.endAfter(tx)
		}
		return tx.RecordChangeBy(tx.Me.ID, casino.Facts{Zone: zone.String()}, 0)
	})
	return cal.house, err
}

// SetChannel names where a server's recaps go, from that of this week. With no channel they stop.
func (l League) SetChannel(ctx context.Context, who casino.Caller, channel string) (Calendar, error) {
	return l.manage(ctx, who, func(tx *casino.Tx, cal *Calendar) error {
		if cal.Channel == "" && channel == "" {
			return casino.Refusal{Reason: casino.NoRecaps}
		}
		if cal.Channel == "" {
			cal.RecapWeek = ThisWeek(tx)
		}
		cal.Channel, cal.Unposted = channel, false
		return tx.RecordChangeBy(tx.Me.ID, casino.Facts{Channel: &channel}, 0)
	})
}

// SetTerm has a league end its seasons by itself, the current one included, or stops that.
func (l League) SetTerm(ctx context.Context, who casino.Caller, term Term) (Calendar, error) {
	return l.manage(ctx, who, func(tx *casino.Tx, cal *Calendar) error {
		switch {
		case !tx.House.League && term != ByHand:
			return casino.Refusal{Reason: casino.NoLeague}
		case term == cal.Term:
			return casino.Refusal{Reason: casino.SameTerm}
		}
		cal.Term, cal.SeasonEnds = term, term.endAfter(tx)
		return tx.RecordChangeBy(tx.Me.ID, casino.Facts{Term: new(string(term))}, 0)
	})
}

// TermOver reports whether the season is due to end by itself.
func (cal Calendar) TermOver(now time.Time) bool {
	return cal.Term != ByHand && cal.SeasonEnds <= bank.MillisOf(now)
}

// RecapDue reports whether the week of the next recap is over, with no season left to close first.
func (cal Calendar) RecapDue(now time.Time) bool {
	return cal.Channel != "" && cal.Closing == nil && !cal.TermOver(now) && cal.RecapWeek < WeekOf(cal.house.Day(now))
}
