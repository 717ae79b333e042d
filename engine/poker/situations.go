package poker

import (
	"context"
	"encoding/binary"
	"math/bits"
)

// A patternID is an index in a list of candidates.
type patternID = uint16

// A situation is all the deals that the same patterns fit. Any card plays them
// by the same line, so the search for a card needs only their totals.
type situation struct {
	fits  []patternID
	worth []int64 // for each of those, the total value of its holds
	deals int64
}

// wildsOf returns the hold that keeps a hand's wild cards.
func (f *family) wildsOf(h *Hand) (wilds Hold) {
	for i, c := range h {
		wilds |= Hold(bit(f.wild(c))) << i
	}
	return wilds
}

// situations sorts every deal by the patterns that fit it. Values are
// multiplied by scale, and rounded down.
func (t *table) situations(ctx context.Context, patterns []candidate, scale float64) ([]situation, error) {
	fits := make([][]patternID, len(t.totals)) // by entry
	for id, p := range patterns {
		for _, entry := range p.entries {
			fits[entry] = append(fits[entry], patternID(id))
		}
	}
	var (
		all   []situation
		index = map[string]int{}
		set   = make([]uint64, len(patterns)/64+1) // the patterns that fit this deal
		worth = make([]int64, len(patterns))       // and the value of the hold that each takes
		key   []byte
	)
	for a, deals := range t.everyDeal {
		clear(set)
		// The hand is sorted, so of two holds of one size the lower comes first.
		for hold := range t.family.wildsOf(&a.hand).supersets() {
			value := deals * int64(a.values[hold]*scale)
			for _, id := range fits[a.subsets.entry(hold)] {
				if word, mask := &set[id/64], uint64(1)<<(id%64); *word&mask == 0 {
					*word |= mask
					worth[id] = value
				}
			}
		}
		key = key[:0]
		for _, word := range set {
			key = binary.LittleEndian.AppendUint64(key, word)
		}
		at, ok := index[string(key)]
		if !ok {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			at, index[string(key)], all = len(all), len(all), append(all, newSituation(set))
		}
		s := &all[at]
		s.deals += deals
		for i, id := range s.fits {
			s.worth[i] += worth[id]
		}
	}
	return all, nil
}

func newSituation(set []uint64) situation {
	n := 0
	for _, word := range set {
		n += bits.OnesCount64(word)
	}
	s := situation{fits: make([]patternID, 0, n), worth: make([]int64, n)}
	for i, word := range set {
		for ; word != 0; word &= word - 1 {
			s.fits = append(s.fits, patternID(64*i+bits.TrailingZeros64(word)))
		}
	}
	return s
}
