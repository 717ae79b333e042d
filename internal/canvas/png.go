package canvas

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image/color"
	"slices"
	"sync"
)

var deflaters = sync.Pool{New: func() any { return new(deflater) }}

// A PNGTop is the first lines of a PNG, or none. Any number of pictures can go on from one.
type PNGTop struct {
	width   int
	palette color.Palette // or nil for RGB
	stream  stream
}

// A lineFiller is asked for each line in turn, and finds the one before it in place.
type lineFiller func(line []byte, y int)

func newPNG(width int, palette color.Palette) PNGTop {
	depth := 1
	if palette == nil {
		depth = 3
	}
	return PNGTop{width, palette, newStream(1+depth*width, depth)} // a line begins with 0, for no filter
}

// compress adds lines, and lends the result to use.
func (p PNGTop) compress(height int, fill lineFiller, last bool, use func(stream)) {
	d := deflaters.Get().(*deflater)
	defer deflaters.Put(d)
	d.resume(p.stream)
	line := make([]byte, len(d.above))
	for y := range height {
		fill(line[1:], y)
		d.add(line)
	}
	d.endBlock(last)
	use(d.stream)
}

// extended returns a top with more lines.
func (p PNGTop) extended(height int, fill lineFiller) PNGTop {
	p.compress(height, fill, false, func(s stream) {
		s.out, s.above = slices.Clone(s.out), slices.Clone(s.above)
		p.stream = s
	})
	return p
}

// finish returns the file that ends with these lines.
func (p PNGTop) finish(height int, fill lineFiller) (file []byte, err error) {
	const truecolour, indexed = 2, 3
	total := p.stream.lines + height
	if p.width == 0 || total == 0 || len(p.stream.above) > maxDistance {
		return nil, fmt.Errorf("cannot write a picture of %d by %d pixels", p.width, total)
	}
	p.compress(height, fill, true, func(s stream) {
		file = append(make([]byte, 0, len(s.out)+1024), "\x89PNG\r\n\x1a\n"...)
		size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(p.width)), uint32(total))
		if p.palette == nil {
			file = appendChunk(file, "IHDR", append(size, 8, truecolour, 0, 0, 0))
		} else {
			file = appendChunk(file, "IHDR", append(size, 8, indexed, 0, 0, 0))
			file = appendChunk(file, "PLTE", paletteEntries(p.palette))
		}
		file = appendChunk(appendChunk(file, "IDAT", s.out), "IEND", nil)
	})
	return file, nil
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
