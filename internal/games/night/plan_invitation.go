package night

import (
	"context"
	"fmt"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// The actions of an invitation's buttons. Their arguments are the plan, and the time that the invitation showed.
const (
	inAction      = "night-in"
	outAction     = "night-out"
	callOffAction = "night-call-off"
)

func (p *plan) button(label, action string, style bot.ButtonStyle) bot.Button {
	return bot.Button{Label: label, Style: style, Action: bot.Do(action, string(p.ID), chat.Arg(p.At.Unix()))}
}

func (s slash) invitation(p *plan) bot.Reply {
	var names []string
	for _, g := range p.in() {
		names = append(names, g.Name)
	}
	stakes, in := "For points.", "Nobody is in yet."
	if p.Ante > 0 {
		stakes = "The ante of " + chat.Chips(p.Ante) + " is staked only when you join the lobby."
	}
	if len(names) > 0 {
		in = fmt.Sprintf("**%d in:** %s", len(names), match.Names(names))
	}
	return bot.Reply{
		Text: chat.Lines(
			fmt.Sprintf("**Game night** · <t:%d:F>, %s", p.At.Unix(), chat.Relative(p.At)),
			s.billing(p.Games)+" "+stakes, in, "-# "+p.smallPrint()),
		Buttons: [][]bot.Button{{
			p.button("I'm in", inAction, bot.Success), p.button("I'm out", outAction, bot.Plain), p.button("Call off", callOffAction, bot.Plain),
		}},
	}
}

// smallPrint says how the time was read, and what being in means.
func (p *plan) smallPrint() string {
	text := "Planned"
	if planner := p.planner(); planner != nil {
		text += " by " + chat.NameOf(planner.Name)
	}
	zone := chat.ZoneName(p.Zone)
	switch {
	case p.weekly():
		return fmt.Sprintf("%s for every %s, %s time. The lobby pings those who are in, and you stay in from week to week.",
			text, p.First.In(p.zone()).Format("Monday at 15:04"), zone)
	case zone != "":
		text += fmt.Sprintf(" for %s, %s time", p.At.In(p.zone()).Format("Mon 2 Jan at 15:04"), zone)
	}
	return text + ". The lobby opens here, and pings those who are in."
}

// A planPress changes a plan for a button of its invitation, and returns what takes the invitation's place.
type planPress func(*casino.Tx, *bot.Request, *plans, *plan) (bot.Reply, error)

func planActions(k *chat.Kit, s slash) map[string]bot.Handler {
	handler := func(press planPress) bot.Handler {
		return func(ctx context.Context, r *bot.Request) (reply bot.Reply, _ error) {
			err := k.Casino.Change(ctx, chat.CallerOf(r), 0, func(tx *casino.Tx) error {
				return changePlans(tx, func(all *plans) (err error) {
					reply = pastInvitation(time.Unix(chat.NumberArg(r, 1), 0), tx.Now().Time())
					if p := all.find(planID(r.Arg(0))); p != nil {
						reply, err = press(tx, r, all, p)
					}
					return err
				})
			})
			return chat.Updating(reply), err
		}
	}
	return map[string]bot.Handler{inAction: handler(s.countIn), outAction: handler(s.countOut), callOffAction: handler(callOff)}
}

func pastInvitation(at, now time.Time) bot.Reply {
	text := fmt.Sprintf("**The game night of <t:%d:F>** ", at.Unix())
	if at.After(now) {
		return bot.Reply{Text: text + "is called off."}
	}
	return bot.Reply{Text: text + "was due to start already. If its lobby is still open, press Join there, further down the channel. `/night` begins another."}
}

func (s slash) countIn(tx *casino.Tx, _ *bot.Request, _ *plans, p *plan) (bot.Reply, error) {
	p.answer(tx, true)
	if len(p.in()) > mostIn {
		return bot.Reply{}, refusef("%d are in already, which is as many as I can ping. You can still join the lobby %s.", mostIn, chat.Relative(p.At))
	}
	reply := s.invitation(p)
	if p.Lobby != 0 {
		reply.FollowUp = new(chat.Private("You are in from next week. This week's lobby has opened already, further down the channel."))
	}
	return reply, nil
}

func (s slash) countOut(tx *casino.Tx, _ *bot.Request, _ *plans, p *plan) (bot.Reply, error) {
	p.answer(tx, false)
	return s.invitation(p), nil
}

func (p *plan) mayCallOff(r *bot.Request) bool {
	return r.Manager || p.plannedBy(chat.PlayerOf(r).User)
}

func callOff(tx *casino.Tx, r *bot.Request, all *plans, p *plan) (bot.Reply, error) {
	if !p.mayCallOff(r) {
		return bot.Reply{}, bot.Refuse("Only its planner or a manager can call this night off. **I'm out** takes you off its list.")
	}
	all.remove(p)
	tx.Withdraw(p.post(openingPost).Name)
	later := ""
	if p.weekly() {
		later = ", and every week after"
	}
	return bot.Reply{Text: fmt.Sprintf("**Game night is called off:** <t:%d:F>%s.\n-# By %s.", p.At.Unix(), later, chat.NameOf(r.User.Name))}, nil
}
