package cli

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
)

// outcome is what one command line printed and returned.
type outcome struct {
	stdout, stderr string
	status         int
}

func saloon(t *testing.T, stdin string, args ...string) outcome {
	t.Helper()
	var stdout, stderr bytes.Buffer
	status := Run(t.Context(), args, strings.NewReader(stdin), &stdout, &stderr)
	return outcome{stdout.String(), stderr.String(), status}
}

// saloonJSON runs a command line under --json and decodes the one object that it prints.
func saloonJSON[T any](t *testing.T, args ...string) T {
	t.Helper()
	got := saloon(t, "", append(args, "--json")...)
	var result T
	if err := json.Unmarshal([]byte(got.stdout), &result); err != nil || got.status != 0 {
		t.Fatalf("saloon %v: %+v: %v", args, got, err)
	}
	return result
}

func TestVersion(t *testing.T) {
	t.Parallel()
	got := saloonJSON[struct{ Version, Go string }](t, "version")
	if got.Version == "" || !strings.HasPrefix(got.Go, "go1") {
		t.Errorf("version = %+v", got)
	}
}

func TestHelpSucceeds(t *testing.T) {
	t.Parallel()
	if got := saloon(t, "", "--help"); got.status != 0 || !strings.Contains(got.stdout, "Usage: saloon") {
		t.Errorf("--help = %+v", got)
	}
}

func TestUnknownFlagFailsOnStderr(t *testing.T) {
	t.Parallel()
	got := saloon(t, "", "version", "--loud")
	if got.status != 2 || got.stdout != "" || !strings.Contains(got.stderr, "--loud") {
		t.Errorf("unknown flag = %+v", got)
	}
}
