package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"testing"

	"github.com/saloon/saloon/internal/canvas/canvastest"
)

// plainIndexed is the plain twin of encodeHouse, but for the writing.
func plainIndexed(img *image.RGBA) *image.Paletted {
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
	whole := samplePicture()
	for _, area := range []image.Rectangle{whole.Rect, image.Rect(7, 9, 340, 200), image.Rect(0, 0, 1, 1)} {
		img := whole.SubImage(area).(*image.RGBA)
		for want, write := range map[image.Image]func(*image.RGBA) ([]byte, error){img: encodeColour, plainIndexed(img): encodeHouse} {
			if got, same := canvastest.Decoded(t)(write(img)), canvastest.Plain(want); got.Rect != same.Rect || !bytes.Equal(got.Pix, same.Pix) {
				t.Errorf("%v as %T came back changed", area, want)
			}
		}
	}
}

func TestAPaletteKeepsWhatIsCommonNamedOrUnlikeTheRest(t *testing.T) {
	t.Parallel()
	c := NewCanvas(300, 40, Paper)
	c.Flood(image.Rect(10, 30, 60, 38), Mix(Paper, Ink, 0.02))
	for x := range 300 {
		c.Flood(image.Rect(x, 5+x%3, x+1, 20), color.RGBA{R: uint8(x / 2), G: uint8(x % 2), B: 40, A: 0xff})
	}
	named := Mix(Paper, Ivory, 0.2)
	c.RGBA.SetRGBA(150, 25, named)
	c.RGBA.SetRGBA(160, 25, Blue)
	got := canvastest.Decoded(t)(encodeCommonest(c.RGBA, []color.RGBA{named, Red}))
	for _, at := range []image.Point{{0, 0}, {20, 35}, {150, 25}, {160, 25}} {
		if have, want := got.RGBAAt(at.X, at.Y), c.RGBA.RGBAAt(at.X, at.Y); have != want {
			t.Errorf("%v is %v, not %v", at, have, want)
		}
	}
	canvastest.SamePixels(t, got, c.RGBA, uint8(math.Sqrt(closeEnough)))
}

func TestPicturesThatAPNGCannotHoldAreRefused(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{0, 5}, {5, 0}} {
		if _, err := encodeColour(image.NewRGBA(image.Rectangle{Max: size})); err == nil {
			t.Errorf("%v was written", size)
		}
	}
}

func BenchmarkEncode(b *testing.B) {
	img := samplePicture()
	paletted := Indexed{plainIndexed(img), new(letteringLog)}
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
	run("palette", paletted.PNG)
	run("palette/standard", func() ([]byte, error) { return standard(paletted.Paletted) })
	run("colour", func() ([]byte, error) { return encodeColour(img) })
	run("colour/standard", func() ([]byte, error) { return standard(img) })
}

// samplePicture has what the games draw: blocks of colour, smoothed shapes and lettering.
func samplePicture() *image.RGBA {
	c := NewCanvas(Width, 220, Wood)
	c.Flood(image.Rect(Rail, 96, Width-Rail, 214), Felt)
	c.Pen(Bold, 42, Brass).Write("WINNER", 320, 60, Centred)
	for i := range 12 {
		c.DrawCircle(float64(50+i%6*100), float64(125+i/6*55), float64(10+i))
		c.FillWith(Ivory)
	}
	return c.RGBA
}
