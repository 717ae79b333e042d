package night

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/typed"
)

// A planID is that of the interaction that made the plan.
type planID string

// A plan is a night to come. It names nobody but through its guests. Its JSON keys are stored.
type plan struct {
	ID      planID     `json:"id"`
	Channel string     `json:"channel"`
	At      time.Time  `json:"at"`
	Games   []gameName `json:"games"`
	Ante    int64      `json:"ante,omitempty"`
	// Zone is the one that its time was read in, if any.
	Zone string `json:"zone,omitempty"`

	// First is when a weekly plan began, which fixes its hour. It is zero for any other.
	First time.Time `json:"first,omitzero"`
	// Lobby is the round of the latest night, until it is known whether anyone came.
	Lobby casino.RoundID `json:"lobby,omitempty"`
	// Empty counts the nights in a row that nobody came to.
	Empty int `json:"empty,omitempty"`
	// Invitations are the latest messages that invite the channel to its next night.
	Invitations []bot.MessageID `json:"invitations,omitempty"`

	guests []guest
}

// A guest is the planner of a night, or someone who is in for it. Its JSON keys are stored, and are in their export.
type guest struct {
	Plan    planID          `json:"planned_night"`
	Guild   casino.GuildID  `json:"server_id"`
	At      time.Time       `json:"at"`
	Member  casino.MemberID `json:"member"`
	Name    string          `json:"name"`
	Planner bool            `json:"planner,omitempty"`
	In      bool            `json:"in"`

	user casino.UserID
}

func (p *plan) weekly() bool { return !p.First.IsZero() }

// zone is UTC for a plan that has none.
func (p *plan) zone() *time.Location {
	zone, _ := typed.ParseZone(p.Zone) // ParseZone made the name
	return cmp.Or(zone, time.UTC)
}

// nextAfter returns a weekly plan's first night after a time. It has the same hour on its zone's clocks as the first had.
func (p *plan) nextAfter(now time.Time) time.Time {
	first := p.First.In(p.zone())
	for weeks := 0; ; weeks++ {
		if next := first.AddDate(0, 0, 7*weeks); next.After(now) {
			return next.UTC()
		}
	}
}

// planner returns nil if they have been forgotten.
func (p *plan) planner() *guest { return p.guest(func(g guest) bool { return g.Planner }) }

func (p *plan) plannedBy(user casino.UserID) bool {
	return p.guest(func(g guest) bool { return g.Planner && g.user == user }) != nil
}

func (p *plan) guest(is func(guest) bool) *guest {
	if i := slices.IndexFunc(p.guests, is); i >= 0 {
		return &p.guests[i]
	}
	return nil
}

// in returns those who are to be called.
func (p *plan) in() []guest {
	return slices.DeleteFunc(slices.Clone(p.guests), func(g guest) bool { return !g.In })
}

// answer notes whether the transaction's player is in.
func (p *plan) answer(tx *casino.Tx, in bool) {
	me := p.guest(func(g guest) bool { return g.user == tx.Me.User })
	if me == nil {
		p.guests = append(p.guests, guest{Member: tx.Me.ID, user: tx.Me.User})
		me = &p.guests[len(p.guests)-1]
	}
	me.Name, me.In = tx.Me.Name, in
	p.guests = slices.DeleteFunc(p.guests, func(g guest) bool { return !g.In && !g.Planner })
}

// plans are a server's. They are stored in a shared note with a line
// for each guest, so that export and forget deal with a person's own.
type plans []*plan

func plansNote(guild casino.GuildID) string { return "planned-nights:" + string(guild) }

// find returns nil if there is no such plan.
func (all plans) find(id planID) *plan {
	if i := slices.IndexFunc(all, func(p *plan) bool { return p.ID == id }); i >= 0 {
		return all[i]
	}
	return nil
}

func (all *plans) remove(gone *plan) {
	*all = slices.DeleteFunc(*all, func(p *plan) bool { return p == gone })
}

// decodePlans leaves out any plan whose people have all been forgotten.
func decodePlans(note casino.SharedNote) (all plans, _ error) {
	if note.Head == nil {
		return nil, nil
	}
	if err := json.Unmarshal(note.Head, &all); err != nil {
		return nil, err
	}
	for _, line := range note.Lines {
		g := guest{user: line.People[0]}
		if err := json.Unmarshal(line.Data, &g); err != nil {
			return nil, err
		}
		p := all.find(g.Plan)
		p.guests = append(p.guests, g)
	}
	return slices.DeleteFunc(all, func(p *plan) bool { return len(p.guests) == 0 }), nil
}

func (all plans) encode(guild casino.GuildID) (note casino.SharedNote, err error) {
	for _, p := range all {
		for _, g := range p.guests {
			g.Plan, g.Guild, g.At = p.ID, guild, p.At
			data, err := json.Marshal(g)
			if err != nil {
				return note, err
			}
			note.Lines = append(note.Lines, casino.SharedLine{People: []casino.UserID{g.user}, Data: data, NoStory: true})
		}
	}
	note.Head, err = json.Marshal(all)
	return note, err
}

// changePlans stores what change makes of the plans of a transaction's server.
func changePlans(tx *casino.Tx, change func(*plans) error) error {
	return tx.ChangeSharedNote(plansNote(tx.House.Guild), func(note *casino.SharedNote) error {
		all, err := decodePlans(*note)
		if err != nil {
			return err
		}
		if err := change(&all); err != nil {
			return err
		}
		*note, err = all.encode(tx.House.Guild)
		return err
	})
}
