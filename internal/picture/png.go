package picture

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"sync"
)

// A pngScratch is the memory that writing a PNG needs, kept for the next one.
type pngScratch struct {
	deflater
	file []byte
}

var pngScratches = sync.Pool{New: func() any { return new(pngScratch) }}

// writePNG writes a picture whose lines hold indexes of the palette or, without
// one, RGB. It asks for them from the top, and each call to fill finds the line above in place.
func writePNG(size image.Point, palette color.Palette, fill func(line []byte, y int)) ([]byte, error) {
	const truecolour, indexed = 2, 3
	depth, colourType := 1, byte(indexed)
	if palette == nil {
		depth, colourType = 3, truecolour
	}
	line := make([]byte, 1+depth*size.X) // the first byte says "no filter"
	if size.X == 0 || size.Y == 0 || len(line) > maxDistance {
		return nil, fmt.Errorf("cannot write a picture of %d by %d pixels", size.X, size.Y)
	}
	s := pngScratches.Get().(*pngScratch)
	defer pngScratches.Put(s)
	s.reset(len(line), depth)
	for y := range size.Y {
		fill(line[1:], y)
		s.add(line)
	}

	file := appendChunk(append(s.file[:0], "\x89PNG\r\n\x1a\n"...), "IHDR", func(out []byte) []byte {
		out = binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(out, uint32(size.X)), uint32(size.Y))
		return append(out, 8, colourType, 0, 0, 0)
	})
	if palette != nil {
		file = appendChunk(file, "PLTE", func(out []byte) []byte {
			for _, c := range palette {
				r, g, b, _ := c.RGBA()
				out = append(out, byte(r>>8), byte(g>>8), byte(b>>8))
			}
			return out
		})
	}
	s.file = appendChunk(appendChunk(file, "IDAT", s.appendStream), "IEND", func(out []byte) []byte { return out })
	return slices.Clone(s.file), nil
}

func appendChunk(file []byte, kind string, appendData func([]byte) []byte) []byte {
	start := len(file)
	file = appendData(append(append(file, 0, 0, 0, 0), kind...))
	binary.BigEndian.PutUint32(file[start:], uint32(len(file)-start-8))
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start+4:]))
}
