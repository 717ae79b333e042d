package match

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/league"
)

// A Phase is how far a match has got.
type Phase int

// The phases.
const (
	Seating Phase = iota
	Playing
	Over
	CalledOff
)

// A Table is what a view may know of a match beside the game's own state. It has no way to the database.
type Table struct {
	*chat.Views
	*About
	casino.Receipt
	Guild casino.GuildID
	House casino.House
	Phase Phase
	// Number counts a company's games in a row, from 1.
	Number           int
	Options, Variant string
	// Season is that of the bankrolls staked, or 0 for the classic ones.
	Season int
	Ante   int64
	Host   string
	// Deadline is when the lobby closes, or the step times out.
	Deadline time.Time
	// Players are in the order of their seats.
	Players []Player
	// Tally is each player's net chips, or else wins, over their games in a row, best first.
	Tally []league.Place

	// Lobby is the game's part of the lobby, and Expected names the last game's players who have not sat down again.
	Lobby    Lobby
	Expected []string
	// Called names those whom a planned lobby still waits for.
	Called []string
	// StartsUnaided says that the game will start when the lobby's time is up.
	StartsUnaided bool
	// HasRegulars says that the house's players can play this game, and WithRegulars that the host has asked for them.
	HasRegulars, WithRegulars bool
	// MayRepeat says that Same again could seat someone, and SeasonEnded that its season's end called the lobby off.
	MayRepeat, SeasonEnded bool

	// Private asks for the view that only the player in Seat sees.
	Private bool
	Seat    int
	// Position and Records are the player's, in a game for one.
	Position casino.Position
	Records  casino.Records
	// Resumed says that a match left open has come back in place of a new one.
	Resumed bool
	// Nameless says that each player's name is only their number.
	Nameless bool
	// KeepPicture says that the message being edited has this step's picture already.
	KeepPicture bool
	// Carried is what the pressed button handed on to this view, in a form of the game's own.
	Carried string
	// Later, if set, is where [Table.IllustrateLater] leaves its picture.
	Later *Picture

	step int
}

// A Player is whoever has one seat.
type Player struct {
	// Name is as they wrote it: show it through [chat.NameOf]. The forgotten have none, and no User.
	Name string
	// Username stands in for a name that a picture cannot draw.
	Username string
	User     casino.UserID
	casino.Profile
	// Regular says that this is one of the house's players.
	Regular bool

	Bet
	Payout int64
	// Bankroll is the balance now of the account that they staked from.
	Bankroll int64
	// Rank, Notes and, if they went broke, the sitting that Ended are set once the game is over.
	Rank  int
	Notes Notes
	Ended *casino.Sitting

	// Awaited says that they have yet to choose in this step, and Chosen that they have chosen.
	Awaited, Chosen bool
	// Away says that they have missed too many steps to be waited for.
	Away bool
}

// A Snapshot is one version of a match, read inside a transaction to be shown after it.
type Snapshot struct {
	// State is nil before the start.
	State State
	Table Table
}

// Snapshot returns the match with all that its views need.
func (m *Match) Snapshot() (Snapshot, error) {
	s := Snapshot{Table: m.Table()}
	if !m.Started {
		return s, nil
	}
	if m.about.ForOne() {
		player := m.Round.Members[m.Round.Opener]
		if err := casino.Books(m.Tx).LoadRecords(player); err != nil {
			return s, err
		}
		s.Table.Position, s.Table.Records = m.Tx.PositionOf(player), player.Records
	}
	var err error
	s.State, err = m.state.Read(m.Tx)
	return s, err
}

// For returns the view that only the player in a seat sees.
func (s Snapshot) For(seat int) bot.Reply {
	t := s.Table.WithShortNames()
	t.Private, t.Seat, t.KeepPicture = true, seat, false
	reply := s.State.View(t)
	reply.Private = true
	return reply
}

