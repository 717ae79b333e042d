package canvas

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

// The alphabets of RFC 1951: one of bytes, the end of a block and lengths, and one of distances.
const endOfBlock, mainSymbols, distanceSymbols = 256, 286, 30

// A bitString is whole bytes, and then less than one.
type bitString struct {
	out     []byte
	pending code
}

func (w *bitString) write(c code) {
	for c = w.pending.then(c); c.length >= 8; c = (code{c.bits >> 8, c.length - 8}) {
		w.out = append(w.out, byte(c.bits))
	}
	w.pending = c
}

// A blockCoder holds the tables for turning tokens into bits.
type blockCoder struct {
	uses  [tokenKinds]int
	codes [tokenKinds]code
}

// A repeatReach says how far back a kind of repeat looks.
type repeatReach struct {
	kind     token
	distance int
}

// writeBlock writes a stream's only block, with Huffman codes of its own (RFC 1951, 3.2.7).
func (b *blockCoder) writeBlock(w *bitString, tokens []token, reaches [2]repeatReach) {
	for _, t := range tokens {
		b.uses[t]++
	}
	main, distances := b.chooseCodes(reaches)
	w.writeHeader(main, distances)

	length := 0
	for t, n := range b.uses[:] {
		length += n * int(b.codes[t].length)
	}
	at, pending := len(w.out), w.pending
	out := slices.Grow(w.out, length/8+9)[:at+length/8+9] // each store is of eight bytes
	for _, t := range tokens {
		pending = pending.then(b.codes[t])
		binary.LittleEndian.PutUint64(out[at:at+8:at+8], pending.bits)
		at, pending = at+int(pending.length/8), code{pending.bits >> (pending.length & 56), pending.length % 8}
	}
	w.out, w.pending = out[:at], pending
	w.write(main[endOfBlock])
	w.write(code{0, (8 - w.pending.length) % 8})
}

// chooseCodes returns the codes of both alphabets, and puts together each token's.
func (b *blockCoder) chooseCodes(reaches [2]repeatReach) (main, distances []code) {
	var mainUses [mainSymbols]int
	copy(mainUses[:], b.uses[:256])
	mainUses[0]++ // a code needs two symbols, used or not
	mainUses[endOfBlock]++
	distanceUses := [distanceSymbols]int{1, 1}
	for _, r := range reaches {
		far, _ := distanceSymbol(r.distance)
		for i, n := range b.uses[r.kind:][:256] {
			long, _ := lengthSymbol(i + 3)
			mainUses[long] += n
			distanceUses[far] += n
		}
	}
	main, distances = huffman(mainUses[:]), huffman(distanceUses[:])

	copy(b.codes[:256], main)
	for _, r := range reaches {
		far, farther := distanceSymbol(r.distance)
		for i := range 256 {
			long, longer := lengthSymbol(i + 3)
			b.codes[int(r.kind)+i] = main[long].then(longer).then(distances[far]).then(farther)
		}
	}
	return main, distances
}

// writeHeader begins a block, and lists the length of every code in four bits each.
func (w *bitString) writeHeader(main, distances []code) {
	const lastBlock, ownCodes, lengthCodes, repeatCodes = 1, 2, 19, 3
	for _, field := range []code{
		{lastBlock, 1}, {ownCodes, 2}, {mainSymbols - 257, 5}, {distanceSymbols - 1, 5}, {lengthCodes - 4, 4}, {0, 3 * repeatCodes},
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
