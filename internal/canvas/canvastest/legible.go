package canvastest

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"
	"regexp"
	"strconv"
	"testing"
)

// Discord shows a picture inside this box, where smaller lettering than minShown cannot be read.
const shownWidth, shownHeight, minShown = 400, 300, 10

var letteringChunk = regexp.MustCompile(`tEXtSmallest lettering\x00`)

// SmallestLettering returns the type size, in pixels as Discord shows them, of
// the smallest lettering on a PNG that canvas wrote. With none it is infinite.
func SmallestLettering(file []byte) (float64, error) {
	config, err := png.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return 0, err
	}
	at := letteringChunk.FindIndex(file)
	if at == nil {
		return 0, errors.New("the picture does not record its lettering")
	}
	end := at[0] + len("tEXt") + int(file[at[0]-1]) // the byte before a short chunk's name is its length
	size, err := strconv.Atoi(string(file[at[1]:end]))
	if size == 0 {
		return math.Inf(1), err
	}
	drawn := float64(size)
	return min(drawn, drawn*shownWidth/float64(config.Width), drawn*shownHeight/float64(config.Height)), err
}

// Legible is [Decoded], and also fails the test if any lettering is under 10 pixels as Discord shows it.
func Legible(t *testing.T) func([]byte, error) *image.RGBA {
	return func(file []byte, err error) *image.RGBA {
		t.Helper()
		img := Decoded(t)(file, err)
		if size, err := SmallestLettering(file); err != nil {
			t.Error(err)
		} else if size < minShown {
			t.Errorf("a picture of %v has lettering of %.1f pixels inside %d by %d", img.Rect.Size(), size, shownWidth, shownHeight)
		}
		return img
	}
}
