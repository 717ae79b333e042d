package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/alecthomas/kong"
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
		return reportCopy(t, copied{From: books.Name(), To: c.File, Audit: audit})
	})
}

type restoreCmd struct {
	File string `arg:"" type:"existingfile" help:"A backup, or any earlier copy of the books. It is left as it is."`
}

func (c restoreCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	return withBooks(ctx, bank.Open, func(books *bank.Bank) error {
		audit, renewal, err := books.Restore(ctx, c.File)
		if err != nil {
			return err
		}
		return reportCopy(t, copied{From: c.File, To: books.Name(), Audit: audit, Renewal: &renewal})
	})
}

type moveCmd struct {
	From string `arg:"" help:"The SQLite file or postgres:// URL that the bot last ran on. It is left as it is."`
}

func (c moveCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	from := "the PostgreSQL database" // its URL may hold a password
	if !strings.Contains(c.From, "://") {
		c.From = kong.ExpandPath(c.From)
		from = c.From
		if _, err := os.Stat(from); err != nil {
			return errors.New("the database to move must be a SQLite file that exists, or a postgres:// URL")
		}
	}
	return withBooks(ctx, bank.Open, func(books *bank.Bank) error {
		audit, err := books.Move(ctx, c.From)
		if err != nil {
			return err
		}
		return reportCopy(t, copied{From: from, To: books.Name(), Audit: audit})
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

// copied is the result of a backup, a move or a restore. Only the last has a Renewal.
type copied struct {
	From string `json:"from"`
	To   string `json:"to"`
	bank.Audit
	*bank.Renewal
}

func reportCopy(t *terminal.Terminal, c copied) error {
	text := fmt.Sprintf("Copied %s to %s.\n", c.From, c.To)
	if c.Renewal != nil {
		text += fmt.Sprintf("Players' secrets renewed: %s. Open rounds called off, with their stakes returned: %s.\n",
			humanize.Comma(c.Members), humanize.Comma(c.Rounds))
	}
	text += fmt.Sprintf("Bankrolls: %s. Ledger entries: %s.", humanize.Comma(c.Accounts), humanize.Comma(c.Entries))
	if len(c.Faults) > 0 {
		return errors.Join(terminal.Report(t, c, text),
			errors.New("the copy was kept, but the books do not balance:\n"+strings.Join(c.Faults, "\n")))
	}
	return terminal.Report(t, c, text+" The books balance.")
}
