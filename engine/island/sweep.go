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
	// pairs maps a random byte to the cells that two adjacent plants copy,
	// counted from where each will be written.
	pairs [256][2]uint16
}

func newSweeper(stride int) *sweeper {
	s := &sweeper{stride: stride, vector: hasVectorKernel()}
	own := uint16(stride)
	from := [8]uint16{own, own, own, own, 0, 2 * own, own - 1, own + 1}
	for b := range s.pairs {
		s.pairs[b] = [2]uint16{from[b>>1&7], from[b>>5]}
	}
	return s
}

// sweepPortable is the kernel for every CPU. It is unrolled by hand because
// the compiler will not do so, and a loop takes twice as long.
func (s *sweeper) sweepPortable(cells []uint32, blocks int, random source) source {
	pairs := &s.pairs
	for i := range blocks {
		var word uint64
		random, word = random.next()
		c := (*[reach + block]uint32)(cells[i*block:])
		p := &pairs[uint8(word)]
		c[0] = c[int(p[0])]
		c[1] = c[int(p[1])+1]
		p = &pairs[uint8(word>>8)]
		c[2] = c[int(p[0])+2]
		c[3] = c[int(p[1])+3]
		p = &pairs[uint8(word>>16)]
		c[4] = c[int(p[0])+4]
		c[5] = c[int(p[1])+5]
		p = &pairs[uint8(word>>24)]
		c[6] = c[int(p[0])+6]
		c[7] = c[int(p[1])+7]
		p = &pairs[uint8(word>>32)]
		c[8] = c[int(p[0])+8]
		c[9] = c[int(p[1])+9]
		p = &pairs[uint8(word>>40)]
		c[10] = c[int(p[0])+10]
		c[11] = c[int(p[1])+11]
		p = &pairs[uint8(word>>48)]
		c[12] = c[int(p[0])+12]
		c[13] = c[int(p[1])+13]
		p = &pairs[uint8(word>>56)]
		c[14] = c[int(p[0])+14]
		c[15] = c[int(p[1])+15]
	}
	return random
}
