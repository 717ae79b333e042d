package canvas

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// The limits of a repeat in RFC 1951. One shorter than minRepeat costs more than its bytes.
const minRepeat, maxRepeat, maxDistance = 4, 258, 32768

// A token is a byte as it is, or a kind of repeat plus its length less 3.
type token uint16

const (
	repeatLeft  token = 1 << 8
	repeatAbove token = 2 << 8
	tokenKinds        = 3 << 8
)

// A deflater compresses the lines of a picture into a zlib stream.
//
// A general compressor searches and sums every byte, at a cost that
// docs/performance.md gives. Our pictures are mostly areas of one colour, so this
// looks only at the line above and the pixel to the left, and works only where lines differ.
type deflater struct {
	depth  int    // bytes in a pixel
	above  []byte // the last line, or zeros
	lines  int
	sum    checksum
	tokens []token
	out    []byte // kept for its memory
	// coder is here because it is too large for the stack of a new goroutine.
	coder blockCoder
}

// reset begins a stream of lines of a length, which must not exceed maxDistance.
func (d *deflater) reset(length, depth int) {
	*d = deflater{depth: depth, above: make([]byte, length), tokens: d.tokens[:0], out: d.out}
}

func (d *deflater) add(line []byte) {
	if d.lines > 0 && len(line) >= minRepeat && bytes.Equal(line, d.above) {
		d.repeat(repeatAbove, len(line))
	} else {
		for x := 0; x < len(line); {
			end := d.nextAsAbove(line, x)
			d.addChanged(line, x, end)
			if x = end; x < len(line) {
				same := commonPrefix(line[x:], d.above[x:])
				d.repeat(repeatAbove, same)
				x += same
			}
		}
		copy(d.above, line)
	}
	d.sum.endLine(len(line))
	d.lines++
}

// nextAsAbove returns where a repeat of the line above can next begin, or else the end of the line.
func (d *deflater) nextAsAbove(line []byte, x int) int {
	for above := d.above[:len(line)]; d.lines > 0 && x+minRepeat <= len(line); {
		differ := four(line, x) ^ four(above, x)
		if differ == 0 {
			return x
		}
		x += (bits.Len32(differ) + 7) / 8 // past the last byte that differs
	}
	return len(line)
}

// addChanged adds a stretch that is not a repeat of the line above.
func (d *deflater) addChanged(line []byte, from, to int) {
	d.sum.change(line[from:to], d.above[from:to], len(line)-from)
	for x := from; x < to; {
		if x+minRepeat <= to && x >= d.depth && four(line, x) == four(line, x-d.depth) {
			length := commonPrefix(line[x:to], line[x-d.depth:])
			d.repeat(repeatLeft, length)
			x += length
		} else {
			d.tokens = append(d.tokens, token(line[x]))
			x++
		}
	}
}

func (d *deflater) repeat(kind token, length int) {
	for length > maxRepeat {
		part := min(length-minRepeat, maxRepeat)
		d.tokens, length = append(d.tokens, kind+token(part-3)), length-part
	}
	d.tokens = append(d.tokens, kind+token(length-3))
}

// finish returns the stream of the lines that have been added, which is good until the next one.
func (d *deflater) finish() []byte {
	w := bitString{out: append(d.out[:0], 0x78, 0x01)} // zlib's header
	d.coder.writeBlock(&w, d.tokens, [2]repeatReach{{repeatLeft, d.depth}, {repeatAbove, len(d.above)}})
	d.out = binary.BigEndian.AppendUint32(w.out, d.sum.value())
	return d.out
}
