package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"

	"git.sr.ht/~sbinet/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
)

// The laboratory's own colours.
var (
	seaDeep    = rgb(0x0d2f4f)
	seaWave    = rgb(0x2a5c85)
	seaShelf   = rgb(0x14466e)
	seaShallow = rgb(0x2b7a9e)
	beachSand  = rgb(0xecd9a4)
	labFaint   = mix(ivory, ink, 0.12)
	labGrey    = mix(paper, ink, 0.68)
)

// Laboratory pictures are labWidth wide, and no lettering is under labSmall,
// which is ten pixels in a phone's preview.
const (
	labWidth  = 1080
	labMargin = 30
	labSmall  = 27
)

// Where a text lies relative to its x.
const (
	fromLeft   = 0.0
	fromCentre = 0.5
	fromRight  = 1.0
)

// A labPen writes in one face and colour.
type labPen struct {
	face   font.Face
	colour color.RGBA
}

func (p labPen) in(colour color.RGBA) labPen { return labPen{p.face, colour} }

func (p labPen) width(text string) float64 { return float64(font.MeasureString(p.face, text)) / 64 }

// write puts a text's baseline at y, and returns the x at which it ends.
func (p labPen) write(dst draw.Image, text string, x, y, anchor float64) float64 {
	x -= anchor * p.width(text)
	d := font.Drawer{Dst: dst, Src: image.NewUniform(p.colour), Face: p.face, Dot: fixed.P(int(math.Round(x)), int(math.Round(y)))}
	d.DrawString(text)
	return float64(d.Dot.X) / 64
}

// wrap breaks a text into lines, after spaces and commas.
func (p labPen) wrap(text string, width float64) []string {
	lines := []string{""}
	for word := range strings.SplitAfterSeq(text, " ") {
		for piece := range strings.SplitAfterSeq(word, ",") {
			if last := len(lines) - 1; p.width(lines[last]+piece) <= width {
				lines[last] += piece
			} else {
				lines = append(lines, piece)
			}
		}
	}
	return lines
}

// fittedPen returns the largest pen, up to a size, in which a text fits a width.
func fittedPen(t typeface, size float64, colour color.RGBA, text string, width float64) labPen {
	p := labPen{t.at(size), colour}
	if w := p.width(text); w > width {
		p.face = t.at(math.Floor(size * width / w))
	}
	return p
}

// A labSheet is a picture being drawn.
type labSheet struct {
	*gg.Context
	img           *image.RGBA
	small, strong labPen
}

func newLabSheet(width, height int) *labSheet {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	s := &labSheet{gg.NewContextForRGBA(img), img, labPen{regular.at(labSmall), labGrey}, labPen{bold.at(labSmall), ink}}
	s.block(img.Rect, paper)
	return s
}

// newSignedSheet returns a sheet with a strip below the given height that
// names the command and its parameters.
func newSignedSheet(height int, command, parameters string) *labSheet {
	pen := labPen{regular.at(labSmall), ivory}
	// A name stays with its value.
	parameters = strings.ReplaceAll(strings.ReplaceAll(parameters, " ", "\u00a0"), "\u00a0·\u00a0", "\u00a0· ")
	const lineHeight, indent = 36, 190
	lines := pen.wrap(parameters, labWidth-2*labMargin-indent)
	s := newLabSheet(labWidth, height+24+lineHeight*len(lines))
	s.block(image.Rect(0, height, labWidth, s.Height()), wood)
	s.strong.in(brass).write(s.img, command, labMargin, float64(height+39), fromLeft)
	for i, line := range lines {
		pen.write(s.img, line, labMargin+indent, float64(height+39+lineHeight*i), fromLeft)
	}
	return s
}

// encode writes the sheet as a PNG of the species' colours and the commonest
// others. Only smoothed edges lose a shade, and the file is far smaller.
func (s *labSheet) encode() ([]byte, error) {
	uses := map[color.RGBA]int{}
	var seen []color.RGBA
	pixelRuns(s.img.Pix, func(c color.RGBA, from, to int) {
		if uses[c] == 0 {
			seen = append(seen, c)
		}
		uses[c] += to - from
	})
	for _, c := range speciesColours {
		uses[c] += len(s.img.Pix)
	}
	slices.SortStableFunc(seen, func(a, b color.RGBA) int { return uses[b] - uses[a] })

	var colours color.Palette
	nearest := map[color.RGBA]uint8{}
	for _, c := range seen {
		if len(colours) < 256 {
			colours = append(colours, c)
		}
		nearest[c] = uint8(colours.Index(c))
	}
	return writePNG(s.img, colours, func(out, pixels []byte) {
		pixelRuns(pixels[:4*len(out)], func(c color.RGBA, from, to int) {
			for index := nearest[c]; from < to; from++ {
				out[from] = index
			}
		})
	})
}

// pixelRuns visits each stretch of equal RGBA pixels.
func pixelRuns(pix []byte, visit func(c color.RGBA, from, to int)) {
	for from, to := 0, 4; from < len(pix); from, to = to, to+4 {
		for to < len(pix) && [4]byte(pix[to:]) == [4]byte(pix[from:]) {
			to += 4
		}
		visit(color.RGBA{R: pix[from], G: pix[from+1], B: pix[from+2], A: pix[from+3]}, from/4, to/4)
	}
}

func (s *labSheet) block(r image.Rectangle, colour color.RGBA) {
	draw.Draw(s.img, r, image.NewUniform(colour), image.Point{}, draw.Src)
}

func (s *labSheet) stroke(colour color.RGBA, width float64, dashes ...float64) {
	s.SetColor(colour)
	s.SetLineWidth(width)
	s.SetDash(dashes...)
	s.Stroke()
}

func (s *labSheet) fill(colour color.RGBA) {
	s.SetColor(colour)
	s.Fill()
}
