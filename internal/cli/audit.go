package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/terminal"
)

type auditCmd struct{}

func (auditCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	return withBooks(ctx, bank.OpenToRead, func(books *bank.Bank) error {
		audit, err := books.Audit(ctx)
		if err != nil {
			return err
		}
		result := struct {
			Balanced bool `json:"balanced"`
			bank.Audit
		}{len(audit.Faults) == 0, audit}
		text := fmt.Sprintf("Bankrolls:           %s\nLedger entries:      %s\nChips issued:        %s\n"+
			"Won from the house:  %s\nIn bankrolls:        %s\nHeld on open rounds: %s\n",
			humanize.Comma(audit.Accounts), humanize.Comma(audit.Entries), humanize.BigComma(audit.Issued),
			humanize.BigComma(audit.Won), humanize.BigComma(audit.Balances), humanize.BigComma(audit.Held))
		if result.Balanced {
			return terminal.Report(t, result, text+"The books balance.")
		}
		return errors.Join(terminal.Report(t, result, text), errors.New("the books do not balance:\n"+strings.Join(audit.Faults, "\n")))
	})
}
