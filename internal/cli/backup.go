package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/config"
	"github.com/saloon/saloon/internal/terminal"
)

type backupCmd struct {
	File string `arg:"" help:"The new file to write."`
}

func (c backupCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	return withBooks(ctx, bank.OpenExisting, func(books *bank.Bank) error {
		audit, err := books.Backup(ctx, c.File)
		if err != nil {
			return err
		}
		return reportCopy(t, books.Name(), c.File, audit)
	})
}

type restoreCmd struct {
	File string `arg:"" type:"existingfile" help:"A backup, or the SQLite database to move. It is left as it is."`
}

func (c restoreCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	return withBooks(ctx, bank.Open, func(books *bank.Bank) error {
		audit, err := books.Restore(ctx, c.File)
		if err != nil {
			return err
		}
		return reportCopy(t, c.File, books.Name(), audit)
	})
}

// withBooks opens the database that the settings name, for the length of use.
func withBooks(ctx context.Context, open func(context.Context, string) (*bank.Bank, error), use func(*bank.Bank) error) error {
	settings, err := config.Load()
	if err != nil {
		return err
	}
	books, err := open(ctx, settings.DatabaseURL)
	if err != nil && settings.DatabaseURL == config.DefaultDatabase && !exists(config.DefaultDatabase) && exists(playgroundDatabase) {
		return fmt.Errorf("%w\nFor the playground's chips, set DATABASE_URL=%s", err, playgroundDatabase)
	}
	if err != nil {
		return err
	}
	return errors.Join(use(books), books.Close())
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func reportCopy(t *terminal.Terminal, from, to string, audit bank.Audit) error {
	result := struct {
		From string `json:"from"`
		To   string `json:"to"`
		bank.Audit
	}{from, to, audit}
	text := fmt.Sprintf("Copied %s to %s.\nBankrolls: %s. Ledger entries: %s.",
		from, to, humanize.Comma(audit.Accounts), humanize.Comma(audit.Entries))
	if len(audit.Faults) > 0 {
		return errors.Join(terminal.Report(t, result, text),
			errors.New("the copy was kept, but the books do not balance:\n"+strings.Join(audit.Faults, "\n")))
	}
	return terminal.Report(t, result, text+" The books balance.")
}
