package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// A lobby's times, at the brisk pace.
const (
	// LoneWait is how long it waits for a second player, and the most that it ever has left.
	LoneWait = 10 * time.Minute
	// Countdown begins with the second player, and Wait adds MoreTime to it.
	Countdown = 60 * time.Second
	MoreTime  = 2 * time.Minute
)

// vacant is the host of a lobby whose opener is not in it.
const vacant casino.MemberID = -1

// seating reports whether players may still come and go with their stakes.
func (m *Match) seating() bool { return m.Open() && !m.Started && m.Tx.Now() < m.Deadline }

// Admits refuses a player who could not take a seat in the lobby now.
func (m *Match) Admits() error {
	command := m.about.Command
	switch {
	case m.SeatOf(m.Tx.Me.ID) >= 0:
		return bot.Refuse("You already have a seat in this game. Its message shows what comes next.")
	case !m.seating():
		return chat.Refusef("Too late: this game takes no more players, and you were not charged. Join the next, or open your own with `%s`.", command)
	case len(m.Seats) >= m.about.Seats.Max:
		return m.full()
	case m.ForChips() && m.Round.Season != m.Tx.House.Book():
		return chat.Refusef("The house rules have changed since this game opened, and you were not charged. Open a new one with `%s`.", command)
	}
	return m.checkNotForgotten()
}

// checkNotForgotten keeps a player who has been forgotten during a match from coming back to it as someone new.
func (m *Match) checkNotForgotten() error {
	if !slices.ContainsFunc(m.Seats, func(s seat) bool { return m.forgotten(s.Member) }) {
		return nil
	}
	forgotten, err := casino.Books(m.Tx).ForgottenAt(m.Tx.Me.User)
	if err == nil && forgotten >= m.Round.OpenedAt {
		return chat.Refusef("You were forgotten after this game opened, so I cannot tell whether a seat here is yours already. "+
			"Join the next, or open your own with `%s`.", m.about.Command)
	}
	return err
}

func (m *Match) full() error {
	return chat.Refusef("All %d seats are taken, and you were not charged. Open another game with `%s`.", len(m.Seats), m.about.Command)
}

// Sit seats the player in the lobby, and holds their stake if the game is for chips.
func (m *Match) Sit(interaction casino.InteractionID, amount typed.Amount, target int) error {
	if err := m.Admits(); err != nil {
		return err
	}
	if err := m.takeSeat(amount, target); err != nil {
		return err
	}
	// Chance hangs on the last joiner's id, which nobody knew when the seal was shown.
	m.Round.Nonce = string(interaction)
	switch {
	case len(m.stillCalled()) > 0:
		m.Deadline = max(m.Deadline, m.Tx.Now().Add(m.Tx.House.Timer(Countdown)))
	case len(m.Seats) == 2 || slices.Contains(m.Call, m.Tx.Me.ID):
		m.RestartTimer()
	}
	if len(m.LastPlayers) > 0 && len(m.missingPlayers()) == 0 && m.startsUnaided() {
		return m.start(nil)
	}
	return nil
}

func (m *Match) takeSeat(amount typed.Amount, target int) error {
	tx := m.Tx
	if m.ForChips() {
		chips, err := tx.Wager(m.about.Name, amount)
		if short, ok := errors.AsType[casino.Refusal](err); ok && short.Reason == casino.StakeOverBankroll && m.Ante > 0 {
			return chat.Refusef("The %s is %s, and you have %s. Try `/daily`, or open a smaller `%s`.",
				m.about.AnteName(), chat.Chips(m.Ante), chat.Chips(short.Limit), m.about.Command)
		}
		if err != nil {
			return err
		}
		if err := tx.Stake(m.Round, tx.Me.Account, chips, target); err != nil {
			return err
		}
		m.rememberBet(chips, target)
	}
	m.addSeat()
	return nil
}

func (m *Match) addSeat() {
	m.Seats, m.Tx.Me.PlayedAt = append(m.Seats, seat{Member: m.Tx.Me.ID}), m.Tx.Now()
	m.Round.Name(m.Tx.Me.Member)
}

// Join seats the player for the ante, if there is one. After the start it is for points, where the game allows that.
func (m *Match) Join(interaction casino.InteractionID) error {
	switch {
	case m.about.Stakes == Bets:
		return ErrUnknownRound
	case m.Open() && m.Started && m.SeatOf(m.Tx.Me.ID) < 0:
		return m.sitLate(m.about.Seats.Max)
	}
	return m.Sit(interaction, typed.Exactly(m.Ante), 0)
}

// sitLate seats the player in a game that has started, unless it has this many seats.
func (m *Match) sitLate(most int) error {
	if len(m.Seats) >= most {
		return m.full()
	}
	if err := m.checkNotForgotten(); err != nil {
		return err
	}
	err := m.apply(event{Kind: admitted})
	switch {
	case errors.Is(err, errNoLatecomers):
		return m.Admits()
	case err == nil:
		m.addSeat()
	}
	return err
}

