// Package canvastest helps tests to look at pictures.
package canvastest

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"testing"
)

// Decoded returns a function that takes the results of drawing a PNG, and stops the test unless they decode.
func Decoded(t *testing.T) func([]byte, error) *image.RGBA {
	return func(data []byte, err error) *image.RGBA {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		img, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		return Plain(img)
	}
}

// Patches counts the separate areas of one colour in part of a picture.
func Patches(img *image.RGBA, within image.Rectangle, c color.RGBA) (count int) {
	seen := map[image.Point]bool{}
	var fill func(p image.Point) bool
	fill = func(p image.Point) bool {
		if !p.In(within) || seen[p] || img.RGBAAt(p.X, p.Y) != c {
			return false
		}
		seen[p] = true
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}} {
			fill(p.Add(step))
		}
		return true
	}
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if fill(image.Pt(x, y)) {
				count++
			}
		}
	}
	return count
}

// Plain copies any picture into RGBA pixels that start at 0, 0.
func Plain(img image.Image) *image.RGBA {
	copied := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(copied, copied.Rect, img, img.Bounds().Min, draw.Src)
	return copied
}

// SamePixels stops the test unless two pictures agree in every channel, within a tolerance.
func SamePixels(t *testing.T, fast, plain *image.RGBA, tolerance uint8) {
	t.Helper()
	if fast.Rect != plain.Rect {
		t.Fatalf("it is %v, not %v", fast.Rect, plain.Rect)
	}
	for i, got := range fast.Pix {
		if want := plain.Pix[i]; max(got, want)-min(got, want) > tolerance {
			t.Fatalf("byte %d is %d, not %d", i, got, want)
		}
	}
}
