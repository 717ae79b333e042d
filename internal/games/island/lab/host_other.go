//go:build !linux

package lab

func processMemory() uint64 { return addressSpace }
