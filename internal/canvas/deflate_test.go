package canvas

import (
	"bytes"
	"compress/zlib"
	"io"
	"math/rand/v2"
	"slices"
	"testing"
)

// inflates checks that the standard library reads back the same lines, with a sound checksum and nothing left over.
func inflates(t *testing.T, d *deflater, depth int, lines [][]byte) []byte {
	t.Helper()
	d.reset(len(lines[0]), depth)
	for _, line := range lines {
		d.add(line)
	}
	stream := d.finish()
	source := bytes.NewReader(stream)
	r, err := zlib.NewReader(source)
	if err != nil {
		t.Fatal(err)
	}
	if got, err := io.ReadAll(r); err != nil || !bytes.Equal(got, slices.Concat(lines...)) || source.Len() > 0 {
		t.Fatalf("%d lines of %d bytes came back as %d bytes, with %d unread: %v", len(lines), len(lines[0]), len(got), source.Len(), err)
	}
	return stream
}

func TestAnyLinesInflate(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	var reused deflater
	for range 400 {
		depth, shades := 1+2*r.IntN(2), 1+r.IntN(256)
		line, lines := make([]byte, 1+r.IntN(1<<r.IntN(12))), make([][]byte, 1+r.IntN(12))
		for y := range lines {
			for range r.IntN(1 << r.IntN(7)) {
				stretch := line[r.IntN(len(line)):]
				pixel := []byte{byte(r.IntN(shades)), byte(r.IntN(shades)), byte(r.IntN(shades))}
				fillWith(stretch[:min(len(stretch), 1+r.IntN(1<<r.IntN(11)))], pixel[:depth]...)
			}
			lines[y] = slices.Clone(line)
		}
		inflates(t, &reused, depth, lines)
	}
}

func TestRepeatsOfEveryLengthAndReach(t *testing.T) {
	t.Parallel()
	lengths := []int{4095, 4096, 4097, maxDistance - 1, maxDistance}
	for length := range 2*maxRepeat + 20 {
		lengths = append(lengths, 1+length)
	}
	for _, length := range lengths {
		line := bytes.Repeat([]byte{0xff}, length)
		if size := len(inflates(t, new(deflater), 1, [][]byte{line, line, make([]byte, length)})); size > 200+length/50 {
			t.Errorf("three plain lines of %d take %d bytes", length, size)
		}
	}
}

// Uses that follow Fibonacci's numbers make the deepest tree.
func TestRareSymbolsGetCodesThatFit(t *testing.T) {
	t.Parallel()
	uses := []int{1, 1}
	for len(uses) < 30 {
		uses = append(uses, uses[len(uses)-1]+uses[len(uses)-2])
	}
	if depth := slices.Max(codeLengths(uses, 0)); depth != 29 {
		t.Errorf("the unlimited tree is %d deep", depth)
	}
	room := 0
	codes := huffman(uses)
	for symbol, c := range codes {
		if c.length < 1 || c.length > longestCode {
			t.Fatalf("symbol %d has %d bits", symbol, c.length)
		}
		room += 1 << (longestCode - c.length)
		for other, o := range codes {
			if other != symbol && o.length >= c.length && o.bits&(1<<c.length-1) == c.bits {
				t.Errorf("the code of %d begins that of %d", symbol, other)
			}
		}
	}
	if room != 1<<longestCode {
		t.Errorf("the codes fill %d of %d", room, 1<<longestCode)
	}
}
