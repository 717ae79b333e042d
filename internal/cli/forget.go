package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/saloon/saloon/commands"
	"github.com/saloon/saloon/internal/bank"
	"github.com/saloon/saloon/internal/casino"
	"github.com/saloon/saloon/internal/chat"
	"github.com/saloon/saloon/internal/match"
	"github.com/saloon/saloon/internal/migrate"
	"github.com/saloon/saloon/internal/terminal"
)

// scrubPatience is how long forget waits for another program, such as a backup, to finish reading.
const scrubPatience = 5 * time.Minute

type forgetCmd struct {
	User   discordID `xor:"whom" required:"" placeholder:"ID" help:"Erase this person in every server, as /profile forget does."`
	Server discordID `xor:"whom" required:"" placeholder:"ID" help:"Erase this server's settings and who its players were, and call off its open rounds."`
}

// A discordID is the digits of a user's or a server's id.
type discordID string

// UnmarshalText also takes a pasted mention.
func (id *discordID) UnmarshalText(text []byte) error {
	n, err := strconv.ParseUint(strings.Trim(strings.TrimSpace(string(text)), "<@!>"), 10, 64)
	if err != nil {
		return fmt.Errorf("%q is not an id, which is all digits: turn on Developer Mode in Discord, right-click the name and choose Copy ID", text)
	}
	*id = discordID(strconv.FormatUint(n, 10))
	return nil
}

// forgotten is the result of forget. Members counts a person once for each server.
type forgotten struct {
	Members int `json:"members"`
}

func (c forgetCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	return withBooks(ctx, bank.OpenExisting, func(books *bank.Bank) error {
		if err := migrate.Convert(ctx, books); err != nil {
			return err
		}
		whom, forget := "user "+c.User, c.forgetUser
		if c.Server != "" {
			whom, forget = "server "+c.Server, c.forgetServer
		}
		members, err := forget(ctx, casino.New(books, casino.Options{}))
		if err != nil {
			return err
		}
		ctx, cancel := context.WithTimeout(ctx, scrubPatience)
		defer cancel()
		if err := books.Scrub(ctx); err != nil {
			return err
		}
		text := fmt.Sprintf("Erased %s from %s, with %s. Backups are as they were.", whom, books.Name(), chat.Counted(members, "membership"))
		if members == 0 {
			text = fmt.Sprintf("Nothing of %s is in %s now, and no play of theirs was. If you expected some, check the id and DATABASE_URL.", whom, books.Name())
		}
		return terminal.Report(t, forgotten{members}, text)
	})
}

func (c forgetCmd) forgetUser(ctx context.Context, house *casino.Casino) (int, error) {
	user := casino.UserID(c.User)
	members, err := house.CountMemberships(ctx, user)
	if err != nil {
		return 0, err
	}
	kit := chat.NewKit(house, nil, commands.Families())
	return members, house.Forget(ctx, casino.Caller{Player: casino.Player{User: user}}, match.In(kit).Abandon)
}

func (c forgetCmd) forgetServer(ctx context.Context, house *casino.Casino) (int, error) {
	return house.ForgetServer(ctx, casino.GuildID(c.Server))
}
