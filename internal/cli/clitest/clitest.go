// Package clitest runs command lines for tests.
package clitest

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/cli"
)

// Outcome is what one command line printed and returned.
type Outcome struct {
	Stdout, Stderr string
	Status         int
}

// Run runs a command line with some text as its standard input.
func Run(t *testing.T, stdin string, args ...string) Outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := cli.Run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return Outcome{stdout.String(), stderr.String(), status}
}

// JSON runs a command line under --json and decodes the one object that it prints.
func JSON[T any](t *testing.T, args ...string) T {
	t.Helper()
	got := Run(t, "", append(args, "--json")...)
	var result T
	if err := json.Unmarshal([]byte(got.Stdout), &result); err != nil || got.Status != 0 {
		t.Fatalf("saloon %v: %+v: %v", args, got, err)
	}
	return result
}
