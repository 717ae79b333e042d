package picture

import (
	"encoding/binary"
	"image"
	"image/color"
)

// printStencil is [image/draw.DrawMask] for an opaque colour on an opaque
// picture. Type is nearly all blank or solid, and neither needs blending.
func printStencil(img *image.RGBA, stencil *image.Alpha, offset image.Point, c color.RGBA) {
	area := stencil.Rect.Add(offset).Intersect(img.Rect)
	solid := [4]byte{c.R, c.G, c.B, c.A}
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
				*(*[4]byte)(row[4*x:]) = solid
			default:
				for i, under := range row[4*x : 4*x+3] {
					row[4*x+i] = uint8((uint32(under)*(0xff-share) + uint32(solid[i])*share + 0x7f) / 0xff)
				}
			}
		}
	}
}
