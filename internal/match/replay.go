package match

import (
	"bytes"
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// A Proof is a round, played again from its secret and its moves.
type Proof struct {
	Table
	Nonce string
	// State is the end as it was recorded.
	State State
	// Lines are what the secret deals.
	Lines []string
	// Sealed says that the secret hashes to the seal, and Same that the replay ends exactly as the record does.
	Sealed, Same bool
}

// Verify replays a round for a player. They may check any round of their server, and elsewhere
// those that they took part in. The proof of a round that is not over has only its table.
func (r Runner) Verify(ctx context.Context, p casino.Player, id casino.RoundID) (proof Proof, err error) {
	var m *match
	err = r.kit.Casino.Look(ctx, p, id, func(tx *casino.Tx) (err error) {
		if tx.Round == nil || p.Guild == "" && tx.Round.Members[tx.Me.ID] == nil {
			return refusef("There is no round %d here. `/history` lists the numbers of yours.", id)
		}
		if m, err = r.read(tx.Round); err == nil {
			proof.Table = m.table(r.kit)
			proof.Position = tx.Seat()
		}
		return err
	})
	if err != nil {
		return proof, err
	}
	return m.prove(proof)
}

// VerifyAny is [Runner.Verify] for whoever holds the database. Its table has no names.
func (r Runner) VerifyAny(ctx context.Context, id casino.RoundID) (Proof, error) {
	rounds, err := r.kit.Casino.Rounds(ctx, id)
	if err != nil {
		return Proof{}, err
	}
	if len(rounds) == 0 {
		return Proof{}, refusef("There is no round %d in this database. `/history` gives each round's number.", id)
	}
	m, err := r.read(rounds[0])
	if err != nil {
		return Proof{}, err
	}
	return m.prove(Proof{Table: m.table(r.kit)})
}

// Unprovable says why there is no replay to show, or returns nil.
func (p Proof) Unprovable() error {
	switch {
	case p.solo() && p.Stakes == NoStakes:
		return refusef("Round %d was a free game, with nothing at stake. `/history` lists the numbers of your bets.", p.Round)
	case p.Phase == CalledOff:
		return refusef("Round %d was never played, and every stake on it was returned.", p.Round)
	case p.Phase != Over:
		return refusef("Round %d is still open, so its secret stays sealed. Its seal is `%s`. Finish it, then ask again.", p.Round, p.Seal)
	}
	return nil
}

func (m *match) prove(proof Proof) (Proof, error) {
	if proof.Unprovable() != nil {
		return proof, nil //nolint:nilerr // the caller asks why
	}
	secret, err := fair.ParseSecret(m.round.Secret)
	if err != nil {
		return proof, err
	}
	recorded, err := m.state.MarshalJSON()
	if err != nil {
		return proof, err
	}
	state, legal := m.replay(fair.New(secret, m.round.Nonce))
	replayed, err := state.MarshalJSON()
	proof.Nonce, proof.State, proof.Lines = m.round.Nonce, m.state, state.Proof()
	proof.Sealed, proof.Same = secret.Seal() == m.round.Seal, legal && bytes.Equal(replayed, recorded)
	return proof, err
}

// replay plays the log from the start, as far as its moves are legal.
func (m *match) replay(luck casino.Source) (state State, legal bool) {
	if !m.state.logsMoves() {
		return m.state.redeal(luck), true
	}
	setup := Setup{Seats: len(m.Seats), Options: m.options()}
	for _, e := range m.Log {
		if e.Kind == admitted {
			setup.Seats--
		}
	}
	state = m.game.Begin(setup, luck)
	for _, e := range m.Log {
		if state.Over() {
			return state, false
		}
		next, err := e.applyTo(state)
		if err != nil {
			return state, false
		}
		state = next
	}
	return state, true
}

// A Summary is one player's part in a round.
type Summary struct {
	Title string
	// Detail says in a few words how it stands or came out. It is empty if they had no seat.
	Detail        string
	Stake, Payout int64
}

// Summarise describes a member's part in a round, for their history and their export.
func (r Runner) Summarise(round *casino.Round, member casino.MemberID) (Summary, error) {
	m, err := r.read(round)
	if err != nil {
		return Summary{}, err
	}
	summary := Summary{Title: m.about.Title}
	if at := m.seatOf(member); at >= 0 {
		stake := m.stakeAt(at)
		summary.Detail, summary.Stake, summary.Payout = m.describe(r.kit, at), stake.Amount, stake.Payout
	}
	return summary, nil
}

func (m *match) describe(kit *chat.Kit, at int) string {
	if !m.Started {
		return "waiting for the " + m.about.startVerb()
	}
	t := m.table(kit)
	if text, ok := m.state.describe(t, at); ok {
		return text
	}
	switch {
	case m.round.Status == bank.Opened:
		return "in play"
	case m.about.solo():
		return ""
	}
	return fmt.Sprintf("%s of %d", humanize.Ordinal(t.Players[at].Rank), len(t.Players))
}
