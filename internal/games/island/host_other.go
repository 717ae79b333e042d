//go:build !linux

package island

func processMemory() uint64 { return addressSpace }
