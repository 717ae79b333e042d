package casino

import (
	"context"
	"encoding/json"
	"time"

	"github.com/saloon/saloon/internal/bank"
)

// A Term is how often a league ends its seasons by itself. The names are stored.
type Term string

// The terms. A week ends with Sunday and a month with its last day, in UTC.
const (
	ByHand  Term = ""
	Weekly  Term = "weekly"
	Monthly Term = "monthly"
)

// endAfter returns the end of the term that a time falls in, or zero.
func (t Term) endAfter(now bank.Millis) bank.Millis {
	switch at := now.Time(); t {
	case Weekly:
		return bank.MillisOf(WeekOf(at).End())
	case Monthly:
		return bank.MillisOf(time.Date(at.Year(), at.Month()+1, 1, 0, 0, 0, 0, time.UTC))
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
}

// Calendar returns what the server has scheduled.
func (h House) Calendar() (cal Calendar, err error) {
	if h.House.Calendar != "" {
		err = json.Unmarshal([]byte(h.House.Calendar), &cal)
	}
	return cal, err
}

// dueAt is when the calendar next needs attention. All else waits for a season that is closing.
func (cal Calendar) dueAt() bank.Millis {
	recapAt := bank.MillisOf(cal.RecapWeek.End())
	switch {
	case cal.Closing != nil:
		return cal.Closing.CheckAt
	case cal.Channel != "" && (cal.Term == ByHand || recapAt < cal.SeasonEnds):
		return recapAt
	}
	return cal.SeasonEnds
}

// changeCalendar stores the house with what change makes of its calendar. The act must be marked House.
func (tx *Tx) changeCalendar(change func(*Calendar) error) (Calendar, error) {
	cal, err := tx.House.Calendar()
	if err != nil {
		return cal, err
	}
	if err := change(&cal); err != nil {
		return cal, err
	}
	data, err := json.Marshal(cal)
	tx.House.House.Calendar, tx.House.DueAt = string(data), cal.dueAt()
	tx.SaveHouse(tx.House.House)
	return cal, err
}

// attend is changeCalendar in a transaction of its own, which no player makes.
func (c *Casino) attend(ctx context.Context, guild GuildID, change func(*Tx, *Calendar) error) error {
	_, err := transact(ctx, c, bank.Act{Guild: guild, House: true}, nil, func(tx *Tx) (Calendar, error) {
		return tx.changeCalendar(func(cal *Calendar) error { return change(tx, cal) })
	})
	return err
}

// Calendar returns what a server has scheduled.
func (c *Casino) Calendar(ctx context.Context, guild GuildID) (Calendar, error) {
	h, err := read(ctx, c, func(tx *bank.Tx) (House, error) { return readHouse(tx, guild) })
	if err != nil {
		return Calendar{}, err
	}
	return h.Calendar()
}

// DueHouses returns the servers whose calendars have waited longest for attention.
func (c *Casino) DueHouses(ctx context.Context, limit int) ([]GuildID, error) {
	return read(ctx, c, func(tx *bank.Tx) ([]GuildID, error) { return tx.DueHouses(limit) })
}

// PostponeHouse puts off what is due on a server's calendar, so that it holds up no other.
func (c *Casino) PostponeHouse(ctx context.Context, guild GuildID, wait time.Duration) error {
	return c.bank.Update(ctx, bank.Act{At: c.now()}, func(tx *bank.Tx) error {
		tx.PostponeHouse(guild, tx.Now().Add(wait))
		return nil
	})
}

// SetChannel names where a server's recaps go, from that of this week. With no channel they stop.
func (c *Casino) SetChannel(ctx context.Context, who Caller, channel string) (Calendar, error) {
	return manage(ctx, c, who, func(tx *Tx) (Calendar, error) {
		return tx.changeCalendar(func(cal *Calendar) error {
			if cal.Channel == "" && channel == "" {
				return Refusal{Reason: NoRecaps}
			}
			if cal.Channel == "" {
				cal.RecapWeek = tx.Week()
			}
			cal.Channel, cal.Unposted = channel, false
			return tx.recordChange(Facts{Channel: &channel}, 0)
		})
	})
}

// SetTerm has a league end its seasons by itself, the current one included, or stops that.
func (c *Casino) SetTerm(ctx context.Context, who Caller, term Term) (Calendar, error) {
	return manage(ctx, c, who, func(tx *Tx) (Calendar, error) {
		return tx.changeCalendar(func(cal *Calendar) error {
			switch {
			case !tx.House.League && term != ByHand:
				return Refusal{Reason: NoLeague}
			case term == cal.Term:
				return Refusal{Reason: SameTerm}
			}
			cal.Term, cal.SeasonEnds = term, term.endAfter(tx.Now())
			return tx.recordChange(Facts{Term: &term}, 0)
		})
	})
}

// TermOver reports whether the season is due to end by itself.
func (cal Calendar) TermOver(now time.Time) bool {
	return cal.Term != ByHand && cal.SeasonEnds <= bank.MillisOf(now)
}

// RecapDue reports whether the week of the next recap is over, with no season left to close first.
func (cal Calendar) RecapDue(now time.Time) bool {
	return cal.Channel != "" && cal.Closing == nil && !cal.TermOver(now) && cal.RecapWeek < WeekOf(now)
}

// ClaimRecap moves the calendar on from a week. It returns the channel to post
// that week's recap in, to the first caller alone, and "" to any other.
func (c *Casino) ClaimRecap(ctx context.Context, guild GuildID, week Week) (channel string, err error) {
	err = c.attend(ctx, guild, func(tx *Tx, cal *Calendar) error {
		if channel = ""; cal.RecapWeek == week && cal.RecapDue(tx.Now().Time()) {
			channel, cal.RecapWeek = cal.Channel, max(week+1, tx.Week()-1)
		}
		return nil
	})
	return channel, err
}

// NoteRecap records whether a recap reached its channel.
func (c *Casino) NoteRecap(ctx context.Context, guild GuildID, posted bool) error {
	return c.attend(ctx, guild, func(_ *Tx, cal *Calendar) error {
		cal.Unposted = !posted
		return nil
	})
}
