package post

import (
	"context"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
)

// Discord may apply a message's edits in any order, and they come from any
// process. So every drawing, whether the answer to a press or the clock's edit,
// is claimed in the books with the move, and reported to them once it has landed.
// If the round has moved on by then, the message is due to be drawn again.
// The last drawing to land is therefore the latest.

const (
	// answerLease is how long the answer to a press has to land before the clock draws in its place.
	answerLease = 5 * time.Second
	// DrawingLease is how long one process has to draw a message before another tries. It doubles with each try.
	DrawingLease = 15 * time.Second
	// maxTries gives up on a message that cannot be edited, after about an hour.
	maxTries = 8
)

// A Redrawer keeps each match's message up to date.
type Redrawer struct {
	*chat.Kit
	// View is what a match's own message shows.
	View func(match.Snapshot) bot.Reply
}

// A Drawing is one version of a match, claimed inside a transaction and sent after it.
type Drawing struct {
	match.Snapshot

	at bank.Millis
	// claimed is how the round's message stood at the claim, and to is the way to it.
	claimed bank.Drawing
	to      address
	// retired is a message that this one replaces, and spareToken a last way to post.
	retired    address
	spareToken string
	call       []bot.UserID
	followers  followers

	// public is false if only private views are to be drawn. Update makes the answer replace the message that was pressed.
	public, update bool
	// private hides the message from all but its player, and reveal marks the first drawing of the end.
	private, reveal bool
}

// gap is the least time between the clock's edits of one message, in which moves gather.
func (r Redrawer) gap() time.Duration { return r.Beat / 3 }

// Soon leaves a change for the clock to show.
func (r Redrawer) Soon(m *match.Match) {
	if onItsWay(m) {
		m.Round.Version++
		return
	}
	m.Round.DrawBy(m.Tx.Now().Add(r.gap()))
}

// onItsWay reports whether a match's new message is being sent, in answer to a press.
// To draw it now would post it twice. If the match moves on, it lands stale and is drawn again.
func onItsWay(m *match.Match) bool {
	return Unposted(m) && m.Round.Tries == 0 && m.Round.DrawAt > m.Tx.Now()
}

// Opened saves a match that is to be shown in a new message, in answer to a request. Any message that it had is retired.
func (r Redrawer) Opened(m *match.Match, req *bot.Request) (Drawing, error) {
	r.takeLanding(m)
	retired := readAddress(m.Round.Message).at(m.Tx.Now())
	if !m.Game.Info().ForOne() {
		m.Retired = retired.ID
	}
	m.Round.Message = newAddress(req, m.Private, m.Tx.Now()).String()
	d, err := r.claimAnswer(m)
	d.retired = retired
	return d, err
}

// Pressed saves a match that a press on its own message has changed. A change within
// a step is folded into one later edit, if another player's drawing may be under way.
func (r Redrawer) Pressed(m *match.Match, req *bot.Request, newStep bool) (Drawing, error) {
	r.takeLanding(m)
	// A lone player has pressed the latest drawing, though the report of its landing may be on its way.
	current := m.Round.Tries == 0 && (m.Round.DrawAt == 0 || m.Game.Info().ForOne())
	retired := onRetiredMessage(m, req)
	if !retired {
		m.Round.Message = addressOf(req.Origin, m.Tx.Now()).String()
	}
	if retired || !newStep && m.Round.DrawAt != 0 && !m.Game.Info().ForOne() {
		r.Soon(m)
		d, err := r.save(m)
		d.public = false
		return d, err
	}
	d, err := r.claimAnswer(m)
	d.update, d.Table.KeepPicture = true, m.Started && !newStep && current
	return d, err
}

// Changed saves a match that has reached a new step by a press on another message. The caller must Draw it.
func (r Redrawer) Changed(m *match.Match) (Drawing, error) {
	r.takeLanding(m)
	if onItsWay(m) {
		m.Round.Version++
		return Drawing{}, m.Save()
	}
	m.Round.Version, m.Round.Tries = m.Round.Version+1, 0
	return r.Due(m)
}

