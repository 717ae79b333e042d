package casino

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
)

func newSecret() (s fair.Secret) {
	rand.Read(s[:])
	return s
}

// freeRound returns an unsaved round for a game with no stake, and the luck that decides it.
func (c *Casino) freeRound(v *visit, game Game, nonce InteractionID) (bank.Round, Source) {
	secret := newSecret()
	return v.roundOn(game, secret, nonce), c.source(secret, string(nonce))
}

// sealedRound is freeRound for a stake: it uses the secret whose seal the
// player has been shown, and gives them a new one for their next round.
func (c *Casino) sealedRound(v *visit, game Game, nonce InteractionID) (bank.Round, Source, error) {
	secret, err := fair.ParseSecret(v.member.Secret)
	if err != nil {
		return bank.Round{}, nil, fmt.Errorf("member %d: %w", v.member.ID, err)
	}
	v.member.Secret = newSecret().String()
	return v.roundOn(game, secret, nonce), c.source(secret, string(nonce)), v.tx.SaveMember(v.member)
}

func (v *visit) roundOn(game Game, secret fair.Secret, nonce InteractionID) bank.Round {
	return bank.Round{
		Guild: v.member.Guild, Season: v.house.Book(), Opener: v.member.ID, Game: string(game),
		Seal: secret.Seal(), Secret: secret.String(), Nonce: string(nonce),
	}
}

// A Receipt lets a player check a round.
type Receipt struct {
	Round RoundID
	Seal  string
	// Secret is empty until the round has settled.
	Secret string
}

func receiptOf(r bank.Round) Receipt {
	receipt := Receipt{Round: r.ID, Seal: r.Seal}
	if r.Status == bank.Settled {
		receipt.Secret = r.Secret
	}
	return receipt
}

// sealOf returns the seal of a member's next round.
func sealOf(m bank.Member) string {
	secret, err := fair.ParseSecret(m.Secret)
	if err != nil {
		return "" // sealedRound reports the damage before anything is staked
	}
	return secret.Seal()
}

// errUnknownRound answers a button whose round is not in these books.
const errUnknownRound = Refusal("That button belongs to a game that I have no record of. `/help` shows how to start one.")

// round loads the round that a button names, which must be of one of these games and in this server.
func (v *visit) round(id RoundID, games ...Game) (bank.Round, error) {
	r, err := v.tx.Round(id)
	if err != nil && !errors.Is(err, bank.ErrNotFound) {
		return r, err
	}
	for _, game := range games {
		if r.Game == string(game) && r.Guild == v.member.Guild {
			return r, nil
		}
	}
	return bank.Round{}, errUnknownRound
}

// ownRound is round for games with one player. Anyone else is told to start their own with the command.
func (v *visit) ownRound(id RoundID, game Game, command string) (bank.Round, error) {
	r, err := v.round(id, game)
	if err == nil && r.Opener != v.member.ID {
		return bank.Round{}, refusef("That is another player's game. Start your own with `%s`.", command)
	}
	return r, err
}

// stateOf decodes a round's state.
func stateOf[State any](r bank.Round) (s State, err error) {
	if err := json.Unmarshal([]byte(r.State), &s); err != nil {
		return s, fmt.Errorf("the state of round %d: %w", r.ID, err)
	}
	return s, nil
}

// setState encodes a round's state. A state's JSON keys are stored, and must keep their meaning.
func setState[State any](r *bank.Round, s State) error {
	data, err := json.Marshal(s)
	r.State = string(data)
	return err
}
