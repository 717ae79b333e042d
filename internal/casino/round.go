package casino

import (
	"context"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
)

func newSecret() (s fair.Secret) {
	rand.Read(s[:])
	return s
}

// FreeLuck returns luck for a game that is neither staked on nor stored.
func (c *Casino) FreeLuck() Source { return c.source(newSecret(), "") }

// OpenRound returns an unsaved round that the player opens, on a secret of its own.
func (tx *Tx) OpenRound(game string, nonce InteractionID) *Round {
	return tx.roundOn(game, newSecret(), string(nonce))
}

// OpenSealedRound is OpenRound on the secret whose seal the player has been shown.
// It gives them a new one for their next round. If they have a phrase, the nonce comes from that.
func (tx *Tx) OpenSealedRound(game string, interaction InteractionID) (*Round, error) {
	secret, err := fair.ParseSecret(tx.Me.Secret)
	if err != nil {
		return nil, fmt.Errorf("member %d: %w", tx.Me.ID, err)
	}
	nonce, err := advance(tx.Me.Member, interaction)
	return tx.roundOn(game, secret, nonce), err
}

func (tx *Tx) roundOn(game string, secret fair.Secret, nonce string) *Round {
	r := tx.bank.NewRound(tx.Me.Member, tx.House.Book(), game)
	r.Seal, r.Secret, r.Nonce = secret.Seal(), secret.String(), nonce
	return r
}

// Luck returns the stream that decides a round.
func (tx *Tx) Luck(r *Round) (Source, error) {
	secret, err := fair.ParseSecret(r.Secret)
	if err != nil {
		return nil, fmt.Errorf("round %d: %w", r.ID, err)
	}
	return tx.casino.source(secret, r.Nonce), nil
}

// A Receipt lets a player check a round.
type Receipt struct {
	Round RoundID
	Seal  string
	// Secret is empty until the round has settled.
	Secret string
}

// ReceiptOf returns what may be shown of a round's secret.
func ReceiptOf(r *Round) Receipt {
	receipt := Receipt{Round: r.ID, Seal: r.Seal}
	if r.Status == bank.Settled {
		receipt.Secret = r.Secret
	}
	return receipt
}

// NextSeal returns the seal of a member's next round, or "" for a newcomer.
func NextSeal(m *bank.Member) string {
	secret, err := fair.ParseSecret(m.Secret)
	if err != nil {
		return "" // OpenSealedRound reports any damage before a chip is staked
	}
	return secret.Seal()
}

// Rounds returns the rounds that have these ids, in any server, without their members.
func (c *Casino) Rounds(ctx context.Context, ids ...RoundID) ([]*Round, error) {
	return view(ctx, c, func(tx *bank.Tx) ([]*Round, error) { return tx.Rounds(ids...) })
}

// UnfinishedOf is [Casino.Rounds] for the open rounds that a user opened or is named by.
func (c *Casino) UnfinishedOf(ctx context.Context, user UserID) ([]*Round, error) {
	return read(ctx, c, func(tx *bank.Tx) ([]*Round, error) {
		unfinished, err := tx.UnfinishedOf(user)
		if err != nil {
			return nil, err
		}
		ids := make([]RoundID, len(unfinished))
		for i, u := range unfinished {
			ids[i] = u.Round
		}
		return tx.Rounds(ids...)
	})
}

// Log returns all that was appended to a round's log.
func (c *Casino) Log(ctx context.Context, id RoundID) ([]string, error) {
	return read(ctx, c, func(tx *bank.Tx) ([]string, error) { return tx.Log(id) })
}

// DueDailies returns the servers whose rounds of a daily game have waited longest for their dawn.
func (c *Casino) DueDailies(ctx context.Context, game string, limit int) ([]GuildID, error) {
	return read(ctx, c, func(tx *bank.Tx) ([]GuildID, error) { return tx.DueDailies(game, limit) })
}

// Version returns the latest version of a round's message.
func (c *Casino) Version(ctx context.Context, id RoundID) (int, error) {
	return read(ctx, c, func(tx *bank.Tx) (int, error) { return tx.Version(id) })
}

// Postpone puts off what is due on a round, for a wait that starts at first and doubles each time.
// It takes no locks, since a lock that cannot be had may be what is wrong.
func (c *Casino) Postpone(ctx context.Context, round bank.Due, first time.Duration) error {
	return c.bank.Update(ctx, bank.Act{At: c.now()}, func(tx *bank.Tx) error {
		tx.Postpone(round.Round, bank.Millis(first.Milliseconds()))
		return nil
	})
}
