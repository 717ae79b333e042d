package canvas

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// A compressor is a zlib writer with its output. Both are large, so they are reused.
type compressor struct {
	*zlib.Writer
	out bytes.Buffer
}

var compressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // it fails only for an unknown level
	return &compressor{Writer: w}
}}

// encodePNG writes a picture as indexes into a palette, or as RGB if there is none.
// It calls fill for each line in turn, which finds the line before it in place.
func encodePNG(size image.Point, palette color.Palette, fill func(line []byte, y int)) ([]byte, error) {
	const truecolour, indexed = 2, 3
	kind, depth := byte(indexed), 1
	if palette == nil {
		kind, depth = truecolour, 3
	}
	if size.X == 0 || size.Y == 0 {
		return nil, fmt.Errorf("cannot write a picture of %d by %d pixels", size.X, size.Y)
	}
	c := compressors.Get().(*compressor)
	defer compressors.Put(c)
	c.out.Reset()
	c.Reset(&c.out)
	line := make([]byte, 1+depth*size.X) // a line begins with 0, for no filter
	for y := range size.Y {
		fill(line[1:], y)
		if _, err := c.Write(line); err != nil {
			return nil, err
		}
	}
	if err := c.Close(); err != nil {
		return nil, err
	}
	pixels := c.out.Bytes()

	file := append(make([]byte, 0, len(pixels)+1024), "\x89PNG\r\n\x1a\n"...)
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file = appendChunk(file, "IHDR", append(header, 8, kind, 0, 0, 0))
	if palette != nil {
		file = appendChunk(file, "PLTE", paletteEntries(palette))
	}
	return appendChunk(appendChunk(file, "IDAT", pixels), "IEND", nil), nil
}

func paletteEntries(palette color.Palette) []byte {
	entries := make([]byte, 0, 3*len(palette))
	for _, c := range palette {
		r, g, b, _ := c.RGBA()
		entries = append(entries, byte(r>>8), byte(g>>8), byte(b>>8))
	}
	return entries
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
