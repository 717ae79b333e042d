package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"sync"

	"github.com/klauspost/compress/zlib"
)

// A pngScratch is the memory that writing a PNG needs, kept for the next one.
type pngScratch struct {
	compressor *zlib.Writer
	compressed bytes.Buffer
}

var pngScratches = sync.Pool{New: func() any {
	compressor, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // fails only for a level that does not exist
	return &pngScratch{compressor: compressor}
}}

// writePNG writes a picture whose RGBA pixels convert turns into indexes of the
// palette or, without one, into RGB.
//
// Encoding is most of what a bet costs, and image/png takes several times as
// long. Our pictures are mostly flat colour, so rows need no filter, and only
// the stretches that differ from the row above are converted.
func writePNG(img *image.RGBA, palette color.Palette, convert func(out, pixels []byte)) ([]byte, error) {
	const stretch, truecolour, indexed = 32, 2, 3
	width, height := img.Rect.Dx(), img.Rect.Dy()
	depth, colourType := 1, byte(indexed)
	if palette == nil {
		depth, colourType = 3, truecolour
	}
	s := pngScratches.Get().(*pngScratch)
	defer pngScratches.Put(s)
	s.compressed.Reset()
	s.compressor.Reset(&s.compressed)

	line := make([]byte, 1+depth*width) // the first byte says "no filter"
	var above []byte
	for y := range height {
		row := img.Pix[y*img.Stride:][:4*width]
		for x := 0; x < width; x += stretch {
			end := min(x+stretch, width)
			if above == nil || !bytes.Equal(row[4*x:4*end], above[4*x:4*end]) {
				convert(line[1+depth*x:1+depth*end], row[4*x:4*end])
			}
		}
		if _, err := s.compressor.Write(line); err != nil {
			return nil, err
		}
		above = row
	}
	if err := s.compressor.Close(); err != nil {
		return nil, err
	}

	file := append(make([]byte, 0, s.compressed.Len()+1024), "\x89PNG\r\n\x1a\n"...)
	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(width)), uint32(height))
	file = appendChunk(file, "IHDR", append(header, 8, colourType, 0, 0, 0))
	if palette != nil {
		entries := make([]byte, 0, 3*len(palette))
		for _, c := range palette {
			r, g, b, _ := c.RGBA()
			entries = append(entries, byte(r>>8), byte(g>>8), byte(b>>8))
		}
		file = appendChunk(file, "PLTE", entries)
	}
	return appendChunk(appendChunk(file, "IDAT", s.compressed.Bytes()), "IEND", nil), nil
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
