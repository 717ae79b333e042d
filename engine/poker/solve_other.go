//go:build !amd64 || purego

package poker

func valueHolds(values *[32]float64, s *subsets, t *table) (best uint32) {
	return valueHoldsPortably(values, s, t)
}
