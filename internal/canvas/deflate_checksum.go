package canvas

// A checksum is Adler-32, worked out from the changes between one line and the next.
type checksum struct {
	a, b int64 // Adler's sums, with a counted from 0
	// The line's sum of bytes, and that with each weighted by its distance from the end.
	plain, weighted int64
}

const adlerModulus = 65521

// change replaces a stretch of the line that begins so far from its end.
func (c *checksum) change(now, before []byte, fromEnd int) {
	var sum, sums int64
	before = before[:len(now)]
	for i, b := range now {
		sum += int64(b) - int64(before[i])
		sums += sum
	}
	c.plain += sum
	c.weighted += sums + sum*int64(fromEnd-len(now))
}

func (c *checksum) endLine(length int) {
	c.a, c.b = (c.a+c.plain)%adlerModulus, (c.b+(c.a+1)*int64(length)+c.weighted)%adlerModulus
}

func (c *checksum) value() uint32 { return uint32(c.b<<16 | (c.a+1)%adlerModulus) }
