package casino

import (
	"cmp"
	"slices"
	"time"

	"github.com/saloon/saloon/engine/sevens"
	"github.com/saloon/saloon/internal/bank"
)

// The size and patience of a table.
const (
	MaxSeats  = 10
	Countdown = 60 * time.Second
)

// A Message is how to reach a table's message from any process.
type Message struct {
	Token   string `json:"token"`
	Channel string `json:"channel"`
	ID      string `json:"id"`
}

// tableState is stored with a round of a table or a showdown.
type tableState struct {
	// Number counts the rounds at this table, from 1.
	Number   int         `json:"number"`
	Ante     int64       `json:"ante,omitempty"`
	Deadline bank.Millis `json:"deadline"`
	// Games are the shared game, or in a showdown one for each seat.
	Games []sevens.Game `json:"games,omitempty"`
	// Tally is each player's net over the table's settled rounds.
	Tally map[bank.MemberID]int64 `json:"tally"`
	// Message is dropped once the round's end has been shown.
	Message Message `json:"message,omitzero"`
	// Showings counts the attempts to show the round's end.
	Showings int `json:"showings,omitempty"`
	// Followed says that the table has moved on to its next round.
	Followed bool `json:"followed,omitempty"`
}

// A table is a round of a table or a showdown, inside one transaction.
type table struct {
	tx     *bank.Tx
	round  bank.Round
	state  tableState
	stakes []bank.Stake
}

func loadTable(tx *bank.Tx, r bank.Round) (t *table, err error) {
	t = &table{tx: tx, round: r}
	if t.state, err = stateOf[tableState](r); err != nil {
		return nil, err
	}
	t.stakes, err = tx.Stakes(r.ID)
	return t, err
}

func (t *table) game() Game { return Game(t.round.Game) }

func (t *table) save() error {
	if err := setState(&t.round, t.state); err != nil {
		return err
	}
	return t.tx.SaveRound(t.round)
}

// A Table is a round with friends, as everyone sees it.
type Table struct {
	Receipt
	Guild  GuildID
	Game   Game // Tables or Showdown
	Number int
	League bool
	Host   string
	Ante   int64
	// Open says that players may still join. A round that is neither open nor Played was called off.
	Open, Played bool
	Deadline     time.Time
	Seats        []TableSeat
	// Tally is each player's net over the table's rounds, best first.
	Tally   []Place
	Message Message
}

// A TableSeat is one player's part in a round.
type TableSeat struct {
	Name   string
	Stake  int64
	Target int // 0 in a showdown
	// Game and Payout are set once the round has been played.
	Game   sevens.Game
	Payout int64
}

// Pot returns the sum of the stakes.
func (t Table) Pot() (chips int64) {
	for _, s := range t.Seats {
		chips += s.Stake
	}
	return chips
}

func (t *table) public() (Table, error) {
	host, err := t.tx.MemberByID(t.round.Opener)
	if err != nil {
		return Table{}, err
	}
	view := Table{
		Receipt: receiptOf(t.round), Guild: t.round.Guild, Game: t.game(), Number: t.state.Number,
		League: t.round.Season != 0, Host: host.Name, Ante: t.state.Ante, Deadline: t.state.Deadline.Time(),
		Open: t.round.Status == bank.Opened, Played: t.round.Status == bank.Settled, Message: t.state.Message,
	}
	for i, s := range t.stakes {
		view.Seats = append(view.Seats, TableSeat{s.Name, s.Amount, s.Target, t.state.gameOf(i), s.Payout})
	}
	var tally []bank.Standing
	for id, net := range t.state.Tally {
		m, err := t.tx.MemberByID(id)
		if err != nil {
			return view, err
		}
		tally = append(tally, bank.Standing{Member: id, Name: m.Name, Value: net})
	}
	slices.SortFunc(tally, func(a, b bank.Standing) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(a.Member, b.Member))
	})
	view.Tally = rank(tally)
	return view, nil
}

// gameOf returns a seat's dice, or nil before the roll.
func (s tableState) gameOf(seat int) sevens.Game {
	if len(s.Games) == 0 {
		return nil
	}
	return s.Games[min(seat, len(s.Games)-1)]
}
