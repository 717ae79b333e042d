package night

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/match/host"
	"github.com/saloon/saloon/internal/typed"
)

// The kinds of post that a plan owes. Their names are stored. The first two only wake the
// plan: what they lead to is owed in the transaction that moves it on, and so comes once.
const (
	openingPost    = "night-opening"
	reviewPost     = "night-review"
	invitationPost = "night-invitation"
	closingPost    = "night-closing"
	missedPost     = "night-missed"
	lapsedPost     = "night-lapsed"
)

const (
	// latestOpening is how long after its time a night still opens, if the bot was down.
	latestOpening = 2 * time.Hour
	// reviewAfter is how long after a weekly night opens the next is announced.
	reviewAfter = time.Hour
	// mostEmpty is how many nights in a row that nobody came to end a weekly plan.
	mostEmpty = 2
	// newsLife is how long an invitation or a notice is tried for.
	newsLife = 6 * 24 * time.Hour
)

// post is about the plan's next night. Its facts are the plan, and that night's time.
func (p *plan) post(kind string) casino.Post {
	facts := fmt.Sprintf("%s %d", p.ID, p.At.Unix())
	return casino.Post{Name: kind + " " + facts, Kind: kind, Facts: facts, Channel: p.Channel}
}

func factsOf(post casino.Post) (planID, time.Time) {
	id, digits, _ := strings.Cut(post.Facts, " ")
	seconds, _ := strconv.ParseInt(digits, 10, 64) // plan.post wrote it
	return planID(id), time.Unix(seconds, 0)
}

// planOf returns nil if a post's plan has gone, or has moved on to another night.
func (all plans) planOf(post casino.Post) *plan {
	id, at := factsOf(post)
	if p := all.find(id); p != nil && p.At.Equal(at) {
		return p
	}
	return nil
}

// readPlan is [plans.planOf] outside a transaction.
func readPlan(ctx context.Context, k *chat.Kit, post casino.Post) (*plan, error) {
	note, err := k.Casino.SharedNote(ctx, plansNote(post.Guild))
	if err != nil {
		return nil, err
	}
	all, err := decodePlans(note)
	return all.planOf(post), err
}

func (s slash) posts() map[string]chat.PostKind {
	return map[string]chat.PostKind{
		openingPost:    {Words: s.openLobby},
		reviewPost:     {Words: review},
		invitationPost: {Words: s.inviteAgain},
		closingPost:    {Words: editClosed},
		missedPost: {Words: func(_ context.Context, _ *chat.Kit, post casino.Post) (bot.Reply, error) {
			_, at := factsOf(post)
			return bot.Reply{Text: fmt.Sprintf("**The game night of <t:%d:F> did not open**, since I was offline. Sorry! `/night` begins one now.", at.Unix())}, nil
		}},
		lapsedPost: {Words: func(context.Context, *chat.Kit, casino.Post) (bot.Reply, error) {
			return bot.Reply{Text: "**The weekly game night has lapsed**, since nobody came to the last two. A manager can plan it again with `/night`."}, nil
		}},
	}
}

// wake changes the plan that a post is about, if it is still about to be played then.
func wake(ctx context.Context, k *chat.Kit, post casino.Post, change func(*casino.Tx, *plans, *plan) error) (bot.Reply, error) {
	return bot.Reply{Silent: true}, k.Casino.ChangeRound(ctx, post.Guild, 0, func(tx *casino.Tx) error {
		return changePlans(tx, func(all *plans) error {
			if p := all.planOf(post); p != nil {
				return change(tx, all, p)
			}
			return nil
		})
	})
}

// openLobby opens a night that is due, and moves a weekly plan on to its next.
func (s slash) openLobby(ctx context.Context, k *chat.Kit, post casino.Post) (bot.Reply, error) {
	return wake(ctx, k, post, func(tx *casino.Tx, all *plans, p *plan) (err error) {
		now := tx.Now().Time()
		p.Lobby = 0
		p.closeInvitations(tx)
		if now.Sub(p.At) > latestOpening {
			tx.OweAt(p.post(missedPost), now, newsLife)
		} else {
			p.Lobby, err = s.call(tx, k, p)
		}
		if !p.weekly() {
			all.remove(p)
			return err
		}
		p.At = p.nextAfter(now)
		tx.OweAt(p.post(reviewPost), now.Add(reviewAfter), 0)
		tx.OweAt(p.post(openingPost), p.At, 0)
		return err
	})
}

// call opens a plan's lobby. If the house no longer allows its ante, it is for points.
func (s slash) call(tx *casino.Tx, k *chat.Kit, p *plan) (casino.RoundID, error) {
	opening := match.Opening{Options: s.options(p.Games), Channel: bot.ChannelID(p.Channel)}
	switch {
	case p.Ante == 0:
	case s.checkAnte(tx.House, p.Ante) == nil:
		opening.Amount = new(typed.Exactly(p.Ante))
	default:
		opening.Variant = "the house now rules out its ante"
	}
	var called []casino.MemberID
	for _, g := range p.in() {
		called = append(called, g.Member)
	}
	return host.In(k).OpenPlanned(tx, s.game, opening, cmp.Or(p.planner(), &p.guests[0]).Member, called)
}

// review ends a weekly plan that nobody comes to, or else invites the channel to its next night.
func review(ctx context.Context, k *chat.Kit, post casino.Post) (bot.Reply, error) {
	p, err := readPlan(ctx, k, post)
	if p == nil {
		return bot.Reply{Silent: true}, err
	}
	lobby, err := tableOfRound(ctx, k, p.Lobby)
	if err != nil {
		return bot.Reply{}, err
	}
	return wake(ctx, k, post, func(tx *casino.Tx, all *plans, p *plan) error {
		switch {
		case p.Lobby == 0: // it was missed, which is nobody's absence
		case len(lobby.Players) > 0:
			p.Empty = 0
		case lobby.Phase == match.CalledOff:
			p.Empty++
		}
		kind := invitationPost
		if p.Empty >= mostEmpty {
			kind = lapsedPost
			all.remove(p)
			tx.Withdraw(p.post(openingPost).Name)
		}
		p.Lobby = 0
		tx.OweAt(p.post(kind), tx.Now().Time(), newsLife)
		tx.Withdraw(post.Name)
		return nil
	})
}

// tableOfRound returns the zero table if there is no such round.
func tableOfRound(ctx context.Context, k *chat.Kit, id casino.RoundID) (match.Table, error) {
	rounds, err := k.Casino.Rounds(ctx, id)
	if err != nil || len(rounds) == 0 {
		return match.Table{}, err
	}
	m, err := match.In(k).Read(rounds[0])
	if err != nil {
		return match.Table{}, err
	}
	return m.Table(), nil
}

func (s slash) inviteAgain(ctx context.Context, k *chat.Kit, post casino.Post) (bot.Reply, error) {
	p, err := readPlan(ctx, k, post)
	if p == nil {
		return bot.Reply{Silent: true}, err
	}
	return s.newInvitation(k, post.Guild, p), nil
}
