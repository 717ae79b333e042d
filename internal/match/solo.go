package match

import (
	"cmp"
	"context"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/typed"
)

// An Opening is what a game is begun with.
type Opening struct {
	// Amount is the ante, or a lone player's bet. Nil means no ante, or a bet of Usual.
	Amount *typed.Amount
	// Usual is brought within the house's limits and the player's bankroll.
	Usual int64
	// Parts, if over 1, is how many equal bets make up the stake. A fixed Amount
	// or Usual is then for each, and a share of the bankroll is for all together.
	Parts int64
	// Terms turns the player's saved number into the one that their bet is on.
	Terms func(saved int) int
	// Options become [Setup.Options].
	Options string
	// After, unless zero, is the round whose button was pressed. It must be the player's latest.
	After casino.RoundID
}

// stake returns all that a lone player bets. The house's limits hold for that whole.
func (o Opening) stake(house casino.House, bankroll int64) typed.Amount {
	parts := max(o.Parts, 1)
	if o.Amount == nil {
		fewest := (house.MinBet + parts - 1) / parts
		return typed.Exactly(parts * max(fewest, min(o.Usual, house.MaxBet/parts, bankroll/parts)))
	}
	each, fixed := o.Amount.Fixed()
	if !fixed {
		each = o.Amount.Within(bankroll, house.MaxBet) / parts
	}
	return typed.Exactly(parts * each)
}

// A Turn is how a game for one stands after the player's move.
type Turn struct {
	Table
	State State

	version int
	player  casino.Player
	// aside is the way to the message on which [Runner.MoveAside] was last pressed.
	aside string
}

// Play begins a game for one, and plays it as far as it goes by itself.
func (r Runner) Play(ctx context.Context, req *bot.Request, game Playable, o Opening) (turn Turn, err error) {
	err = r.kit.Casino.Change(ctx, chat.CallerOf(req), o.After, func(tx *casino.Tx) error {
		if err := r.CheckLatest(tx, o.After, game); err != nil {
			return err
		}
		turn, err = r.play(tx, req, game, o)
		return err
	})
	return turn, err
}

// PlayAgain follows the player's latest round, of one of these games, with another for the same stake and options.
func (r Runner) PlayAgain(ctx context.Context, req *bot.Request, after casino.RoundID, games ...Playable) (turn Turn, err error) {
	err = r.kit.Casino.Change(ctx, chat.CallerOf(req), after, func(tx *casino.Tx) error {
		last, err := r.loadLatest(tx, games...)
		if err != nil {
			return err
		}
		stake := last.stakeAt(0)
		turn, err = r.play(tx, req, last.game, Opening{
			Amount: new(typed.Exactly(stake.Amount)), Terms: func(int) int { return stake.Terms }, Options: last.options(),
		})
		return err
	})
	return turn, err
}

func (r Runner) play(tx *casino.Tx, req *bot.Request, game Playable, o Opening) (Turn, error) {
	if err := game.check(); err != nil {
		return Turn{}, err
	}
	m, err := r.leftOpen(tx, game, o.Options)
	if err != nil {
		return Turn{}, err
	}
	if m != nil {
		tx.Me.Records[m.about.Latest] = int64(m.round.ID)
		turn := r.turn(m)
		turn.Resumed = true
		return turn, nil
	}
	m = &match{game: game, about: game.Info(), tx: tx, play: play{Seats: []seat{{Member: tx.Me.ID}}, Options: o.Options}}
	if err := m.openAlone(casino.InteractionID(req.ID), o); err != nil {
		return Turn{}, err
	}
	if err := m.start(tx.Me.Records); err != nil {
		return Turn{}, err
	}
	if m.Options == m.state.options() {
		m.Options = ""
	}
	err = m.commit()
	return r.turn(m), err
}

// leftOpen returns the round that comes back in place of a new one, or nil.
func (r Runner) leftOpen(tx *casino.Tx, game Playable, options string) (*match, error) {
	if !game.Info().Resumes {
		return nil, nil
	}
	rounds, err := casino.Books(tx).OpenRounds(tx.Me.ID, game.Info().Name)
	for _, round := range rounds {
		round.Members[tx.Me.ID] = tx.Me.Member
		m, err := decode(game, round)
		if err != nil {
			return nil, err
		}
		if m.tx = tx; m.forChips() || m.options() == options {
			return m, nil
		}
	}
	return nil, err
}

