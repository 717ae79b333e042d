package casino

import (
	"context"
	"errors"
	"slices"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
)

// A Proof is a settled round, dealt again from its secret.
type Proof struct {
	Receipt
	Game  Game
	Nonce string
	// Lines are the recomputed dice or cards.
	Lines []string
	// Sealed says that the secret hashes to the seal, and Same that the lines are what was played.
	Sealed, Same bool
	// Stakes are what each player staked and was paid.
	Stakes []bank.Stake
}

// Verify recomputes a round for a player. They may check any round of their
// server, and in direct messages their own.
func (c *Casino) Verify(ctx context.Context, p Player, id RoundID) (Proof, error) {
	return view(ctx, c, func(tx *bank.Tx) (Proof, error) {
		v, err := peek(tx, p)
		if err != nil {
			return Proof{}, err
		}
		r, err := tx.Round(id)
		visible := r.Guild == p.Guild && (p.Guild != "" || r.Opener == v.member.ID)
		switch {
		case errors.Is(err, bank.ErrNotFound), err == nil && !visible:
			return Proof{}, refusef("There is no round %d here. `/history` lists the numbers of yours.", id)
		case err != nil:
			return Proof{}, err
		}
		return prove(tx, r)
	})
}

// VerifyAny recomputes any round, for whoever holds the database.
func (c *Casino) VerifyAny(ctx context.Context, id RoundID) (Proof, error) {
	return view(ctx, c, func(tx *bank.Tx) (Proof, error) {
		r, err := tx.Round(id)
		switch {
		case errors.Is(err, bank.ErrNotFound):
			return Proof{}, refusef("There is no round %d in this database. A result's small print gives its number.", id)
		case err != nil:
			return Proof{}, err
		}
		return prove(tx, r)
	})
}

func prove(tx *bank.Tx, r bank.Round) (Proof, error) {
	switch id := r.ID; {
	case !slices.Contains(Games(), Game(r.Game)):
		return Proof{}, refusef("Round %d was a free game, with nothing at stake. `/history` lists the numbers of your bets.", id)
	case r.Status == bank.Opened:
		return Proof{}, refusef("Round %d is still open, so its secret stays sealed. Finish it, then ask again.", id)
	case r.Status == bank.Void:
		return Proof{}, refusef("Round %d was never played, and every stake on it was returned.", id)
	}
	secret, err := fair.ParseSecret(r.Secret)
	if err != nil {
		return Proof{}, err
	}
	d, err := dealerOf(r)
	if err != nil {
		return Proof{}, err
	}
	proof := Proof{Receipt: receiptOf(r), Game: Game(r.Game), Nonce: r.Nonce, Sealed: secret.Seal() == r.Seal}
	if proof.Lines, proof.Same, err = d.replay(r, fair.New(secret, r.Nonce)); err != nil {
		return proof, err
	}
	proof.Stakes, err = tx.Stakes(r.ID)
	return proof, err
}
