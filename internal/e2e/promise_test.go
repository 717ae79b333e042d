//go:build unix

package e2e

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/bank/banktest"
	"github.com/saloon/saloon/internal/standin"
)

var release = flag.String("release", "", "have TestPromises try this `BINARY`, and add what it offers to "+promiseFile)

// The list of what releases have offered may only grow: lines are added at
// its end, and the checksum holds those of the last release as they are.
const (
	promiseFile   = "testdata/promises.txt"
	releasedLines = 642
	releasedSum   = "70c77363e7eed39aca55a75153c68332fa4a814fb4574fd687bfbbfdcaf26c2e"
)

// A promise is one line of the list: a kind, then what it is about.
type promise []string

const fieldMark = " | "

func (p promise) String() string { return strings.Join(p, fieldMark) }

// A survey runs one binary from outside, and notes what it offers.
type survey struct {
	*host
	binary   string
	promised []promise
	offered  []promise
	bot      *process
}

func (s *survey) offers(fields ...string) {
	if !slices.ContainsFunc(s.offered, promise(fields).equal) {
		s.offered = append(s.offered, fields)
	}
}

func (p promise) equal(other promise) bool { return slices.Equal(p, other) }

// each returns the promises of one kind.
func (s *survey) each(kind string) []promise {
	return slices.DeleteFunc(slices.Clone(s.promised), func(p promise) bool { return p[0] != kind })
}

func readPromises(t *testing.T) []string {
	t.Helper()
	text, err := os.ReadFile(promiseFile)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
}

func TestPromisesOnlyGrow(t *testing.T) {
	t.Parallel()
	lines := readPromises(t)
	released := strings.Join(lines[:min(releasedLines, len(lines))], "\n") + "\n"
	if sum := fmt.Sprintf("%x", sha256.Sum256([]byte(released))); sum != releasedSum {
		t.Errorf("the first %d lines of %s were released, and have been changed", releasedLines, promiseFile)
	}
}

func TestPromises(t *testing.T) {
	t.Parallel()
	s := &survey{host: newHostWith(t, standin.Options{}, banktest.File(t)), binary: filepath.Join(binaries, "saloon")}
	if *release != "" {
		s.binary = *release
	}
	lines := readPromises(t)
	for _, line := range lines {
		if line != "" && line[0] != '#' {
			s.promised = append(s.promised, strings.Split(line, fieldMark))
		}
	}

	s.startWithSettings()
	s.surveyExport()
	s.surveySlashCommands()
	s.surveyActions()
	s.surveyMonitor()
	s.bot.stop()
	s.surveySubcommands()
	s.surveyJSON()
	s.surveyPlayground()

	for _, p := range s.promised {
		if !slices.ContainsFunc(s.offered, p.equal) {
			t.Errorf("broken promise: %s", p)
		}
	}
	if *release != "" && !t.Failed() {
		for _, p := range s.offered {
			if !slices.ContainsFunc(s.promised, p.equal) {
				lines = append(lines, p.String())
			}
		}
		s.check(os.WriteFile(promiseFile, []byte(strings.Join(lines, "\n")+"\n"), 0o644))
	}
}
