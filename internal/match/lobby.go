package match

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// Open opens a game for several players. The host is seated, unless each player names their own bet.
func (r Runner) Open(ctx context.Context, req *bot.Request, game Playable, o Opening) (bot.Reply, error) {
	if req.ForcedPrivate && game.Info().Seats.Min > 1 && len(game.CharacterNames()) == 0 {
		return bot.Reply{}, bot.Refuse(forcedPrivateText)
	}
	var shown screen
	err := r.kit.Casino.Change(ctx, chat.CallerOf(req), 0, func(tx *casino.Tx) (err error) {
		first := play{Number: 1, Options: o.Options}
		if o.Amount != nil && !o.Amount.Zero() {
			if req.Guild == "" {
				return refusef("Outside a server, games with friends are for points. Type `%s` with no `ante`.", game.Info().Command)
			}
			if first.Ante, err = tx.Wager(game.Info().Name, *o.Amount); err != nil {
				return err
			}
		}
		m, err := openLobby(tx, req, game, first)
		if err == nil && m.about.Stakes != Bets {
			err = m.sit(req, typed.Exactly(m.Ante), 0)
		}
		if err == nil && m.about.NoLobby {
			err = m.start(nil)
		}
		if err == nil {
			shown, err = r.showChange(m, req, true)
		}
		return err
	})
	if req.ForcedPrivate {
		shown.notice = forcedPrivateText
	}
	reply, err := r.answer(shown, err)
	if err == nil && o.Amount != nil {
		reply.Text = chat.Lines(reply.Text, chat.ReadAs(*o.Amount))
	}
	return reply, err
}

const forcedPrivateText = "Here Discord shows my messages to you alone, so no friend can join. " +
	"Play in a group chat, or ask a manager to add me to this server or to allow **Use External Apps**."

func openLobby(tx *casino.Tx, req *bot.Request, game Playable, first play) (*match, error) {
	if err := game.check(); err != nil {
		return nil, err
	}
	m := &match{game: game, about: game.Info(), tx: tx, play: first}
	if m.forChips() {
		if err := tx.House.Allows(m.about.Name); err != nil {
			return nil, err
		}
	}
	m.round = tx.OpenRound(m.about.Name, casino.InteractionID(req.ID))
	m.round.Pooled, m.Host, m.Deadline = m.Ante > 0, tx.Me.ID, tx.Now().Add(Countdown)
	return m, nil
}

// seating reports whether players may still come and go with their stakes.
func (m *match) seating() bool { return m.open() && !m.Started && m.tx.Now() < m.Deadline }

// admits refuses a player who could not take a seat in the lobby now.
func (m *match) admits() error {
	switch command := m.about.Command; {
	case m.seatOf(m.tx.Me.ID) >= 0:
		return bot.Refuse("You already have a seat in this game.")
	case !m.seating():
		return refusef("Too late: this game takes no more players, and you were not charged. Join the next, or open your own with `%s`.", command)
	case len(m.Seats) >= m.about.Seats.Max:
		return m.full()
	case m.forChips() && m.round.Season != m.tx.House.Book():
		return refusef("The house rules have changed since this game opened, and you were not charged. Open a new one with `%s`.", command)
	}
	return nil
}

func (m *match) full() error {
	return refusef("All %d seats are taken, and you were not charged. Open another game with `%s`.", m.about.Seats.Max, m.about.Command)
}

// sit seats the player in the lobby, and holds their stake if the game is for chips.
func (m *match) sit(req *bot.Request, amount typed.Amount, terms int) error {
	tx := m.tx
	if err := m.admits(); err != nil {
		return err
	}
	if m.forChips() {
		chips, err := tx.Wager(m.about.Name, amount)
		if short, ok := errors.AsType[casino.Refusal](err); ok && short.Reason == casino.StakeOverBankroll && m.Ante > 0 {
			return refusef("The ante is %s, and you have %s. Try `/daily`, or open a smaller `%s`.", chat.Chips(m.Ante), chat.Chips(short.Limit), m.about.Command)
		}
		if err != nil {
			return err
		}
		if err := tx.Stake(m.round, tx.Me.Account, chips, terms); err != nil {
			return err
		}
		m.rememberBet(chips, terms)
	}
	m.addSeat()
	// Chance hangs on the last joiner's id, which nobody knew when the seal was shown.
	m.round.Nonce = string(req.ID)
	if len(m.Company) > 0 && len(m.missingCompany()) == 0 && m.enoughPlayers() {
		return m.start(nil)
	}
	return nil
}

