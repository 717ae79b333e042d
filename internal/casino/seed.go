package casino

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/saloon/saloon/engine/fair"
	"github.com/saloon/saloon/internal/bank"
)

// BatchSize is how many secrets are sealed at once for a player who gives a phrase.
const BatchSize = 100

// A Phrase is a player's own share of the randomness in their rounds alone. Its JSON keys are stored.
type Phrase struct {
	Text string `json:"phrase,omitempty"`
	// Played counts the rounds under the phrase. The first Covered have secrets that were sealed before it was known.
	Played  int `json:"played,omitempty"`
	Covered int `json:"covered,omitempty"`
}

// Due reports whether the next round's secret was made after the phrase was known, so that the phrase proves nothing of it.
func (p Phrase) Due() bool { return p.Text != "" && p.Played >= p.Covered }

// Nonce is the nonce of the nth round under the phrase, from 1. Rounds are
// public and kept for good, so it has the phrase's hash in place of its words.
func (p Phrase) Nonce(n int) string { return fmt.Sprintf("%x-%d", sha256.Sum256([]byte(p.Text)), n) }

// A seed is what a member's row holds for their phrase, so that a bet reads nothing more. Its JSON keys are stored.
type seed struct {
	Phrase
	// Batch is the one in use, and Next the one whose seals the player has been shown.
	Batch batch `json:"batch,omitempty"`
	Next  batch `json:"next,omitempty"`
}

// A batch is a random key that is never shown. Its secrets are HMACs under that key, so none tells anything of another.
type batch string

func newBatch() batch { return batch(newSecret().String()) }

// secret returns the nth, from 1.
func (b batch) secret(n int) fair.Secret {
	mac := hmac.New(sha256.New, []byte(b))
	fmt.Fprint(mac, n)
	return fair.Secret(mac.Sum(nil))
}

func (b batch) seals() (seals []string) {
	for n := 1; b != "" && n <= BatchSize; n++ {
		seals = append(seals, b.secret(n).Seal())
	}
	return seals
}

func seedOf(m *bank.Member) (s seed, err error) {
	if m.Seed != "" {
		err = json.Unmarshal([]byte(m.Seed), &s)
		if err != nil {
			err = fmt.Errorf("member %d's seed: %w", m.ID, err)
		}
	}
	return s, err
}

func (s seed) store(m *bank.Member) {
	data, _ := json.Marshal(s) // strings and numbers cannot fail
	m.Seed = string(data)
}

// PhraseOf returns a member's phrase, which is zero if they have none.
func PhraseOf(m *bank.Member) Phrase {
	s, _ := seedOf(m) // OpenSealedRound reports any damage before a chip is staked
	return s.Phrase
}

// advance moves a member on from the secret that a round has just taken, and returns that round's nonce.
func advance(m *bank.Member, interaction InteractionID) (nonce string, err error) {
	s, err := seedOf(m)
	m.Secret = newSecret().String()
	if err != nil || s.Text == "" {
		return string(interaction), err
	}
	s.Played++
	if s.Played < s.Covered {
		m.Secret = s.Batch.secret(s.Played + 1).String()
	}
	s.store(m)
	return s.Nonce(s.Played), nil
}

// Sealing is a player's phrase, with the seals that they should keep.
type Sealing struct {
	Phrase
	// Seals are those of the batch in use, if any, and NextSeals those of the batch that their next phrase will have.
	Seals, NextSeals []string
}

// SealBatch returns a player's phrase, and seals a batch for their next unless one is waiting.
func (c *Casino) SealBatch(ctx context.Context, who Caller) (Sealing, error) {
	return c.changeSeed(ctx, who, func(*Tx, *seed) error { return nil })
}

// SetPhrase puts a new phrase on the batch that is waiting. If there is none,
// the only secret that was sealed before the phrase is that of the player's next round.
func (c *Casino) SetPhrase(ctx context.Context, who Caller, text string) (Sealing, error) {
	return c.changeSeed(ctx, who, func(tx *Tx, s *seed) error {
		if text == s.Text {
			return Refusal{Reason: SamePhrase}
		}
		*s = (seed{Phrase: Phrase{Text: text, Covered: 1}, Batch: s.Next})
		if s.Batch != "" {
			s.Covered, tx.Me.Secret = BatchSize, s.Batch.secret(1).String()
		}
		return nil
	})
}

// DropPhrase returns a player to Discord's nonces. Their next seal stands.
func (c *Casino) DropPhrase(ctx context.Context, who Caller) error {
	_, err := move(ctx, c, who, func(tx *Tx) (struct{}, error) {
		tx.Me.Seed = ""
		return struct{}{}, nil
	})
	return err
}

func (c *Casino) changeSeed(ctx context.Context, who Caller, change func(*Tx, *seed) error) (Sealing, error) {
	s, err := move(ctx, c, who, func(tx *Tx) (seed, error) {
		s, err := seedOf(tx.Me.Member)
		if err != nil {
			return s, err
		}
		if err := change(tx, &s); err != nil {
			return s, err
		}
		if s.Next == "" {
			s.Next = newBatch()
		}
		s.store(tx.Me.Member)
		return s, nil
	})
	if err != nil {
		return Sealing{}, err
	}
	return Sealing{Phrase: s.Phrase, Seals: s.Batch.seals(), NextSeals: s.Next.seals()}, nil
}
