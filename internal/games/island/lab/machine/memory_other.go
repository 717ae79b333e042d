//go:build !linux

package machine

func processMemory() uint64 { return addressSpace }