func (m *match) addSeat() {
	m.Seats, m.tx.Me.PlayedAt = append(m.Seats, seat{Member: m.tx.Me.ID}), m.tx.Now()
	m.round.Name(m.tx.Me.Member)
}

// sitLate seats the player in a game that has started, for points.
func (m *match) sitLate() error {
	if len(m.Seats) >= m.about.Seats.Max {
		return m.full()
	}
	if err := m.apply(event{Kind: admitted}); errors.Is(err, errNoLatecomers) {
		return m.admits()
	} else if err != nil {
		return err
	}
	m.addSeat()
	return nil
}

// CheckJoin returns the player's position and their last bet on the game, provided that they could take a seat with a bet of their own now.
func (r Runner) CheckJoin(ctx context.Context, req *bot.Request, id casino.RoundID, game Playable) (position casino.Seat, last Bet, err error) {
	err = r.kit.Casino.Look(ctx, chat.PlayerOf(req), id, func(tx *casino.Tx) error {
		m, err := r.load(tx, game)
		if err != nil {
			return err
		}
		if err := m.admits(); err != nil {
			return err
		}
		position, last = tx.Seat(), m.lastBet()
		_, err = tx.Wager(m.about.Name, typed.Exactly(tx.House.MinBet))
		return err
	})
	return position, last, err
}

// JoinWith seats the player with a bet of their own.
func (r Runner) JoinWith(ctx context.Context, req *bot.Request, id casino.RoundID, game Playable, amount typed.Amount, terms int) (bot.Reply, error) {
	return r.press(ctx, req, id, func(m *match) error {
		if m.game != game {
			return errUnknownRound
		}
		m.notice = chat.ReadAs(amount)
		return m.sit(req, amount, terms)
	})
}

// Join answers a button whose first argument is a round: it seats the player for the ante, if there is one.
func (r Runner) Join(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return r.press(ctx, req, chat.RoundArg(req), func(m *match) error {
		switch {
		case m.about.Stakes == Bets:
			return errUnknownRound
		case m.open() && m.Started && m.seatOf(m.tx.Me.ID) < 0:
			return m.sitLate()
		}
		return m.sit(req, typed.Exactly(m.Ante), 0)
	})
}

// Leave is [Runner.Join] for giving up a seat before the start, and taking back its stake.
// If the host leaves, whoever has sat longest hosts.
func (r Runner) Leave(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return r.press(ctx, req, chat.RoundArg(req), func(m *match) error {
		me := m.tx.Me.ID
		at := m.seatOf(me)
		switch {
		case at < 0:
			return bot.Refuse("You have no seat in this game, so there is nothing to take back.")
		case !m.seating():
			return bot.Refuse("Too late to leave: this game has begun. `/history` shows how any stake came out.")
		}
		m.Seats = slices.Delete(m.Seats, at, at+1)
		m.Company = slices.DeleteFunc(m.Company, func(c regular) bool { return c.Member == me })
		if m.Host == me {
			m.Host = vacant
		}
		if stake := m.round.StakeOf(me); stake >= 0 {
			return casino.Books(m.tx).Refund(m.round, stake)
		}
		return nil
	})
}

// vacant is the host of a lobby whose opener has left it.
const vacant casino.MemberID = -1

// host returns who may start the game early.
func (m *match) host() casino.MemberID {
	switch {
	case m.Host != vacant:
		return m.Host
	case len(m.Seats) > 0:
		return m.Seats[0].Member
	}
	return m.round.Opener
}

// Start is [Runner.Join] for the host's word to begin.
func (r Runner) Start(ctx context.Context, req *bot.Request) (bot.Reply, error) {
	return r.press(ctx, req, chat.RoundArg(req), func(m *match) error {
		switch {
		case !m.open():
			return refusef("This game is already over. `/verify round:%d` shows how it ended.", m.round.ID)
		case m.Started:
			return bot.Refuse("This game has already started.")
		case m.host() != m.tx.Me.ID:
			return refusef("Only the host can %s early. Otherwise that happens %s.", m.about.startVerb(), chat.Relative(m.Deadline.Time()))
		case len(m.Seats) == 0:
			return bot.Refuse("Nobody has a seat yet. Press Join first.")
		case !m.enoughPlayers():
			return refusef("This game takes %s. Wait for someone to press Join; if too few do, any ante is returned.", m.about.leastPlayers())
		}
		return m.start(nil)
	})
}

func (a *About) startLabel() string { return cmp.Or(a.StartLabel, "Start") }
func (a *About) startVerb() string  { return strings.ToLower(a.startLabel()) }

func (a *About) leastPlayers() string {
	if a.Seats.Min == 2 {
		return "two"
	}
	return chat.Counted(a.Seats.Min, "player")
}
