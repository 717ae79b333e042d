package commands_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/commands"
)

// A program of your own can serve Saloon's commands beside its own.
func ExampleOpen() {
	folder, err := os.MkdirTemp("", "saloon")
	if err != nil {
		log.Print(err)
		return
	}
	defer os.RemoveAll(folder)
	ctx, stop := context.WithCancel(context.Background())
	defer stop()

	saloon, err := commands.Open(ctx, filepath.Join(folder, "saloon.db"), commands.Options{})
	if err != nil {
		log.Print(err)
		return
	}
	defer saloon.Close()

	howdy := bot.Command{Name: "howdy", Description: "Tip your hat", Handle: func(_ context.Context, r *bot.Request) (bot.Reply, error) {
		return bot.Reply{Text: bot.Escape(r.User.Name) + " tips their hat."}, nil
	}}
	all := append(saloon.Commands(), howdy)
	discord, err := bot.New(bot.Config{Token: "your-bot-token"}, all)
	if err != nil {
		log.Print(err)
		return
	}
	fmt.Printf("from /%s to /%s\n", all[0].Name, all[len(all)-1].Name)

	stop() // Without this line, and with a real token, the bot plays until ctx ends.
	go saloon.Run(ctx, discord)
	if err := discord.Run(ctx); err != nil {
		log.Print(err)
	}
	// Output: from /sevens to /howdy
}
