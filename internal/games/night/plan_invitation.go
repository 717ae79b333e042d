package night

import (
	"context"
	"errors"
	"fmt"
	"slices"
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

// newInvitation is an invitation for a message of its own, which is noted once it is sent.
func (s slash) newInvitation(k *chat.Kit, guild casino.GuildID, p *plan) bot.Reply {
	reply := s.invitation(p)
	reply.Sent = func(ctx context.Context, sent bot.MessageRef, err error) {
		if err != nil {
			return
		}
		k.LogFault(ctx, "cannot note an invitation", k.Casino.ChangeRound(context.WithoutCancel(ctx), guild, 0, func(tx *casino.Tx) error {
			return changePlans(tx, func(all *plans) error {
				if stored := all.planOf(p.post(invitationPost)); stored != nil {
					stored.noteInvitation(sent.Message)
				} else { // the night has come, or been called off, meanwhile
					p.closeInvitation(tx, sent.Message)
				}
				return nil
			})
		}))
	}
	return reply
}

// noteInvitation keeps the last few. Any other loses its buttons when one is pressed.
func (p *plan) noteInvitation(message bot.MessageID) {
	const most = 5
	p.Invitations = append(p.Invitations[max(0, len(p.Invitations)+1-most):], message)
}

// closeInvitations has the buttons taken off the invitations to a night that is due or called off.
func (p *plan) closeInvitations(tx *casino.Tx) {
	for _, message := range p.Invitations {
		p.closeInvitation(tx, message)
	}
	p.Invitations = nil
}

func (p *plan) closeInvitation(tx *casino.Tx, message bot.MessageID) {
	post := p.post(closingPost)
	post.Name, post.Message = post.Name+" "+string(message), string(message)
	tx.OweAt(post, tx.Now().Time(), newsLife)
}

// editClosed edits an invitation itself, since one that is out of reach must not be posted anew.
func editClosed(ctx context.Context, k *chat.Kit, post casino.Post) (bot.Reply, error) {
	_, at := factsOf(post)
	err := k.Edit(ctx, bot.MessageRef{Channel: bot.ChannelID(post.Channel), Message: bot.MessageID(post.Message)}, pastInvitation(at, k.Casino.Now()))
	if errors.Is(err, bot.ErrGone) || errors.Is(err, bot.ErrUnreachable) {
		err = nil
	}
	return bot.Reply{Silent: true}, err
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
	return bot.Reply{Text: text + "has come. While its lobby is open, further down the channel, press **Join** there. `/night` begins another."}
}

func (s slash) countIn(tx *casino.Tx, _ *bot.Request, _ *plans, p *plan) (bot.Reply, error) {
	p.answer(tx, true)
	if len(p.in()) > mostIn {
		return bot.Reply{}, chat.Refusef("%d are in already, which is as many as I can ping. You can still join the lobby %s.", mostIn, chat.Relative(p.At))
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
	p.Invitations = slices.DeleteFunc(p.Invitations, func(m bot.MessageID) bool { return m == r.Origin.Message })
	p.closeInvitations(tx)
	tx.Withdraw(p.post(openingPost).Name)
	later := ""
	if p.weekly() {
		later = ", and every week after"
	}
	return bot.Reply{Text: fmt.Sprintf("**Game night is called off:** <t:%d:F>%s.\n-# By %s.", p.At.Unix(), later, chat.NameOf(r.User.Name))}, nil
}
