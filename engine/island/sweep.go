package island

// block is how many plants one random word serves, at four bits each. The top
// three bits of a plant's four decide whose species it takes:
//
//	0xx its own    100 north    101 south    110 west    111 east
const block = 16

// reach is how many cells must follow the start of the last block. It covers
// any 16-bit offset, which lets the compiler drop every bounds check.
const reach = 1 << 16

// A sweeper does the copying of one step, for rows that lie stride apart.
//
// The plant at cells[stride+i] puts its new species in cells[i], the place of
// its northern neighbour, which no later plant reads. So all plants see the
// previous step although there is only one grid, which slides up by a row.
type sweeper struct {
	stride int
	vector bool // use the AVX2 kernel
	// pairs maps a random byte to the cells that two adjacent plants copy, 16
	// bits each, counted from where each will be written.
	pairs [256]uint32
}

func newSweeper(stride int) *sweeper {
	s := &sweeper{stride: stride, vector: hasVectorKernel()}
	own := uint32(stride)
	from := [8]uint32{own, own, own, own, 0, 2 * own, own - 1, own + 1}
	for b := range s.pairs {
		s.pairs[b] = from[b>>1&7] | from[b>>5]<<16
	}
	return s
}

// sweepPortable is the kernel for every CPU. It is unrolled by hand because
// the compiler will not do so, and a loop takes twice as long.
func (s *sweeper) sweepPortable(cells []uint32, blocks int, random source) source {
	for i := range blocks {
		var word uint64
		random, word = random.next()
		c := (*[reach + block]uint32)(cells[i*block:])
		p := s.pairs[uint8(word)]
		c[0] = c[int(uint16(p))]
		c[1] = c[int(p>>16)+1]
		p = s.pairs[uint8(word>>8)]
		c[2] = c[int(uint16(p))+2]
		c[3] = c[int(p>>16)+3]
		p = s.pairs[uint8(word>>16)]
		c[4] = c[int(uint16(p))+4]
		c[5] = c[int(p>>16)+5]
		p = s.pairs[uint8(word>>24)]
		c[6] = c[int(uint16(p))+6]
		c[7] = c[int(p>>16)+7]
		p = s.pairs[uint8(word>>32)]
		c[8] = c[int(uint16(p))+8]
		c[9] = c[int(p>>16)+9]
		p = s.pairs[uint8(word>>40)]
		c[10] = c[int(uint16(p))+10]
		c[11] = c[int(p>>16)+11]
		p = s.pairs[uint8(word>>48)]
		c[12] = c[int(uint16(p))+12]
		c[13] = c[int(p>>16)+13]
		p = s.pairs[uint8(word>>56)]
		c[14] = c[int(uint16(p))+14]
		c[15] = c[int(p>>16)+15]
	}
	return random
}
