package match

import (
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A Sequel is a game for points that follows a finished one. It is a round of its own, in a message
// of its own, so the first is paid and proved without waiting for it, and its result stays in view.
type Sequel struct {
	Game Playable
	// Seats are those of the finished game whose players sit in this one, in their new order.
	Seats   []int
	Options string
}

// OpenSequel starts a finished match's sequel, for any of its players, and saves both matches.
// If that has been done already, its error is [InPlay].
func (r Runner) OpenSequel(first *Match, interaction casino.InteractionID) (*Match, error) {
	if first.Phase() != Over {
		return nil, ErrUnknownRound
	}
	prequel, ok := As[Prequel](first.state)
	host := first.SeatOf(first.Tx.Me.ID)
	switch {
	case !ok:
		return nil, ErrUnknownRound
	case first.Sequel != 0:
		return nil, InPlay{first.Sequel}
	case host < 0:
		return nil, chat.Refusef("Only this game's players can start that. Open your own with `%s`.", first.about.Command)
	}
	sequel := prequel.Sequel(first.Table(), host)
	if err := r.checkOpenRounds(first.Tx, sequel.Game, nil); err != nil {
		return nil, err
	}
	m, err := r.newMatch(first.Tx, sequel.Game, interaction, play{Options: sequel.Options, IsSequel: true, Messages: Messages{Channel: first.Channel}})
	if err != nil {
		return nil, err
	}
	for _, at := range sequel.Seats {
		s := first.Seats[at]
		m.Seats = append(m.Seats, seat{Member: s.Member})
		if !s.regular() {
			m.Round.Name(first.Round.Members[s.Member])
		}
	}
	if err := m.start(nil); err != nil {
		return nil, err
	}
	if err := m.Save(); err != nil {
		return nil, err
	}
	first.Sequel = m.Round.ID
	return m, first.Save()
}
