package canvas

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
)

// PrintStencil is [image/draw.DrawMask] for an opaque colour on an opaque
// picture. Type is nearly all blank or solid, and neither needs blending.
func PrintStencil(img *image.RGBA, stencil *image.Alpha, offset image.Point, c color.RGBA) {
	area := stencil.Rect.Add(offset).Intersect(img.Rect)
	solid := [4]byte{c.R, c.G, c.B, c.A}
	var eight [32]byte
	fillWith(eight[:], solid[:]...)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		cover := stencil.Pix[stencil.PixOffset(area.Min.X-offset.X, y-offset.Y):][:area.Dx()]
		row := img.Pix[img.PixOffset(area.Min.X, y):]
		for x := 0; x < len(cover); x++ {
			switch share := uint32(cover[x]); share {
			case 0:
				for x+9 <= len(cover) && binary.LittleEndian.Uint64(cover[x+1:]) == 0 {
					x += 8
				}
			case 0xff:
				for ; x+9 <= len(cover) && binary.LittleEndian.Uint64(cover[x+1:]) == math.MaxUint64; x += 8 {
					*(*[32]byte)(row[4*x:]) = eight
				}
				*(*[4]byte)(row[4*x:]) = solid
			default:
				p := (*[3]byte)(row[4*x:])
				p[0], p[1], p[2] = blend(p[0], c.R, share), blend(p[1], c.G, share), blend(p[2], c.B, share)
			}
		}
	}
}
