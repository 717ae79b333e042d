package canvas

import (
	"cmp"
	"io"
	"log"
	"log/slog"
	"math"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
)

// A hostFont is a font that is installed on this machine. It is read when first needed, and is nil if it cannot be.
type hostFont struct {
	has  fontscan.RuneSet
	face func() *font.Face
}

// hostFontFor returns the preferred installed font that has a character, or nil.
func hostFontFor(char rune) *font.Face {
	for _, f := range hostFonts() {
		if f.has.Contains(char) && f.face() != nil {
			return f.face()
		}
	}
	return nil
}

// hostFonts lists the installed fonts, the preferred first. They are searched for
// when a text first needs one. All typefaces share one order, so that a large font is read in one weight only.
var hostFonts = sync.OnceValue(func() (fonts []hostFont) {
	found, err := scanHostFonts()
	if err != nil {
		slog.Warn("pictures will show usernames in place of names in other scripts: install the Noto fonts", "error", err)
	}
	slices.SortStableFunc(found, func(a, b fontscan.Footprint) int {
		return cmp.Or(cmp.Compare(distanceFromBoldSans(a), distanceFromBoldSans(b)), cmp.Compare(a.Family, b.Family))
	})
	for _, f := range found {
		// Emoji fonts hold bitmaps, and Last Resort has only a box for each script.
		if !strings.Contains(f.Family, "emoji") && !strings.Contains(f.Family, "lastresort") {
			at := f.Location
			fonts = append(fonts, hostFont{f.Runes, sync.OnceValue(func() *font.Face {
				face, err := readFont(at)
				if err != nil {
					slog.Warn("cannot read a font", "file", at.File, "error", err)
				}
				return face
			})})
		}
	}
	return fonts
})

func scanHostFonts() ([]fontscan.Footprint, error) {
	// The scan fails unless it can write an index, and a service may have no home to keep one in.
	dir, err := os.MkdirTemp("", "saloon-fonts")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	return fontscan.SystemFonts(log.New(io.Discard, "", 0), dir)
}

// distanceFromBoldSans is least for the fonts that look most like [Bold].
func distanceFromBoldSans(f fontscan.Footprint) float64 {
	distance := math.Abs(float64(f.Aspect.Weight - font.WeightBold))
	for _, unlike := range []bool{
		!strings.HasPrefix(f.Family, "notosans"), strings.Contains(f.Family, "mono"), strings.Contains(f.Family, "serif"),
		f.Aspect.Style != font.StyleNormal, f.Aspect.Stretch != font.StretchNormal,
	} {
		if unlike {
			distance += 1000
		}
	}
	return distance
}

// readFont reads one font of a file, which may hold several.
func readFont(at fontscan.Location) (*font.Face, error) {
	file, err := os.Open(at.File)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	loaders, err := opentype.NewLoaders(file)
	if err != nil {
		return nil, err
	}
	if int(at.Index) >= len(loaders) {
		return nil, os.ErrNotExist
	}
	parsed, err := font.NewFont(loaders[at.Index])
	if err != nil {
		return nil, err
	}
	return font.NewFace(parsed), nil
}
