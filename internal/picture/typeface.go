package picture

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// A typeface is an embedded font, parsed on first use.
type typeface func() *opentype.Font

var (
	regular = embedded(goregular.TTF)
	bold    = embedded(gobold.TTF)
)

func embedded(ttf []byte) typeface {
	return sync.OnceValue(func() *opentype.Font {
		f, err := opentype.Parse(ttf)
		if err != nil {
			panic(err) // the fonts are compiled in
		}
		return f
	})
}

// at returns the typeface at a size in pixels. A face is not safe for concurrent use.
func (t typeface) at(size float64) font.Face {
	face, err := opentype.NewFace(t(), &opentype.FaceOptions{Size: size, DPI: 72})
	if err != nil {
		panic(err) // NewFace has no failing case
	}
	return face
}
