package match

import (
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// sequelAction's argument is a finished round.
const sequelAction = "match-sequel"

// A Sequel is a game for points that follows a finished one. It is a round of its own, in a message
// of its own, so the first is paid and proved without waiting for it, and its result stays in view.
type Sequel struct {
	Game Playable
	// Seats are those of the finished game whose players sit in this one, in their new order.
	Seats   []int
	Options string
}

// SequelButton starts [Game.Sequel], once, for any of a finished game's players.
func (t Table) SequelButton(label string) bot.Button {
	return t.roundButton(label, sequelAction, bot.Primary)
}

func (b bound[S]) sequel(t Table, host int) (Sequel, bool) {
	if b.g.Sequel == nil {
		return Sequel{}, false
	}
	return b.g.Sequel(b.s, t, host), true
}

func (r Runner) startSequel(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	var shown screen
	err := r.kit.Casino.Change(ctx, chat.CallerOf(req), chat.RoundArg(req), func(tx *casino.Tx) error {
		first, err := r.load(tx)
		if err != nil {
			return err
		}
		m, err := r.openSequel(first, req)
		if err != nil {
			return err
		}
		// The message that was pressed is not the new round's, which is known once it has been sent.
		unsent := *req
		unsent.Origin = bot.MessageRef{}
		shown, err = r.showChange(m, &unsent, true)
		return err
	})
	reply, err := r.answer(shown, err)
	reply.Update = false
	return reply, err
}

func (r Runner) openSequel(first *match, req *bot.Request) (*match, error) {
	if first.phase() != Over {
		return nil, errUnknownRound
	}
	host := first.seatOf(first.tx.Me.ID)
	sequel, ok := first.state.sequel(first.table(r.kit), max(host, 0))
	switch {
	case !ok:
		return nil, errUnknownRound
	case first.HadSequel:
		return nil, bot.Refuse("That has been started already: look for its message further down the channel.")
	case host < 0:
		return nil, refusef("Only this game's players can start that. Open your own with `%s`.", first.about.Command)
	}
	first.HadSequel = true
	if err := first.save(); err != nil {
		return nil, err
	}
	m, err := openLobby(first.tx, req, sequel.Game, play{Number: 1, Options: sequel.Options})
	if err != nil {
		return nil, err
	}
	for _, at := range sequel.Seats {
		id := first.Seats[at].Member
		if m.Seats = append(m.Seats, seat{Member: id}); first.Seats[at].character() < 0 {
			m.round.Name(first.round.Members[id])
		}
	}
	return m, m.start(nil)
}
