package lab_test

import (
	"fmt"
	"os"
	"regexp"
	"syscall"
	"testing"

	"github.com/saloon/saloon/internal/cli/clitest"
)

// This test is not parallel, as it caps the whole process's memory.
func TestAnIslandTooLargeForAMemoryCapIsRefusedWithASizeThatFits(t *testing.T) {
	var pages uint64
	statm, err := os.ReadFile("/proc/self/statm")
	if _, errScan := fmt.Sscan(string(statm), &pages); err != nil || errScan != nil {
		t.Fatal(err, errScan)
	}
	var before syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_AS, &before); err != nil {
		t.Fatal(err)
	}
	if err := syscall.Setrlimit(syscall.RLIMIT_AS, &syscall.Rlimit{Cur: pages*uint64(os.Getpagesize()) + 1e9, Max: before.Max}); err != nil {
		t.Fatal(err)
	}
	got := clitest.Run(t, "", "island", "run", "--size", "8192")
	if err := syscall.Setrlimit(syscall.RLIMIT_AS, &before); err != nil {
		t.Fatal(err)
	}
	if got.Status != 1 || !regexp.MustCompile(`GB of memory, and the limit here is \d+ MB.* size [1-4]\d{3} would fit`).MatchString(got.Stderr) {
		t.Errorf("got %+v", got)
	}
}
