// Saloon is a Discord bot for dice, video poker, westerns and islands.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/saloon/saloon/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// The first signal asks for a clean stop; a second one ends the process.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
