package match

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
)

const (
	// DrawingLease is how long one process has to draw a message before another tries. It doubles with each try.
	DrawingLease = 15 * time.Second
	// maxTries gives up on a message that cannot be edited, after about an hour. The result stays in /history.
	maxTries = 8
)

// A message is the way to a match's message. Its JSON keys are stored.
type message struct {
	Token   string        `json:"token"`
	Channel bot.ChannelID `json:"channel"`
	ID      bot.MessageID `json:"id"`
	// Gone says that it has been deleted, so that the end is to be posted anew.
	Gone bool `json:"gone,omitempty"`
}

func messageOf(ref bot.MessageRef) message {
	return message{Token: ref.Token, Channel: ref.Channel, ID: ref.Message}
}

func (m message) ref() bot.MessageRef {
	return bot.MessageRef{Token: m.Token, Channel: m.Channel, Message: m.ID}
}

func (m message) String() string {
	data, _ := json.Marshal(m) // strings and a bool cannot fail
	return string(data)
}

// A screen is one version of a match, read inside a transaction and drawn after it.
type screen struct {
	game    Playable
	state   State
	table   Table
	round   bank.Due
	drawing bank.Drawing
	message message
	notice  string
	// ownViews are the private views to bring up to date, by seat.
	ownViews map[int]message
	// folded leaves the drawing to the clock, and reveal leads up to the end with its frames.
	folded, reveal bool
}

func (r Runner) screenOf(m *match) (screen, error) {
	if err := m.loadTallied(); err != nil {
		return screen{}, err
	}
	s := screen{
		game: m.game, state: m.state, table: m.table(r.kit), notice: m.notice,
		round: bank.Due{Round: m.round.ID, Guild: m.round.Guild}, drawing: m.round.Drawing,
	}
	if m.round.Message == "" {
		return s, nil
	}
	err := json.Unmarshal([]byte(m.round.Message), &s.message)
	return s, err
}

// loadTallied finds the people in a tally whom the round does not list, as one stored by format 1 does not.
func (m *match) loadTallied() error {
	var missing []casino.MemberID
	for id := range m.Tally {
		if id > 0 && m.round.Members[id] == nil {
			missing = append(missing, id)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	members, err := casino.Books(m.tx).MembersByID(missing)
	for _, member := range members {
		m.round.Members[member.ID] = member
	}
	return err
}

func (s screen) frame(n int) (bot.Reply, bool) {
	if !s.reveal {
		return bot.Reply{}, false
	}
	return s.state.frame(s.table, n)
}

// reached notes where the answer to a press has landed, if it has.
func (s *screen) reached(ref bot.MessageRef, err error) bool {
	if err == nil {
		s.message = messageOf(ref)
	}
	return err == nil
}

// claimDrawing makes this process the one to draw the message, until the lease
// runs out. It reports whether that drawing is the first of a game's end.
func (m *match) claimDrawing() (reveal bool) {
	m.round.DrawAt = m.tx.Now().Add(DrawingLease << m.round.Tries)
	m.round.Tries++
	if reveal = m.round.Status == bank.Settled && !m.Revealed; reveal {
		m.Revealed = true
	}
	return reveal
}

// draw edits a message that has been claimed. The round is stored already, so a failure loses nothing, and is tried again.
func (r Runner) draw(ctx context.Context, s screen) {
	r.showFrames(ctx, &s)
	err := r.send(ctx, &s)
	// A channel that is closed to the bot may be opened again, and is worth the usual tries.
	if byChannel := s.message.Channel != "" && s.message.ID != "" && !s.message.Gone; errors.Is(err, bot.ErrUnreachable) && !byChannel {
		r.kit.LogFault(ctx, "cannot give up on a match's message", r.giveUp(ctx, s))
	} else if r.kit.LogFault(ctx, "cannot show a match", err); err == nil {
		r.noteDrawn(ctx, s)
	}
}

// send starts its time limit once the view is drawn, so that a picture which had to queue is not thrown away.
func (r Runner) send(ctx context.Context, s *screen) error {
	var view bot.Reply
	if !s.message.Gone || s.table.Phase == Over {
		view = s.view()
	}
	ctx, cancel := context.WithTimeout(ctx, DrawingLease)
	defer cancel()
	if !s.message.Gone {
		if err := r.kit.Edit(ctx, s.message.ref(), view); !errors.Is(err, bot.ErrGone) {
			return err
		}
	}
	return r.replace(ctx, s, view)
}

func (r Runner) showFrames(ctx context.Context, s *screen) {
	ctx, cancel := context.WithTimeout(ctx, DrawingLease)
	defer cancel()
	for n := 1; !s.message.Gone; n++ {
		frame, ok := s.frame(n)
		if !ok || r.kit.Edit(ctx, s.message.ref(), frame) != nil || !pause(ctx, r.kit.Beat) {
			break // the end matters more than what leads up to it
		}
	}
	// Only a stale drawing can have changed the version of a round that has just ended, and the coming edit mends that.
	if _, framed := s.frame(0); framed {
		if version, err := r.kit.Casino.Version(ctx, s.round.Round); err == nil {
			s.drawing.Version = version
		}
	}
}

// replace gives up on a deleted message, and posts the result anew once there is one.
func (r Runner) replace(ctx context.Context, s *screen, result bot.Reply) error {
	if s.message.Gone = true; s.table.Phase != Over {
		return nil
	}
	ref, err := r.kit.Post(ctx, s.message.ref(), result)
	if err == nil {
		s.message = messageOf(ref)
	} else if errors.Is(err, bot.ErrUnreachable) {
		return err
	}
	// A post that failed may have arrived, so it is not tried again.
	r.kit.LogFault(ctx, "cannot post a match's result anew", err)
	return nil
}

func (r Runner) noteDrawn(ctx context.Context, s screen) {
	r.kit.LogFault(ctx, "cannot note that a match was shown", r.kit.Casino.NoteDrawn(ctx, s.round, s.drawing, s.message.String(), r.gap()))
}
