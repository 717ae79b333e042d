package cli

import (
	"bytes"
	"encoding/json"
	"regexp"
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

func TestHelpListsCommandsByPurpose(t *testing.T) {
	t.Parallel()
	order := regexp.MustCompile(`(?s)Run the bot:\s+playground .*serve .*Play in the terminal:\s+sevens .*poker .*western .*island .*Keep the books:\s+audit `)
	if got := saloon(t, "", "--help"); !order.MatchString(got.stdout) {
		t.Errorf("--help =\n%s", got.stdout)
	}
}

func TestLinesThatMeanTheSame(t *testing.T) {
	t.Parallel()
	for line, same := range map[string]string{
		"help":                     "--help",
		"help poker advise":        "poker advise --help",
		"--version --json":         "version --json",
		"sevens odds --target 010": "sevens odds --target 10",
		"sevens simulate --seed 08 --games 1,000": "sevens simulate --seed 8 --games 1000",
		"sevens simulate --seed 1 --games 2e3":    "sevens simulate --seed 1 --games 2000",
	} {
		if got := saloon(t, "", strings.Fields(line)...); got.status != 0 || got != saloon(t, "", strings.Fields(same)...) {
			t.Errorf("saloon %s = %+v", line, got)
		}
	}
}

func TestUnreadableLinesPointToTheirOwnHelp(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"--loud":                       "Try: saloon --help",
		"poker":                        "Try: saloon poker --help",
		"sevens odds --target 1,5":     "\"1,5\" is not a whole number\nTry: saloon sevens odds --help",
		"sevens play --seed=-1":        "-1 is out of range",
		"sevens simulate --games 1e19": "1e19 is out of range",
	} {
		if got := saloon(t, "", strings.Fields(line)...); got.status != 2 || !strings.Contains(got.stderr, want) {
			t.Errorf("saloon %s = %+v, want %q", line, got, want)
		}
	}
}