// Table returns what a view may know of the match.
func (m *Match) Table() Table {
	t := Table{
		Views: m.views, About: m.about, Receipt: casino.ReceiptOf(m.Round), Guild: m.Round.Guild, Phase: m.Phase(), Number: m.Number,
		Options: m.Options, Variant: m.Variant, Season: m.Round.Season, Ante: m.Ante, Host: m.nameOf(m.host()), Deadline: m.Deadline.Time(),
		HasRegulars: m.Game.HasRegulars(), WithRegulars: m.WithRegulars, MayRepeat: m.mayRepeat(), SeasonEnded: m.SeasonEnded,
		StartsUnaided: m.startsUnaided(), Nameless: m.Nameless, Carried: m.Carried, Tally: m.tally(), step: m.Step(),
	}
	if m.Tx != nil {
		t.House = m.Tx.House
	}
	var status Status
	if m.Started {
		status = m.state.Status()
	}
	for at := range m.Seats {
		t.Players = append(t.Players, m.player(at, status))
	}
	for _, id := range m.stillCalled() {
		t.Called = append(t.Called, m.nameOf(id))
	}
	for _, p := range m.missingPlayers() {
		t.Expected = append(t.Expected, m.nameOf(p.Member))
	}
	if l, ok := As[Lobbyist](m.Game.zero()); ok && t.Phase == Seating {
		t.Lobby = l.Lobby(t)
	}
	t.Lobby.Start = cmp.Or(t.Lobby.Start, "Start")
	return t
}

func (m *Match) tally() []league.Place {
	var tally []bank.Standing
	for id, value := range m.Tally {
		tally = append(tally, bank.Standing{Member: id, Name: m.nameOf(id), Value: value})
	}
	slices.SortFunc(tally, func(a, b bank.Standing) int {
		return cmp.Or(cmp.Compare(b.Value, a.Value), cmp.Compare(uint64(a.Member), uint64(b.Member)))
	})
	return league.Rank(tally)
}

// Phase returns how far the match has got.
func (m *Match) Phase() Phase {
	switch {
	case m.Round.Status == bank.Void:
		return CalledOff
	case !m.Open():
		return Over
	case m.Started:
		return Playing
	}
	return Seating
}

func (m *Match) player(at int, status Status) Player {
	s, stake, awaited := m.Seats[at], m.stakeAt(at), slices.Contains(status.Waiting, at)
	p := Player{
		Name: m.nameOf(s.Member), Regular: s.regular(), Bet: m.betOf(stake), Payout: stake.Payout, Rank: rankOf(status.Ranks, at),
		Notes: s.Notes, Ended: s.Ended, Awaited: awaited, Chosen: s.Moved && !awaited, Away: s.away(),
	}
	if member := m.Round.Members[s.Member]; member != nil {
		p.User, p.Username, p.Profile = member.User, member.Username, casino.ProfileOf(member.Player)
	}
	if m.Tx != nil {
		if account := casino.Books(m.Tx).AccountOf(stake); account != nil {
			p.Bankroll = account.Balance
		}
	}
	return p
}

func (m *Match) nameOf(id casino.MemberID) string {
	if s := (seat{Member: id}); s.regular() {
		return s.temperament().Name()
	}
	member := m.Round.Members[id]
	switch {
	case member == nil:
		return ""
	case !m.Nameless:
		return member.Name
	case m.SeatOf(id) < 0:
		return "A friend"
	}
	return fmt.Sprint("Player ", m.SeatOf(id)+1)
}

// Pot returns the sum of the stakes.
func (t Table) Pot() (chips int64) {
	for _, p := range t.Players {
		chips += p.Chips
	}
	return chips
}

// ForChips reports whether anything is staked on the match.
func (t Table) ForChips() bool { return t.Stakes == Bets || t.Ante > 0 }

// A Picture is one that has yet to be drawn.
type Picture struct {
	Name, Alt string
	Draw      func() ([]byte, error)
}

// IllustrateLater is for a costly picture of a game's end. The view is sent without
// it, and it is edited in once, when the fair pool has had time to draw it.
func (t Table) IllustrateLater(name, alt string, draw func() ([]byte, error)) {
	if t.Later != nil {
		*t.Later = Picture{name, alt, draw}
	}
}
