//go:build !purego

package island

import "golang.org/x/sys/cpu"

func hasVectorKernel() bool { return cpu.X86.HasAVX2 }

func (s *sweeper) sweep(cells []uint32, blocks int, random source) source {
	if !s.vector {
		return s.sweepPortable(cells, blocks, random)
	}
	_ = cells[blocks*block+2*s.stride] // the kernel checks no bounds
	// Assembly cannot be preempted, so the scheduler gets a turn between pieces.
	const piece = 1 << 14
	for done := 0; done < blocks; done += piece {
		random = source(sweepAVX2(&cells[done*block], s.stride, min(piece, blocks-done), uint64(random)))
	}
	return random
}

// sweepAVX2 does what sweepPortable does, eight plants at a time, for at least one block.
//
//go:noescape
func sweepAVX2(cells *uint32, stride, blocks int, random uint64) uint64