// Leave gives up the player's seat before the start, and returns its stake.
func (m *Match) Leave() error {
	me := m.Tx.Me.ID
	at := m.SeatOf(me)
	switch {
	case at < 0:
		return bot.Refuse("You have no seat in this game, so there is nothing to take back.")
	case !m.seating():
		return bot.Refuse("Too late to leave: this game has begun. `/history` shows how any stake came out.")
	}
	m.Seats = slices.Delete(m.Seats, at, at+1)
	m.LastPlayers = slices.DeleteFunc(m.LastPlayers, func(p lastPlayer) bool { return p.Member == me })
	m.Call = slices.DeleteFunc(m.Call, func(called casino.MemberID) bool { return called == me })
	if m.Host == me {
		m.Host = vacant
	}
	if len(m.Seats) == 1 {
		m.RestartTimer()
	}
	if stake := m.Round.StakeOf(me); stake >= 0 {
		return casino.Books(m.Tx).Refund(m.Round, stake)
	}
	return nil
}

// lobbyTime is how long the lobby waits, with the seats that are taken now.
func (m *Match) lobbyTime() time.Duration {
	if len(m.Seats) < 2 || len(m.stillCalled()) > 0 {
		return LoneWait
	}
	return Countdown
}

// stillCalled returns those whom a planned lobby has pinged, and who have yet to sit.
func (m *Match) stillCalled() []casino.MemberID {
	return slices.DeleteFunc(slices.Clone(m.Call), func(id casino.MemberID) bool { return m.SeatOf(id) >= 0 || m.forgotten(id) })
}

// Wait gives the lobby more time, at the word of its host or anyone who has a seat.
func (m *Match) Wait() error {
	switch {
	case !m.seating():
		return chat.Refusef("Too late to wait: this game takes no more players. `%s` opens another.", m.about.Command)
	case m.SeatOf(m.Tx.Me.ID) < 0 && !m.IsHost():
		return bot.Refuse("Only those who have a seat can ask to wait. Press **Join** first.")
	}
	m.Deadline = min(m.Deadline.Add(m.Tx.House.Timer(MoreTime)), m.Tx.Now().Add(m.Tx.House.Timer(LoneWait)))
	return nil
}

// host returns who may start the game early. If the opener has left or been forgotten, that is whoever has sat longest.
func (m *Match) host() casino.MemberID {
	if m.Host != vacant && !m.forgotten(m.Host) {
		return cmp.Or(m.Host, m.Round.Opener)
	}
	for _, s := range m.Seats {
		if !m.forgotten(s.Member) {
			return s.Member
		}
	}
	return m.Round.Opener
}

// IsHost reports whether the player who acts is the match's host.
func (m *Match) IsHost() bool { return m.host() == m.Tx.Me.ID }

// checkHost refuses anyone but the host of a lobby that is open.
func (m *Match) checkHost(deed string) error {
	switch {
	case !m.Open():
		return chat.Refusef("This game is already over. `/verify round:%d` shows how it ended.", m.Round.ID)
	case m.Started:
		return bot.Refuse("This game has already started. Play it with the buttons that it shows now.")
	case !m.IsHost():
		return chat.Refusef("Only the host can %s.", deed)
	}
	return nil
}

// Begin is the host's word to start.
func (m *Match) Begin() error {
	deed := m.startVerb()
	if m.startsUnaided() {
		deed += fmt.Sprintf(" early. Otherwise that happens %s", chat.Relative(m.Deadline.Time()))
	}
	if err := m.checkHost(deed); err != nil {
		return err
	}
	switch {
	case len(m.Seats) == 0:
		return bot.Refuse("Nobody has a seat yet. Press **Join** first.")
	case !m.enoughPlayers():
		return chat.Refusef("This game takes %s. Wait for someone to press **Join**.", m.leastPlayers())
	}
	return m.start(nil)
}

// InviteRegulars is the host's word that the house's players should, or should not, fill the empty seats of a game for points.
func (m *Match) InviteRegulars(invited bool) error {
	if !m.Game.HasRegulars() || m.ForChips() {
		return ErrUnknownRound
	}
	m.WithRegulars = invited
	return m.checkHost("seat the regulars")
}

// startsUnaided reports whether the game will start when the lobby's time is up.
func (m *Match) startsUnaided() bool { return len(m.Seats) >= max(m.about.Seats.Min, 1) }

// enoughPlayers reports whether the game could start now. A lone player faces the regulars only at their own word.
func (m *Match) enoughPlayers() bool {
	return m.startsUnaided() || len(m.Seats) == 1 && m.Game.HasRegulars()
}

func (m *Match) startVerb() string { return strings.ToLower(m.Table().Lobby.Start) }

func (m *Match) leastPlayers() string {
	if m.about.Seats.Min == 2 {
		return "two"
	}
	return chat.Counted(m.about.Seats.Min, "player")
}
