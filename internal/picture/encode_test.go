package picture

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/saloon/saloon/engine/sevens"
)

func sampleTable() *image.RGBA {
	game := sevens.Game{{2, 1}, {5, 5}, {4, 1}, {6, 4}, {2, 2}, {6, 1}}
	grid := gridFor(len(game))
	c := diceTable(grid.height(len(game)), game.Score(), "WINNER", "target 28")
	grid.draw(c, game)
	return c.img
}

// plainFlat is the plain twin of encodeFlat, but for the writing.
func plainFlat(img *image.RGBA) *image.Paletted {
	house := housePalette()
	flat := image.NewPaletted(img.Rect, house.colours)
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			c := img.RGBAAt(x, y)
			flat.SetColorIndex(x, y, house.nearest[cell(c.R, c.G, c.B)])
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

func BenchmarkEncode(b *testing.B) {
	img := sampleTable()
	flat := plainFlat(img)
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
	run("flat", func() ([]byte, error) { return encodeFlat(img) })
	run("flat/standard", func() ([]byte, error) { return standard(flat) })
	run("colour", func() ([]byte, error) { return encode(img) })
	run("colour/standard", func() ([]byte, error) { return standard(img) })
}
