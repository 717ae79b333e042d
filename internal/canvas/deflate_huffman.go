package canvas

import (
	"math/bits"
	"slices"
)

const longestCode = 15

// A code is some bits, with the first to be written lowest.
type code struct {
	bits   uint64
	length uint
}

func (c code) then(next code) code {
	return code{c.bits | next.bits<<(c.length&63), c.length + next.length}
}

// huffman returns the canonical code of each symbol that is used, of which there must be two.
func huffman(uses []int) []code {
	lengths := codeLengths(uses, 0)
	for least := 2; slices.Max(lengths) > longestCode; least *= 2 {
		lengths = codeLengths(uses, least)
	}
	var count, next [longestCode + 1]uint64
	for _, length := range lengths {
		count[length]++
	}
	for length := 2; length <= longestCode; length++ {
		next[length] = (next[length-1] + count[length-1]) << 1
	}
	codes := make([]code, len(uses))
	for symbol, length := range lengths {
		codes[symbol] = code{bits.Reverse64(next[length]) >> (64 - length), uint(length)}
		next[length]++
	}
	return codes
}

// codeLengths is Huffman's algorithm. Counting rare symbols as used at least so often makes the tree shallower.
func codeLengths(uses []int, least int) []uint8 {
	leaves := make([]int64, 0, len(uses)) // weight, then symbol
	for symbol, n := range uses {
		if n > 0 {
			leaves = append(leaves, int64(max(n, least))<<16|int64(symbol))
		}
	}
	slices.Sort(leaves)
	n := len(leaves)
	weights, parents := make([]int64, 2*n-1), make([]int16, 2*n-1)
	for i, leaf := range leaves {
		weights[i] = leaf >> 16
	}

	// Branches are made in order of weight too, so the lightest node heads one of two queues.
	for made, leaf, branch := n, 0, n; made < len(weights); made++ {
		for range 2 {
			lightest := &branch
			if leaf < n && (branch == made || weights[leaf] <= weights[branch]) {
				lightest = &leaf
			}
			parents[*lightest] = int16(made)
			weights[made] += weights[*lightest]
			*lightest++
		}
	}
	depths, lengths := make([]uint8, len(weights)), make([]uint8, len(uses))
	for i := len(weights) - 2; i >= 0; i-- {
		if depths[i] = depths[parents[i]] + 1; i < n {
			lengths[uint16(leaves[i])] = depths[i]
		}
	}
	return lengths
}
