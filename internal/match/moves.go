package match

import (
	"context"
	"errors"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// The actions of the buttons that every game shares. They live on in old messages.
const (
	joinAction   = "match-join"
	leaveAction  = "match-leave"
	startAction  = "match-start"
	againAction  = "match-again"
	rejoinAction = "match-rejoin"
	// A move's arguments are the round, the step and, unless it comes from a menu, the move.
	moveAction        = "match-move"
	privateMoveAction = "match-own-move"
	// A view's argument is the round.
	viewAction    = "match-view"
	refreshAction = "match-own-view"
	// ProofAction asks for a round's seal and, once it is over, its secret. The runner leaves it to /verify.
	ProofAction = "proof"
)

// Actions answer the buttons that every game shares.
func (r Runner) Actions() map[string]bot.Handler {
	return map[string]bot.Handler{
		moveAction: r.PublicMove, privateMoveAction: r.privateMove, viewAction: r.openPrivate, refreshAction: r.refreshPrivate,
		sequelAction: r.startSequel,
		joinAction:   r.Join, leaveAction: r.Leave, startAction: r.Start, againAction: r.sameAgain, rejoinAction: r.rejoin, offerAction: r.takeOffer,
	}
}

// Command returns a slash command that opens the game, with an option for its ante if it can have one.
func (r Runner) Command(game Playable, name, description string) bot.Command {
	command := bot.Command{Name: name, Description: description, Handle: func(ctx context.Context, req *bot.Request) (bot.Reply, error) {
		ante, err := Ante(req)
		if err != nil {
			return bot.Reply{}, err
		}
		return r.Open(ctx, req, game, Opening{Amount: ante})
	}}
	if game.Info().Stakes == Antes {
		command.Options = []bot.Option{chat.AmountOption("ante", "What each player puts in the pot, such as 50 (default: play for points)", false)}
	}
	return command
}

// Ante reads a request's ante option. It is nil if that was left out.
func Ante(req *bot.Request) (*typed.Amount, error) {
	if !req.Has("ante") {
		return nil, nil
	}
	ante, err := chat.ParseAmount(req.String("ante"))
	return &ante, err
}

// mySeat returns the player's seat, and waits for them again if they were away.
func (m *match) mySeat() (int, error) {
	at := m.seatOf(m.tx.Me.ID)
	if at < 0 {
		return 0, refusef("You have no seat in this game. Join the next, or open your own with `%s`.", m.about.Command)
	}
	m.Seats[at].Missed = 0
	return at, nil
}

// move makes the move that a button or a menu names.
func (r Runner) move(m *match, req *bot.Request) error {
	at := m.seatOf(m.tx.Me.ID)
	wasAway := m.open() && at >= 0 && m.Seats[at].away()
	err := r.tryMove(m, req)
	if refusal, ok := errors.AsType[bot.Refusal](err); ok && wasAway {
		// Their return must be stored, though their move is not made.
		m.Seats[at].Missed, m.notice = 0, refusal.UserMessage()+" You are being waited for again."
		return nil
	}
	return err
}

func (r Runner) tryMove(m *match, req *bot.Request) error {
	if err := r.guard(m, max(int(chat.NumberArg(req, 1)), 0)); err != nil {
		return err
	}
	if m.about.WalkIns && m.seatOf(m.tx.Me.ID) < 0 {
		if err := m.sitLate(); err != nil {
			return err
		}
	}
	at, err := m.mySeat()
	if err != nil {
		return err
	}
	move := req.Arg(2)
	if len(req.Selected) > 0 {
		move = req.Selected[0]
	}
	if err := m.apply(event{Seat: at, Move: move}); err != nil {
		return err
	}
	return m.advance()
}

// PublicMove answers a [Table.Button]. A game may send the button to a handler of its own first, to add to the move.
func (r Runner) PublicMove(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return r.press(ctx, req, chat.RoundArg(req), func(m *match) error { return r.move(m, req) })
}
