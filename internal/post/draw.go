package post

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/work"
)

// mostCalled is how many mentions a lobby's message has room for.
const mostCalled = 50

// Crowded leaves out what leads up to a game's end, for when many are due at once.
func (d *Drawing) Crowded() { d.reveal = false }

// Draw sends a drawing that is no reply. The round is stored already, so a failure loses nothing, and is tried again.
func (r Redrawer) Draw(ctx context.Context, d Drawing) {
	var err error
	defer func() { r.LogFault(ctx, "cannot show a match", err) }()
	defer work.Recover(&err)

	var private sync.WaitGroup
	defer private.Wait()
	if len(d.followers) > 0 {
		private.Go(func() { r.drawFollowers(ctx, d) })
	}
	if d.public {
		err = r.drawPublic(ctx, d)
	}
}

func (r Redrawer) drawPublic(ctx context.Context, d Drawing) error {
	r.showFrames(ctx, &d)
	view, later := r.view(d)
	err := r.send(ctx, &d, view)
	// A channel that is closed to the bot may be opened again, and is worth the usual tries.
	byChannel := d.to.Channel != "" && d.to.ID != "" && !d.to.Gone
	switch {
	case errors.Is(err, bot.ErrBlocked):
		return r.censor(ctx, d)
	case errors.Is(err, bot.ErrUnreachable) && !byChannel:
		return r.change(ctx, d.Table, func(m *match.Match) error { return r.giveUp(m, d) })
	case errors.Is(err, bot.ErrCutOff): // that is no fault of this message, and does not count as one of its tries
		return r.change(ctx, d.Table, func(m *match.Match) error {
			m.Round.DrawBy(m.Tx.Now().Add(DrawingLease))
			return noteUnseen(m)
		})
	case err != nil:
		return errors.Join(err, r.change(ctx, d.Table, noteUnseen))
	}
	r.reportNow(ctx, d.landing(true))
	r.illustrate(ctx, d, later)
	return nil
}

// noteUnseen has the step that is in play given its time again, if it times out on anyone.
func noteUnseen(m *match.Match) error {
	m.Unseen = m.Phase() == match.Playing
	return nil
}

// send edits the message or, if there is none within reach, posts another.
// Its time limit starts once the view is drawn, so that a picture which had to queue is not thrown away.
func (r Redrawer) send(ctx context.Context, d *Drawing, view bot.Reply) error {
	ctx, cancel := context.WithTimeout(ctx, DrawingLease)
	defer cancel()
	if !d.to.Gone {
		err := r.Edit(ctx, d.to.ref(), view)
		byChannel := d.to.Channel != "" && d.to.ID != ""
		if !errors.Is(err, bot.ErrGone) && (byChannel || !errors.Is(err, bot.ErrUnreachable)) {
			return err
		}
		if !errors.Is(err, bot.ErrGone) {
			d.to.Token = "" // one that cannot edit cannot post, and each use counts toward a ban
		}
	}
	return r.repost(ctx, d, view)
}

func (r Redrawer) repost(ctx context.Context, d *Drawing, view bot.Reply) error {
	if d.Table.Phase != match.Seating && d.Table.Phase != match.Playing && !worthTelling(d.Table) {
		return nil
	}
	view.Key = fmt.Sprint(d.Table.Seal, d.to.Until, d.to.ID)
	view.Ping = d.call[:min(len(d.call), mostCalled)]
	var mentions []string
	for _, user := range view.Ping {
		mentions = append(mentions, "<@"+string(user)+">")
	}
	view.Text = chat.Lines(view.Text, strings.Join(mentions, " "))
	d.to.Gone = true
	ref, err := r.Post(ctx, bot.MessageRef{Token: cmp.Or(d.spareToken, d.to.Token), Channel: d.to.Channel}, view)
	if errors.Is(err, bot.ErrUnreachable) && d.spareToken != "" && d.to.Token != "" {
		ref, err = r.Post(ctx, bot.MessageRef{Token: d.to.Token}, view)
	}
	if err != nil {
		return err
	}
	d.to = addressOf(ref, d.at)
	if d.claimed.Tries > 1 { // Discord may have returned an earlier try's message, which shows an earlier version
		d.claimed.Version--
	}
	return nil
}

// worthTelling reports whether the players of a match that has ended need to hear how.
func worthTelling(t match.Table) bool {
	return t.ForChips() && len(t.Players) > 0 || t.Phase == match.Over && !t.ForOne()
}

func (d Drawing) frame(n int) (bot.Reply, bool) {
	if !d.reveal {
		return bot.Reply{}, false
	}
	revealer, ok := match.As[match.Revealer](d.State)
	if !ok {
		return bot.Reply{}, false
	}
	return revealer.Frame(d.Table.WithShortNames(), n)
}

func (r Redrawer) showFrames(ctx context.Context, d *Drawing) {
	if _, framed := d.frame(0); !framed {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, DrawingLease)
	defer cancel()
	for n := 1; !d.to.Gone; n++ {
		frame, ok := d.frame(n)
		if !ok || r.Edit(ctx, d.to.ref(), frame) != nil || !work.Pause(ctx, r.Beat) {
			break // the end matters more than what leads up to it
		}
	}
	// Only a stale drawing can have changed the version of a round that has just ended, and the coming edit mends that.
	if version, err := r.Casino.Version(ctx, d.Table.Round); err == nil {
		d.claimed.Version = version
	}
}

// change runs a transaction on a table's match, and saves that. It does so even if the context has ended.
func (r Redrawer) change(ctx context.Context, t match.Table, do func(*match.Match) error) error {
	return r.Casino.ChangeRound(context.WithoutCancel(ctx), t.Guild, t.Round, func(tx *casino.Tx) error {
		m, err := match.In(r.Kit).Load(tx)
		if err != nil {
			return err
		}
		if err := do(m); err != nil {
			return err
		}
		return m.Save()
	})
}

// censor takes out what AutoMod may have refused: a game's own text if it can, and then its players' names.
func (r Redrawer) censor(ctx context.Context, d Drawing) error {
	return r.change(ctx, d.Table, func(m *match.Match) error {
		if m.Round.Version != d.claimed.Version { // it may no longer show that text
			r.Soon(m)
			return nil
		}
		if censor, ok := match.Find[match.Censor](m.State()); ok && m.Open() {
			if move, ok := censor.Censor(); ok {
				r.Soon(m)
				return m.Intervene(move)
			}
		}
		if !m.Nameless {
			m.Nameless = true
			r.Soon(m)
			if d.to.ID == "" { // the answer that should have been its message is a private apology
				d.to.Gone = true
				m.Round.Message = d.to.String()
			}
			return nil
		}
		m.Round.DrawAt, m.Round.Tries = 0, maxTries
		return noteMissed(m)
	})
}

// giveUp stops drawing a message that nothing can reach, until a press brings a
// new token. If the game has ended, its players are shown how at their next command.
func (r Redrawer) giveUp(m *match.Match, d Drawing) error {
	switch {
	case m.Next != 0:
		return nil
	case m.Round.Message != d.claimed.Message: // a press has come meanwhile
		r.Soon(m)
		return nil
	}
	m.Round.Message, m.Round.Tries = address{}.String(), maxTries
	if m.Round.Version == d.claimed.Version {
		m.Round.DrawAt = 0
	}
	return noteMissed(m)
}
