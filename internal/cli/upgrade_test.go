package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/saloon/saloon/internal/cli/clitest"
)

// This holds the last sentence of "Upgrading" in docs/hosting.md.
func TestToolsLeaveAnOlderReleasesBooksAsTheyAre(t *testing.T) {
	old, err := os.ReadFile("../e2e/testdata/books-1.db")
	if err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	path := filepath.Join(folder, "saloon.db")
	if err := os.WriteFile(path, old, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DATABASE_URL", path)

	for _, args := range [][]string{{"audit"}, {"verify", "5"}} {
		if got := clitest.Run(t, "", args...); got.Status != 0 {
			t.Errorf("%v = %+v", args, got)
		}
	}
	if got := clitest.Run(t, "", "backup", filepath.Join(folder, "copy.db")); got.Status != 1 || !strings.Contains(got.Stderr, "use that release") {
		t.Errorf("backup = %+v", got)
	}
	if now, err := os.ReadFile(path); err != nil || !bytes.Equal(now, old) {
		t.Errorf("the file has changed: %v", err)
	}
}