// openAlone makes the round, and takes any stake.
func (m *match) openAlone(nonce casino.InteractionID, o Opening) error {
	tx := m.tx
	if m.about.Latest != "" {
		tx.Me.PlayedAt = tx.Now()
	}
	if !m.forChips() {
		m.round = tx.OpenRound(m.about.Name, nonce)
		return nil
	}
	chips, err := tx.Wager(m.about.Name, o.stake(tx.House, tx.Me.Account.Balance))
	if err != nil {
		return err
	}
	if m.round, err = tx.OpenSealedRound(m.about.Name, nonce); err != nil {
		return err
	}
	terms := 0
	if o.Terms != nil {
		terms = o.Terms(tx.Me.Terms)
	}
	m.rememberBet(chips, terms)
	return tx.Stake(m.round, tx.Me.Account, chips, terms)
}

// Move makes a move in the player's own open round, which must be of one of these games.
func (r Runner) Move(ctx context.Context, req *bot.Request, id casino.RoundID, move string, games ...Playable) (Turn, error) {
	return r.moveOwn(ctx, req, id, move, "", games)
}

func (r Runner) moveOwn(ctx context.Context, req *bot.Request, id casino.RoundID, move, aside string, games []Playable) (turn Turn, err error) {
	err = r.kit.Casino.Change(ctx, chat.CallerOf(req), id, func(tx *casino.Tx) error {
		m, err := r.load(tx, games...)
		if err != nil {
			return err
		}
		m.round.Message = cmp.Or(aside, m.round.Message)
		if err := r.moveAlone(m, move); err != nil {
			return err
		}
		turn = r.turn(m)
		return nil
	})
	return turn, err
}

func (r Runner) moveAlone(m *match, move string) error {
	if err := r.guard(m, AnyStep); err != nil {
		return err
	}
	if err := m.apply(event{Move: move}); err != nil {
		return err
	}
	if err := m.advance(); err != nil {
		return err
	}
	if m.round.Version++; !m.open() {
		m.round.Message = ""
	}
	return m.commit()
}

// Abandon plays the transaction's round to its end as it stands, for a player who is about to be forgotten.
func (r Runner) Abandon(tx *casino.Tx) error {
	m, err := r.load(tx)
	if err != nil {
		return err
	}
	return m.playOut()
}

func (r Runner) turn(m *match) Turn {
	t := m.table(r.kit)
	t.Position, t.Records = m.tx.Seat(), m.tx.Me.Records
	player := casino.Player{Guild: m.round.Guild, User: m.tx.Me.User, Name: m.tx.Me.Name, Username: m.tx.Me.Username}
	return Turn{Table: t, State: m.state, version: m.round.Version, player: player, aside: m.round.Message}
}

// Reply shows the turn in a new message.
// If a bet's result is lost on the way, the player is shown it at their next command.
func (t Turn) Reply() bot.Reply {
	reply := t.State.View(t.Table)
	reply.Text = chat.Lines(reply.Text, t.trophyLines())
	if phrase := t.Position.Phrase; t.Stakes != NoStakes && phrase.Due() && phrase.Played == phrase.Covered {
		reply.Text += "\n-# Your phrase is due for renewal: `/profile seed`."
	}
	if t.Phase == Over && t.Stakes != NoStakes {
		reply.Sent = t.noteIfMissed
	}
	return reply
}

// Update shows the turn in the message that was pressed. If by the time that
// lands the round has moved on, perhaps in another process, the message is drawn again.
func (t Turn) Update(req *bot.Request) bot.Reply {
	reply := chat.Updating(t.Reply())
	if t.Phase != Playing {
		return reply
	}
	reply.Sent = func(ctx context.Context, message bot.MessageRef, err error) {
		if err == nil {
			t.LogFault(ctx, "cannot bring a message up to date", In(t.Kit).catchUp(ctx, req, t, message))
		}
	}
	return reply
}

func (r Runner) catchUp(ctx context.Context, req *bot.Request, shown Turn, message bot.MessageRef) error {
	for {
		if latest, err := r.kit.Casino.Version(ctx, shown.Round); err != nil || latest == shown.version {
			return err
		}
		err := r.kit.Casino.Look(ctx, chat.PlayerOf(req), shown.Round, func(tx *casino.Tx) error {
			m, err := r.load(tx)
			if err == nil {
				shown = r.turn(m)
			}
			return err
		})
		if err != nil {
			return err
		}
		if err := r.kit.Edit(ctx, message, shown.Reply()); err != nil {
			return err
		}
	}
}
