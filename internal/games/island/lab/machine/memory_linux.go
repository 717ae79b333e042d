package machine

import (
	"fmt"
	"os"
	"syscall"
)

// processMemory is what is left under the limits of ulimit -v and ulimit -d.
// Both count address space, of which the Go runtime reserves much in advance.
func processMemory() uint64 {
	var all, data, other uint64 // in pages; they stay 0 where there is no /proc
	statm, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(statm), &all, &other, &other, &other, &other, &data)
	left := addressSpace
	for resource, pages := range map[int]uint64{syscall.RLIMIT_AS: all, syscall.RLIMIT_DATA: data} {
		var limit syscall.Rlimit
		if syscall.Getrlimit(resource, &limit) == nil {
			left = min(left, limit.Cur-min(limit.Cur, pages*uint64(os.Getpagesize())))
		}
	}
	return left
}