// AsItIs returns a drawing for a press that changes nothing, but is the only way left to the message.
func (r Redrawer) AsItIs(m *match.Match) (Drawing, error) {
	d, err := r.read(m)
	d.update = true
	return d, err
}

// Due saves a match whose message is to be drawn now, by this process. It gives up on one that has had all its tries.
func (r Redrawer) Due(m *match.Match) (Drawing, error) {
	round := m.Round
	if round.Tries >= maxTries {
		if err := noteMissed(m); err != nil {
			return Drawing{}, err
		}
	}
	if round.Tries < maxTries && round.Message != "" && m.Next == 0 {
		return r.claimTry(m)
	}
	if m.Next != 0 {
		casino.Books(m.Tx).Redraw(m.Next, round.Message, m.Tx.Now())
	}
	round.DrawAt = 0
	if !m.Open() {
		round.Message = ""
	}
	return Drawing{}, m.Save()
}

// Unposted reports whether a match's message is waiting to be posted.
func Unposted(m *match.Match) bool { return m.Round.DrawAt != 0 && readAddress(m.Round.Message).Gone }

// Check asks Discord for the message of a round that is about to time out on someone.
// Its error is [bot.ErrGone] if there is none, and [bot.ErrUnavailable] if nobody can press anything.
func (r Redrawer) Check(ctx context.Context, due bank.Due) error {
	to := readAddress(due.Awaiting).at(bank.MillisOf(r.Casino.Now()))
	switch {
	case to.Gone:
		return bot.ErrGone
	case to == address{}:
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, answerLease)
	defer cancel()
	return r.Kit.Check(ctx, to.ref())
}

// claimAnswer saves a match whose next drawing is the answer to a request.
func (r Redrawer) claimAnswer(m *match.Match) (Drawing, error) {
	m.Round.Version, m.Round.Tries = m.Round.Version+1, 0
	if m.Phase() == match.Over {
		if _, framed := match.As[match.Revealer](m.State()); framed { // its frames outlast an answer's lease
			return r.claimTry(m)
		}
	}
	return r.claim(m, answerLease)
}

// claimTry saves a match that this process is to make one try at drawing.
func (r Redrawer) claimTry(m *match.Match) (Drawing, error) {
	lease := DrawingLease << m.Round.Tries
	m.Round.Tries++
	return r.claim(m, lease)
}

// claim saves a match that nobody else is to draw until a lease runs out.
func (r Redrawer) claim(m *match.Match, lease time.Duration) (Drawing, error) {
	m.Round.DrawAt = m.Tx.Now().Add(lease)
	reveal := m.Phase() == match.Over && !m.Revealed
	if reveal {
		m.Revealed = true
	}
	d, err := r.save(m)
	d.reveal = reveal
	return d, err
}

// save stores a match, and returns its drawing with the private views that have fallen behind.
func (r Redrawer) save(m *match.Match) (Drawing, error) {
	behind := claimFollowers(m)
	if err := m.Save(); err != nil {
		return Drawing{}, err
	}
	d, err := r.read(m)
	d.followers = behind
	return d, err
}

func (r Redrawer) read(m *match.Match) (Drawing, error) {
	snapshot, err := m.Snapshot()
	d := Drawing{
		Snapshot: snapshot, claimed: m.Round.Drawing,
		at: m.Tx.Now(), to: readAddress(m.Round.Message).at(m.Tx.Now()), spareToken: m.SpareToken, public: true, private: m.Private,
	}
	if d.to == (address{Channel: m.Channel, Gone: true}) {
		for _, id := range m.Call {
			if member := m.Round.Members[id]; member != nil && member.User != "" {
				d.call = append(d.call, bot.UserID(member.User))
			}
		}
	}
	return d, err
}
