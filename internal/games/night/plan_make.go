package night

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// The limits of plans.
const (
	mostOfMember, mostOfServer = 2, 8
	// mostIn is as many as the lobby's message can ping.
	mostIn = 50
	// mostDaysAhead is well within the life of the note that holds a plan.
	mostDaysAhead = 60
	// leastMinutesAhead keeps plans from being a way to open lobbies without limit.
	leastMinutesAhead = 5
)

// plan posts the invitation to a night, or again to the one that its channel has at that time.
func (s slash) plan(ctx context.Context, k *chat.Kit, r *bot.Request, games []gameName, ante *typed.Amount) (reply bot.Reply, _ error) {
	if err := checkMayPlan(r); err != nil {
		return reply, err
	}
	err := k.Casino.Change(ctx, chat.CallerOf(r), 0, func(tx *casino.Tx) error {
		p := &plan{ID: planID(r.ID), Channel: string(r.Channel), Games: games}
		if err := p.readTime(tx, r); err != nil {
			return err
		}
		if err := s.readAnte(tx, p, ante); err != nil {
			return err
		}
		return changePlans(tx, func(all *plans) error {
			reply = s.add(tx, k, r, all, p)
			return nil
		})
	})
	if ante != nil && !reply.Private {
		reply.Text = chat.Lines(reply.Text, chat.ReadAs(*ante))
	}
	return reply, err
}

func checkMayPlan(r *bot.Request) error {
	const instead = " `/night` with no `at` plays now."
	switch {
	case r.Guild == "" || r.Guest:
		return bot.Refuse("I can plan a night only in a server that I am a member of, since I must post there by myself." + instead)
	case !r.CanPost:
		return bot.Refuse("I could not open the lobby here, so nothing is planned. " +
			"I need **View Channel**, **Send Messages**, **Embed Links** and **Attach Files** in this channel." + instead)
	case r.Has("repeat") && !r.Manager:
		return bot.Refuse("A weekly night is for members with the **Manage Server** permission. Ask one of them, or leave out `repeat` to plan one night.")
	}
	return nil
}

func (p *plan) readTime(tx *casino.Tx, r *bot.Request) (err error) {
	var zone *time.Location
	switch {
	case r.Has("zone"):
		zone, err = chat.ParseZone(r.String("zone"))
	case tx.House.Zone != "":
		zone = tx.House.Location()
	}
	if err != nil {
		return err
	}
	now := tx.Now().Time()
	moment, err := chat.ParseMoment(r.String("at"), now, zone)
	switch {
	case err != nil:
		return err
	case moment.At.Before(now.Add(leastMinutesAhead * time.Minute)):
		return chat.Refusef("That is under %d minutes away. Type `/night` with no `at`: its lobby waits for your friends.", leastMinutesAhead)
	case moment.At.After(now.AddDate(0, 0, mostDaysAhead)):
		return chat.Refusef("That is %s, and a night can be planned %d days ahead at most.", chat.Moment(moment.At), mostDaysAhead)
	case r.Has("repeat") && moment.Zone == nil:
		return bot.Refuse("A weekly night keeps its hour when the clocks change, so it needs a time zone. Add one, such as `zone:Berlin`, or set the server's with `/house zone`.")
	}
	p.At = moment.At.UTC().Truncate(time.Second)
	if moment.Zone != nil {
		p.Zone = moment.Zone.String()
	}
	if r.Has("repeat") {
		p.First = p.At
	}
	return nil
}

func (s slash) readAnte(tx *casino.Tx, p *plan, ante *typed.Amount) error {
	if ante == nil || ante.Zero() {
		return nil
	}
	chips, fixed := ante.Fixed()
	if !fixed {
		return bot.Refuse("A planned night's ante is a number of chips, such as `50`, since bankrolls will have changed by then.")
	}
	p.Ante = chips
	return s.checkAnte(tx.House, chips)
}

func (s slash) checkAnte(house casino.House, chips int64) error {
	if chips < house.MinBet || chips > house.MaxBet {
		return chat.Refusef("An ante here is %s to %s. Leave it out to play for points.", chat.Chips(house.MinBet), chat.Chips(house.MaxBet))
	}
	return house.Allows(s.game.Info().Name)
}

// add enters a new plan, with the transaction's player as its planner, if there is room for it.
func (s slash) add(tx *casino.Tx, k *chat.Kit, r *bot.Request, all *plans, p *plan) bot.Reply {
	var own plans
	for _, other := range *all {
		if other.Channel == p.Channel && other.At.Equal(p.At) {
			reply := s.newInvitation(k, tx.House.Guild, other)
			reply.FollowUp = new(chat.Private("This channel has a night at that time already, and that is its invitation. To change it, call it off and plan it anew."))
			return reply
		}
		if other.plannedBy(tx.Me.User) {
			own = append(own, other)
		}
	}
	switch {
	case len(own) >= mostOfMember:
		return noRoom(fmt.Sprintf("You have planned %d nights here, which is the most for one member.", len(own)), own, r)
	case len(*all) >= mostOfServer:
		return noRoom(fmt.Sprintf("This server has %d nights planned, which is the most.", len(*all)), *all, r)
	}
	p.answer(tx, true)
	p.guests[0].Planner = true
	*all = append(*all, p)
	tx.OweAt(p.post(openingPost), p.At, 0)
	return s.newInvitation(k, tx.House.Guild, p)
}

// noRoom lists the plans that are in the way, with a button for each that the user may call off.
func noRoom(why string, inTheWay plans, r *bot.Request) bot.Reply {
	lines := []string{why + " Call one off, or wait until it is played."}
	var buttons []bot.Button
	for i, p := range inTheWay {
		lines = append(lines, fmt.Sprintf("%d. %s in <#%s>", i+1, chat.Moment(p.At), p.Channel))
		if p.mayCallOff(r) {
			buttons = append(buttons, p.button(fmt.Sprintf("Call off %d", i+1), callOffAction, bot.Danger))
		}
	}
	reply := chat.Private(chat.Lines(lines...))
	reply.Buttons = slices.Collect(slices.Chunk(buttons, 4))
	return reply
}
