//go:build !amd64 || purego

package island

func hasVectorKernel() bool { return false }

func (s *sweeper) sweep(cells []uint32, blocks int, random source) source {
	return s.sweepPortable(cells, blocks, random)
}
