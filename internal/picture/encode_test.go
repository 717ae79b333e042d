package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
)

func sampleTable() *image.RGBA {
	game := sevens.Game{{2, 1}, {5, 5}, {4, 1}, {6, 4}, {2, 2}, {6, 1}}
	grid := gridFor(len(game))
	c := diceTable(grid.height(len(game)), game.Score(), "WINNER", "target 28")
	grid.draw(c, game)
	return plain(c)
}

// plainFlat is the plain twin of encodeFlat, but for the writing.
func plainFlat(img *image.RGBA) *image.Paletted {
	house := housePalette()
	flat := image.NewPaletted(img.Rect, house.colours)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			flat.SetColorIndex(x, y, house.index(img.RGBAAt(x, y)))
		}
	}
	return flat
}

func TestEncodersKeepEveryPixel(t *testing.T) {
	t.Parallel()
	whole := sampleTable()
	for _, area := range []image.Rectangle{whole.Rect, image.Rect(7, 9, 340, 300), image.Rect(0, 0, 1, 1)} {
		img := whole.SubImage(area).(*image.RGBA)
		for want, write := range map[image.Image]func(*image.RGBA) ([]byte, error){img: encode, plainFlat(img): encodeFlat} {
			if got, same := decoded(t)(write(img)), plain(want); got.Rect != same.Rect || !bytes.Equal(got.Pix, same.Pix) {
				t.Errorf("%v as %T came back changed", area, want)
			}
		}
	}
}

func TestAPaletteKeepsWhatIsCommonNamedOrUnlikeTheRest(t *testing.T) {
	t.Parallel()
	c := newCanvas(300, 40, paper)
	c.flood(image.Rect(10, 30, 60, 38), mix(paper, ink, 0.02))
	for x := range 300 {
		c.flood(image.Rect(x, 5+x%3, x+1, 20), color.RGBA{R: uint8(x / 2), G: uint8(x % 2), B: 40, A: 0xff})
	}
	named := mix(paper, ivory, 0.2)
	c.img.SetRGBA(150, 25, named)
	c.img.SetRGBA(160, 25, blue)
	got := decoded(t)(encodeCommonest(c.img, []color.RGBA{named, red}))
	for _, at := range []image.Point{{0, 0}, {20, 35}, {150, 25}, {160, 25}} {
		if have, want := got.RGBAAt(at.X, at.Y), c.img.RGBAAt(at.X, at.Y); have != want {
			t.Errorf("%v is %v, not %v", at, have, want)
		}
	}
	samePixels(t, got, c.img, uint8(math.Sqrt(closeEnough)))
}

func TestPicturesThatAPNGCannotHoldAreRefused(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{0, 5}, {5, 0}, {maxDistance/3 + 1, 1}} {
		if _, err := encode(image.NewRGBA(image.Rectangle{Max: size})); err == nil {
			t.Errorf("%v was written", size)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	img := sampleTable()
	paletted := flat{plainFlat(img)}
	standard := func(img image.Image) ([]byte, error) {
		var file bytes.Buffer
		err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, img)
		return file.Bytes(), err
	}
	run := func(name string, write func() ([]byte, error)) {
		b.Run(name, func(b *testing.B) {
			var file []byte
			for b.Loop() {
				file, _ = write()
			}
			b.ReportMetric(float64(len(file)), "bytes")
		})
	}
	run("flat", paletted.encode)
	run("flat/standard", func() ([]byte, error) { return standard(paletted.Paletted) })
	run("colour", func() ([]byte, error) { return encode(img) })
	run("colour/standard", func() ([]byte, error) { return standard(img) })
}
