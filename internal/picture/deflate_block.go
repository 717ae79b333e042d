package picture

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The alphabets of RFC 1951: one of bytes, the end of a block and lengths, and one of distances.
const endOfBlock, mainSymbols, distanceSymbols = 256, 286, 30

// appendBlock appends tokens as a last block with Huffman codes of its own (RFC 1951, 3.2.7).
// A repeat reaches back by left or by above.
func appendBlock(out []byte, tokens []token, left, above int) []byte {
	repeats := []struct {
		kind     token
		distance int
	}{{repeatLeft, left}, {repeatAbove, above}}
	var uses [tokenKinds]int
	for _, t := range tokens {
		uses[t]++
	}
	var mainUses [mainSymbols]int
	copy(mainUses[:], uses[:256])
	mainUses[endOfBlock] = 1
	distanceUses := [distanceSymbols]int{1, 1} // a code needs two symbols, used or not
	for _, r := range repeats {
		far, _ := distanceSymbol(r.distance)
		for i, n := range uses[r.kind:][:256] {
			long, _ := lengthSymbol(i + 3)
			mainUses[long] += n
			distanceUses[far] += n
		}
	}
	main, distances := huffman(mainUses[:]), huffman(distanceUses[:])

	var codes [tokenKinds]code
	copy(codes[:256], main)
	for _, r := range repeats {
		far, farther := distanceSymbol(r.distance)
		for i := range 256 {
			long, longer := lengthSymbol(i + 3)
			codes[int(r.kind)+i] = main[long].then(longer).then(distances[far]).then(farther)
		}
	}

	const headerRoom = 256 // for the end of the block and a last wide store too
	length := uint(0)
	for t, n := range uses {
		length += uint(n) * codes[t].length
	}
	out = slices.Grow(out, headerRoom+int(length/8))
	w := bitWriter{out[:cap(out)], len(out), code{}}
	w.writeHeader(main, distances)
	w.writeTokens(tokens, &codes)
	w.write(main[endOfBlock])
	return w.out[:w.at+int(w.pending.length+7)/8]
}

// lengthSymbol returns the symbol for the length of a repeat, and the bits that follow it.
func lengthSymbol(length int) (int, code) {
	if length == maxRepeat {
		return mainSymbols - 1, code{}
	}
	symbol, extra := rangeSymbol(length-3, 2)
	return endOfBlock + 1 + symbol, extra
}

func distanceSymbol(distance int) (int, code) { return rangeSymbol(distance-1, 1) }

// rangeSymbol splits n into a symbol, for its magnitude and so many bits after its highest, and the rest.
func rangeSymbol(n, after int) (int, code) {
	rest := max(bits.Len(uint(n))-1-after, 0)
	return rest<<after + n>>rest, code{uint64(n & (1<<rest - 1)), uint(rest)}
}

// A bitWriter needs eight bytes of room beyond what it writes.
type bitWriter struct {
	out     []byte
	at      int
	pending code // less than a byte, which is in out as well
}

func (w *bitWriter) write(c code) { w.at, w.pending = store(w.out, w.at, w.pending.then(c)) }

func (w *bitWriter) writeTokens(tokens []token, codes *[tokenKinds]code) {
	out, at, pending := w.out, w.at, w.pending
	for _, t := range tokens {
		at, pending = store(out, at, pending.then(codes[t]))
	}
	w.at, w.pending = at, pending
}

// store writes under 64 bits, and returns the place and the bits of the last, unfinished byte.
func store(out []byte, at int, c code) (int, code) {
	binary.LittleEndian.PutUint64(out[at:at+8:at+8], c.bits)
	return at + int(c.length/8), code{c.bits >> (c.length & 56), c.length % 8}
}

// writeHeader begins a last block, and lists the length of every code in four bits each.
func (w *bitWriter) writeHeader(main, distances []code) {
	const last, ownCodes, lengthCodes, repeatCodes = 1, 2, 19, 3
	for _, field := range []code{
		{last, 1}, {ownCodes, 2}, {mainSymbols - 257, 5}, {distanceSymbols - 1, 5}, {lengthCodes - 4, 4}, {0, 3 * repeatCodes},
	} {
		w.write(field)
	}
	for range lengthCodes - repeatCodes {
		w.write(code{4, 3})
	}
	for _, alphabet := range [][]code{main, distances} {
		for _, c := range alphabet {
			w.write(code{uint64(bits.Reverse8(uint8(c.length)) >> 4), 4})
		}
	}
}
