package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/config"
	"github.com/saloon/saloon/internal/discord"
	"github.com/saloon/saloon/internal/saloon"
	"github.com/saloon/saloon/internal/terminal"
)

// doctorPatience bounds the wait for Discord, and then that for the database.
const doctorPatience = 20 * time.Second

type doctorCmd struct{}

func (doctorCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	var failed []string
	for _, check := range examine(ctx) {
		mark := "ok"
		if !check.OK {
			mark, failed = "FAIL", append(failed, check.Name)
		}
		if err := terminal.Report(t, check, fmt.Sprintf("%-4s  %-8s  %s", mark, check.Name, check.Advice)); err != nil {
			return err
		}
	}
	if len(failed) > 0 {
		return errors.New("failed: " + strings.Join(failed, ", "))
	}
	return nil
}

func examine(ctx context.Context) []discord.Finding {
	settings, err := config.Load()
	if err != nil {
		return []discord.Finding{{Name: "settings", Advice: err.Error()}}
	}
	checks := []discord.Finding{{Name: "settings", OK: true, Advice: "they can all be read"}}
	if len(settings.Ignored) > 0 {
		checks[0].Advice = ".env has names that are not settings, so compare them with .env.example: " + strings.Join(settings.Ignored, ", ")
	}
	checks = append(checks, examineDiscord(ctx, settings)...)
	return append(checks, examineDatabase(ctx, settings.DatabaseURL))
}

func examineDiscord(ctx context.Context, s config.Settings) []discord.Finding {
	if s.Token == "" {
		return []discord.Finding{{Name: "token", Advice: errNoToken.Error()}}
	}
	// The commands' definitions need no books.
	b, err := bot.New(botConfig(s), saloon.New(casino.New(nil, casino.Options{}), commands.Families(), saloon.Options{}).Commands())
	if err != nil {
		return []discord.Finding{{Name: "token", Advice: err.Error()}}
	}
	ctx, cancel := context.WithTimeout(ctx, doctorPatience)
	defer cancel()
	return b.Examine(ctx)
}

func examineDatabase(ctx context.Context, url string) discord.Finding {
	ctx, cancel := context.WithTimeout(ctx, doctorPatience)
	defer cancel()
	check := discord.Finding{Name: "database", OK: true}
	books, err := bank.OpenExisting(ctx, url)
	switch {
	case err == nil:
		check.Advice = books.Name() + " answers, and is in this release's format"
		_ = books.Close() // nothing was written
	case errors.Is(err, bank.ErrOlder):
		check.Advice = "it is in an older release's format: back it up with that release, and `saloon serve` will upgrade it"
	case errors.Is(err, bank.ErrNoBooks), errors.Is(err, fs.ErrNotExist) && !strings.Contains(url, "://") && isFolder(filepath.Dir(url)):
		check.Advice = "it has no books yet, and `saloon serve` will start them. If you expected some, check DATABASE_URL and the working directory"
	default:
		check.OK, check.Advice = false, err.Error()+" (DATABASE_URL says which database is used)"
	}
	return check
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
