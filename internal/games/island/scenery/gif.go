package scenery

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"io"
	"slices"

	"github.com/saloon/saloon/internal/canvas"
)

// NewPalette lists some colours, and then blends for the smoothed edges between some pairs.
func NewPalette(solids []color.RGBA, edges [][2]color.RGBA) color.Palette {
	const blends = 7
	var p color.Palette
	for _, c := range solids {
		p = append(p, c)
	}
	for _, edge := range edges {
		for i := 1; i < blends; i++ {
			p = append(p, canvas.Mix(edge[0], edge[1], float64(i)/blends))
		}
	}
	return p
}

// CloneFrame copies a frame, which keeps its palette.
func CloneFrame(img *image.Paletted) *image.Paletted {
	return &image.Paletted{Pix: slices.Clone(img.Pix), Stride: img.Stride, Rect: img.Rect, Palette: img.Palette}
}

// EncodeGIF encodes a film within a number of bytes, dropping frames evenly if
// it must. The first and the last always stay.
func EncodeGIF(ctx context.Context, frames []*image.Paletted, limit int) ([]byte, error) {
	const length = 900 // hundredths of a second, without the pauses at the ends
	for n := len(frames); ; {
		film := &gif.GIF{Config: image.Config{ColorModel: frames[0].Palette, Width: frames[0].Rect.Dx(), Height: frames[0].Rect.Dy()}}
		for i := range n {
			film.Image = append(film.Image, frames[i*(len(frames)-1)/max(n-1, 1)])
			film.Delay = append(film.Delay, min(length/n, 50))
		}
		film.Delay[0], film.Delay[n-1] = 100, 300
		var buf bytes.Buffer
		if err := gif.EncodeAll(cancellable{ctx, &buf}, film); err != nil || buf.Len() <= limit {
			return buf.Bytes(), err
		}
		if n <= 2 {
			return nil, fmt.Errorf("the shortest time-lapse takes %d bytes, and only %d are allowed", buf.Len(), limit)
		}
		n = max(2, min(n-1, int(0.95*float64(n)*float64(limit)/float64(buf.Len()))))
	}
}

// A cancellable writer fails once its context has ended, which stops an encoder.
type cancellable struct {
	ctx context.Context
	to  io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.to.Write(data)
}
