package match

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
)

// An event is one entry in the log that replays a round. Its JSON keys are stored.
type event struct {
	Kind eventKind `json:"kind,omitempty"`
	Seat int       `json:"seat,omitempty"`
	Move string    `json:"move,omitempty"`
}

type eventKind string

const (
	moved    eventKind = ""
	timedOut eventKind = "timeout"
	admitted eventKind = "admit"
)

func (e event) applyTo(state State) (State, error) {
	switch e.Kind {
	case timedOut:
		return state.Timeout()
	case admitted:
		return state.Admit()
	}
	return state.Move(e.Seat, e.Move)
}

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
func (r Runner) Verify(ctx context.Context, p casino.Player, id casino.RoundID) (Proof, error) {
	var m *Match
	var position casino.Position
	err := r.kit.Casino.Look(ctx, p, id, func(tx *casino.Tx) (err error) {
		if tx.Round == nil || p.Guild == "" && tx.Round.Members[tx.Me.ID] == nil {
			return chat.Refusef("There is no round %d here. `/history` lists the numbers of yours.", id)
		}
		position = tx.Position()
		m, err = r.Read(tx.Round)
		return err
	})
	if err != nil {
		return Proof{}, err
	}
	var proof Proof
	prove := func(ctx context.Context) (err error) {
		proof, err = r.prove(ctx, m)
		return err
	}
	if m.about.Daily && m.Phase() == Over {
		err = r.kit.Heavy(ctx, string(p.User), m.DawnCost()*time.Duration(m.Step()), prove)
	} else {
		err = prove(ctx)
	}
	proof.Position = position
	return proof, err
}

// VerifyAny is [Runner.Verify] for whoever holds the database. Its table has no names.
func (r Runner) VerifyAny(ctx context.Context, id casino.RoundID) (Proof, error) {
	rounds, err := r.kit.Casino.Rounds(ctx, id)
	if err != nil {
		return Proof{}, err
	}
	if len(rounds) == 0 {
		return Proof{}, chat.Refusef("There is no round %d in this database. `/history` gives each round's number.", id)
	}
	m, err := r.Read(rounds[0])
	if err != nil {
		return Proof{}, err
	}
	return r.prove(ctx, m)
}

// Unprovable says why there is no replay to show, or returns nil.
func (p Proof) Unprovable() error {
	switch {
	case p.ForOne() && p.Stakes == NoStakes:
		return chat.Refusef("Round %d was a free game, with nothing at stake. `/history` lists the numbers of your bets.", p.Round)
	case p.Phase == CalledOff:
		return chat.Refusef("Round %d was never played, and every stake on it was returned.", p.Round)
	case p.Phase != Over:
		return chat.Refusef("Round %d is still open, so its secret stays sealed. Its seal is `%s`. Finish it, then ask again.", p.Round, p.Seal)
	}
	return nil
}

func (r Runner) prove(ctx context.Context, m *Match) (Proof, error) {
	proof := Proof{Table: m.Table()}
	if proof.Unprovable() != nil {
		return proof, nil //nolint:nilerr // the caller asks why
	}
	secret, err := fair.ParseSecret(m.Round.Secret)
	if err != nil {
		return proof, err
	}
	log, err := r.log(ctx, m)
	if err != nil {
		return proof, err
	}
	state, legal, err := m.replay(log, fair.New(secret, m.Round.Nonce))
	if err != nil {
		return proof, err
	}
	recorded, err := m.state.MarshalJSON()
	if err != nil {
		return proof, err
	}
	replayed, err := state.MarshalJSON()
	proof.Nonce, proof.State, proof.Lines = m.Round.Nonce, m.state, state.Proof()
	proof.Sealed, proof.Same = secret.Seal() == m.Round.Seal, legal && bytes.Equal(replayed, recorded)
	return proof, err
}

func (r Runner) log(ctx context.Context, m *Match) (log []event, _ error) {
	if m.Logged == 0 {
		return nil, nil
	}
	rows, err := r.kit.Casino.Log(ctx, m.Round.ID)
	for _, row := range rows {
		var events []event
		if err := json.Unmarshal([]byte(row), &events); err != nil {
			return nil, fmt.Errorf("the log of round %d cannot be read: %w", m.Round.ID, err)
		}
		log = append(log, events...)
	}
	return log, err
}

// replay plays the log from the start, as far as its moves are legal.
func (m *Match) replay(log []event, luck casino.Source) (state State, legal bool, _ error) {
	seats := len(m.Seats)
	for _, e := range log {
		if e.Kind == admitted {
			seats--
		}
	}
	state, err := m.Game.Begin(m.setup(max(seats, 0)), luck)
	if err != nil {
		return nil, false, err
	}
	for _, e := range log {
		if state.Status().Over {
			return state, false, nil
		}
		next, err := e.applyTo(state)
		if err != nil {
			return state, false, nil //nolint:nilerr // an illegal move is the finding
		}
		state = next
	}
	return state, true, nil
}
