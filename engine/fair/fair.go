// Package fair turns a secret into dice and cards that anyone can recompute.
//
// Block n of a round, counting from 0, is HMAC-SHA256 keyed with the secret's
// 32 bytes over the text "nonce:n". The blocks are read a byte at a time. To
// pick one of k things, bytes at or above the largest multiple of k are
// skipped and the next is taken modulo k, so no result is favoured.
package fair

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash"
	"strconv"
)

// A Secret decides one round. Fill it from crypto/rand.
type Secret [32]byte

// ParseSecret reads the 64 hexadecimal digits that [Secret.String] writes.
func ParseSecret(text string) (Secret, error) {
	raw, err := hex.DecodeString(text)
	if err != nil || len(raw) != len(Secret{}) {
		return Secret{}, errors.New("a secret is 64 hexadecimal digits")
	}
	return Secret(raw), nil
}

// String returns the secret in hexadecimal.
func (s Secret) String() string { return hex.EncodeToString(s[:]) }

// Seal returns the SHA-256 of the secret's bytes in hexadecimal.
// It can be shown before the round without giving the round away.
func (s Secret) Seal() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// A Stream is the sequence of picks that a secret and a nonce decide.
type Stream struct {
	mac    hash.Hash
	nonce  string
	blocks int
	unread []byte
}

// New returns the stream of a secret and a nonce: the id of the interaction
// that committed the stake.
func New(secret Secret, nonce string) *Stream {
	return &Stream{mac: hmac.New(sha256.New, secret[:]), nonce: nonce}
}

// IntN returns the next pick from 0 to n-1. It panics unless n is from 1 to 256.
func (s *Stream) IntN(n int) int {
	if n < 1 || n > 256 {
		panic("fair: IntN needs n from 1 to 256")
	}
	for {
		if b := int(s.nextByte()); b < 256-256%n {
			return b % n
		}
	}
}

func (s *Stream) nextByte() byte {
	if len(s.unread) == 0 {
		s.mac.Reset()
		s.mac.Write([]byte(s.nonce + ":" + strconv.Itoa(s.blocks)))
		s.unread = s.mac.Sum(nil)
		s.blocks++
	}
	b := s.unread[0]
	s.unread = s.unread[1:]
	return b
}
