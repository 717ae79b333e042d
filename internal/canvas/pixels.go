package canvas

import (
	"encoding/binary"
	"image"
	"math/bits"
)

// FloodPixels repeats a pixel over an area within a picture that begins at 0, 0.
func FloodPixels(pix []byte, stride int, area image.Rectangle, pixel ...byte) {
	if area.Empty() {
		return
	}
	left := area.Min.X * len(pixel)
	first := pix[area.Min.Y*stride+left:][:area.Dx()*len(pixel)]
	for done := copy(first, pixel); done < len(first); done *= 2 {
		copy(first[done:], first[:done])
	}
	for y := area.Min.Y + 1; y < area.Max.Y; y++ {
		copy(pix[y*stride+left:], first)
	}
}

// blend mixes a share, out of 255, of one channel into another. It rounds as image/draw does.
func blend(under, over uint8, share uint32) uint8 {
	return uint8((uint32(under)*(0xff-share) + uint32(over)*share) * 0x101 / 0xff >> 8)
}

// four reads four bytes as one number, to be compared at once.
func four(b []byte, at int) uint32 { return binary.LittleEndian.Uint32(b[at : at+4 : at+4]) }

// commonPrefix counts the bytes at the start of a that b, which is no shorter, has too.
func commonPrefix(a, b []byte) int {
	n := 0
	b = b[:len(a):len(a)]
	for ; n <= len(a)-8; n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:n+8:n+8]) ^ binary.LittleEndian.Uint64(b[n:n+8:n+8]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
