package western

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/terminal"
)

type westernCmd struct {
	Count int           `default:"1" placeholder:"N" help:"Write N films, as one channel would see them (default: 1)."`
	Cast  []string      `placeholder:"NAME" help:"Up to eight names, in random parts or as hero=Ann. Add pronouns as Ann/she. The parts are hero, villain, sheriff, friend, henchman, gunfighter, doctor and programmer."`
	Style western.Style `default:"screenplay" enum:"screenplay,outline" placeholder:"STYLE" help:"A full screenplay, or an outline of one bare action a line (default: ${default})."`
	terminal.SeedFlag
	terminal.ImageFlag
}

func (c westernCmd) Run(ctx context.Context, t *terminal.Terminal) error {
	if c.Count < 1 {
		return errors.New("--count must be 1 or more")
	}
	cast := make([]western.Actor, len(c.Cast))
	for i, text := range c.Cast {
		cast[i] = western.ParseActor(bot.Clean(text))
	}
	var channel western.Memory
	first := c.SeedOrFresh()
	for i := range c.Count {
		if err := ctx.Err(); err != nil {
			return err
		}
		seed, err := channel.Next(first)
		if err != nil {
			return err
		}
		film, err := western.Write(seed, cast, c.Style)
		if err != nil {
			return err
		}
		script := film.Script()
		if i > 0 {
			script = fmt.Sprintf("\n%s\n\n%s", strings.Repeat("=", 35), script)
		} else if err := c.SaveImage(func() ([]byte, error) { return drawPoster(film) }); err != nil {
			return err
		}
		if err := terminal.Report(t, film, script); err != nil {
			return err
		}
	}
	return nil
}
