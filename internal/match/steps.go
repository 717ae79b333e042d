package match

import (
	"fmt"
	"slices"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

const (
	// maxUnattended bounds the moves that follow each other with no person's say, in case a game never ends.
	maxUnattended = 10_000
	// IdleLimit is how long a free game with no timer is kept after its last step.
	IdleLimit = 24 * time.Hour
)

// AnyStep is the step of a button that holds for as long as its round is open.
const AnyStep = -1

// start begins the game with those who are seated.
func (m *Match) start(records casino.Records) error {
	if m.Game.HasRegulars() && (len(m.Seats) == 1 || m.WithRegulars) {
		if err := m.seatRegulars(); err != nil {
			return err
		}
	}
	luck, err := m.Tx.Luck(m.Round)
	if err != nil {
		return err
	}
	setup := m.setup(len(m.Seats))
	setup.Records = records
	m.state, err = m.Game.Begin(setup, luck)
	if err != nil {
		return err
	}
	m.Started, m.LastPlayers = true, nil
	m.beginStep()
	return m.advance()
}

// setup is what the game starts from, with this many seats.
func (m *Match) setup(seats int) Setup {
	setup := Setup{Seats: seats, Ante: m.Ante, Options: m.Options}
	for at, s := range m.Seats[:seats] {
		if s.regular() {
			setup.Regulars = append(setup.Regulars, at)
		}
	}
	return setup
}

// seatRegulars fills empty seats with the house's players. They play for points, so a lone player gets any ante back.
func (m *Match) seatRegulars() error {
	if len(m.Round.Stakes) > 0 {
		if err := casino.Books(m.Tx).Refund(m.Round, 0); err != nil {
			return err
		}
		m.Ante, m.Tally = 0, nil
	}
	room := min(len(regularNames), m.about.Seats.Max-len(m.Seats))
	for who := len(regularNames) - room; who < len(regularNames); who++ {
		m.Seats = append(m.Seats, regularSeat(Temperament(who)))
	}
	return nil
}

func (m *Match) beginStep() {
	m.RestartTimer()
	for i := range m.Seats {
		m.Seats[i].Moved = false
	}
}

// RestartTimer gives a lobby or a step its whole time, from now.
func (m *Match) RestartTimer() {
	m.Unseen = false
	if !m.Started {
		m.Deadline = m.Tx.Now().Add(m.Tx.House.Timer(m.lobbyTime()))
		return
	}
	status := m.state.Status()
	switch {
	case status.Over:
	case status.Timer > 0:
		m.Deadline = m.Tx.Now().Add(m.Tx.House.Timer(status.Timer))
	case m.ForChips() || m.about.Daily:
		m.Deadline = 0
	default:
		m.Deadline = m.Tx.Now().Add(IdleLimit)
	}
}

func (m *Match) awaitsPerson() bool {
	status := m.state.Status()
	return status.Timer > 0 && slices.ContainsFunc(status.Waiting, func(at int) bool { return !m.Seats[at].regular() })
}

// CheckStep refuses a button unless it was drawn for the step that the game is at.
func (m *Match) CheckStep(step int) error {
	switch {
	case !m.Open() && m.about.ForOne():
		return chat.Refusef("That %s is over%s. `/history` lists your results, and `%s` begins another.",
			SeriesOf(m.Game).Noun, afterColon(m.describe(0)), m.about.Command)
	case !m.Open():
		return chat.Refusef("This game is already over. `%s` opens another.", m.about.Command)
	case !m.Started:
		return bot.Refuse("This game has not started yet. Wait for its host, or for the countdown.")
	case step != AnyStep && step != m.Step():
		return bot.Refuse("Too late: the game has moved on. Choose again with the buttons that it shows now.")
	}
	return nil
}

func afterColon(text string) string {
	if text == "" {
		return ""
	}
	return ": " + text
}

// MySeat returns the player's seat, and waits for them again if they were away.
func (m *Match) MySeat() (int, error) {
	at := m.SeatOf(m.Tx.Me.ID)
	if at < 0 {
		return 0, chat.Refusef("You have no seat in this game. Join the next, or open your own with `%s`.", m.about.Command)
	}
	m.Seats[at].Missed = 0
	return at, nil
}

// WalkIn is [Match.MySeat] for a player who is about to move. In a game that takes walk-ins, it seats them if need be.
func (m *Match) WalkIn() (int, error) {
	seats := m.about.Seats
	if seats.WalkIns > 0 && m.SeatOf(m.Tx.Me.ID) < 0 {
		if err := m.sitLate(seats.Max + seats.WalkIns); err != nil {
			return 0, err
		}
	}
	return m.MySeat()
}

// Away reports whether the player has a seat, but has missed too many steps to be waited for.
func (m *Match) Away() bool {
	at := m.SeatOf(m.Tx.Me.ID)
	return m.Open() && at >= 0 && m.Seats[at].away()
}

// Move makes the player's move, from a button that was drawn for a step.
func (m *Match) Move(step int, move string) error {
	if err := m.CheckStep(step); err != nil {
		return err
	}
	at, err := m.WalkIn()
	if err != nil {
		return err
	}
	return m.applyAndAdvance(event{Seat: at, Move: move})
}

// Intervene makes a move that is no player's, such as a manager's. The game sees it as made by [NoSeat].
func (m *Match) Intervene(move string) error {
	if err := m.CheckStep(AnyStep); err != nil {
		return err
	}
	return m.applyAndAdvance(event{Seat: NoSeat, Move: move})
}

// MoveFor makes a move for a user who has a seat, and reports whether they have one.
func (m *Match) MoveFor(user casino.UserID, move string) (bool, error) {
	at := slices.IndexFunc(m.Seats, func(s seat) bool { return !s.regular() && m.Round.Members[s.Member].User == user })
	if at < 0 {
		return false, nil
	}
	return true, m.applyAndAdvance(event{Seat: at, Move: move})
}

func (m *Match) applyAndAdvance(e event) error {
	if err := m.apply(e); err != nil {
		return err
	}
	return m.advance()
}

// apply moves the state on by one event, and logs it.
func (m *Match) apply(e event) error {
	step := m.Step()
	next, err := e.applyTo(m.state)
	if err != nil {
		return err
	}
	m.state, m.unlogged = next, append(m.unlogged, e)
	m.Logged++
	if e.Kind == moved && e.Seat != NoSeat {
		m.Seats[e.Seat].Moved = true
	}
	if e.Kind == timedOut || m.Step() != step {
		m.beginStep()
	}
	return nil
}

// timeOut ends a step without those who are awaited.
func (m *Match) timeOut() error {
	for _, at := range m.state.Status().Waiting {
		if !m.Seats[at].Moved {
			m.Seats[at].Missed++
		}
	}
	return m.apply(event{Kind: timedOut})
}

// advance makes every move that waits for no person, and settles a game that is over.
func (m *Match) advance() error {
	for range maxUnattended {
		status := m.state.Status()
		regular := slices.IndexFunc(status.Waiting, func(at int) bool { return m.Seats[at].regular() })
		var err error
		switch {
		case status.Over:
			return m.settle()
		case regular >= 0:
			err = m.moveRegular(status.Waiting[regular])
		case m.awaitsOnlyTheAway():
			err = m.timeOut()
		case status.Timer == 0 && !m.about.ForOne() && !m.about.Daily:
			return fmt.Errorf("the game %q has a step with no timer", m.about.Name)
		default:
			return nil
		}
		if err != nil {
			return err
		}
	}
	return fmt.Errorf("round %d makes no progress", m.Round.ID)
}

// awaitsOnlyTheAway reports whether someone who is still playing would be kept
// waiting by people who are not. If everyone is away the timer runs, so that they can come back.
func (m *Match) awaitsOnlyTheAway() bool {
	waiting := m.state.Status().Waiting
	return len(waiting) > 0 && !slices.ContainsFunc(waiting, func(at int) bool { return !m.Seats[at].away() }) &&
		slices.ContainsFunc(m.Seats, func(s seat) bool { return !s.regular() && !s.away() })
}

// moveRegular gives a regular luck of its own, which tells it nothing of the game's.
func (m *Match) moveRegular(at int) error {
	secret, err := fair.ParseSecret(m.Round.Secret)
	if err != nil {
		return err
	}
	luck := fair.New(secret, fmt.Sprintf("%s/%d", m.Round.Nonce, m.Logged))
	return m.apply(event{Seat: at, Move: m.state.Regular(at, m.Seats[at].temperament(), luck)})
}

// Expire does what a deadline brings: the start or the end of a lobby, the end of a step, or the end of an idle game.
func (m *Match) Expire() error {
	switch {
	case !m.Started && m.startsUnaided():
		return m.start(nil)
	case !m.Started:
		return m.callOff()
	case m.state.Status().Timer == 0 && !m.ForChips():
		m.Round.Message = "" // nobody is watching it
		return m.callOff()
	}
	if err := m.timeOut(); err != nil {
		return err
	}
	return m.advance()
}

// callOff ends a match that will not be played, and returns every stake.
func (m *Match) callOff() error {
	m.noteEnd()
	return casino.Books(m.Tx).Void(m.Round)
}

// EndWithSeason calls off the transaction's lobby, or plays its untimed round as it stands. It leaves any other alone.
func (r Runner) EndWithSeason(tx *casino.Tx) error {
	m, err := r.Load(tx)
	if err != nil || !m.Open() || m.Started && m.Deadline != 0 {
		return err
	}
	m.Round.DrawBy(tx.Now())
	if m.Started {
		return m.playOut()
	}
	if err := m.callOff(); err != nil {
		return err
	}
	m.SeasonEnded = true
	return m.Save()
}
