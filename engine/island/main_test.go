package island

import (
	"runtime/debug"
	"testing"
)

// These tests make much garbage on a tiny heap, which the collector would otherwise sweep thousands of times.
func TestMain(m *testing.M) {
	debug.SetGCPercent(1000)
	m.Run()
}
