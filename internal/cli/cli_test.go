package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/cli/clitest"
)

func TestVersion(t *testing.T) {
	t.Parallel()
	got := clitest.JSON[struct{ Version, Go string }](t, "version")
	if got.Version == "" || !strings.HasPrefix(got.Go, "go1") {
		t.Errorf("version = %+v", got)
	}
}

func TestHelpSucceeds(t *testing.T) {
	t.Parallel()
	if got := clitest.Run(t, "", "--help"); got.Status != 0 || !strings.Contains(got.Stdout, "Usage: saloon") {
		t.Errorf("--help = %+v", got)
	}
}

func TestUnknownFlagFailsOnStderr(t *testing.T) {
	t.Parallel()
	got := clitest.Run(t, "", "version", "--loud")
	if got.Status != 2 || got.Stdout != "" || !strings.Contains(got.Stderr, "--loud") {
		t.Errorf("unknown flag = %+v", got)
	}
}

func TestHelpListsCommandsByPurpose(t *testing.T) {
	t.Parallel()
	order := regexp.MustCompile(`(?s)Run the bot:\s+playground .*serve .*Play in the terminal:\s+sevens .*poker .*western .*island .*Keep the books:\s+audit `)
	if got := clitest.Run(t, "", "--help"); !order.MatchString(got.Stdout) {
		t.Errorf("--help =\n%s", got.Stdout)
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
		if got := clitest.Run(t, "", strings.Fields(line)...); got.Status != 0 || got != clitest.Run(t, "", strings.Fields(same)...) {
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
		"sevens odds --target 1.000":   "could mean 1 or 1,000",
		"sevens play --seed=-1":        "-1 is out of range",
		"sevens simulate --games 1e19": "1e19 is out of range",
	} {
		if got := clitest.Run(t, "", strings.Fields(line)...); got.Status != 2 || !strings.Contains(got.Stderr, want) {
			t.Errorf("saloon %s = %+v, want %q", line, got, want)
		}
	}
}
