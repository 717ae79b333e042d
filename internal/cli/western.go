package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/saloon/saloon/bot"
	"github.com/saloon/saloon/engine/western"
	"github.com/saloon/saloon/internal/picture"
)

type westernCmd struct {
	Count int           `default:"1" placeholder:"N" help:"Write N films, as one channel would see them."`
	Cast  []string      `placeholder:"NAME" help:"Up to eight names, in random parts or as hero=Ann. Add pronouns as Ann/she. The parts are hero, villain, sheriff, friend, henchman, gunfighter, doctor and programmer."`
	Style western.Style `default:"screenplay" enum:"screenplay,outline" help:"screenplay, or outline for one bare action a line."`
	seedFlag
	imageFlag
}

func (c westernCmd) Run(ctx context.Context, t *terminal) error {
	if c.Count < 1 {
		return errors.New("--count must be 1 or more")
	}
	cast := make([]western.Actor, len(c.Cast))
	for i, text := range c.Cast {
		cast[i] = parseActor(text)
	}
	var channel western.Memory
	first := c.seed()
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
		} else if err := c.saveImage(func() ([]byte, error) { return picture.Poster(film) }); err != nil {
			return err
		}
		if err := report(t, film, script); err != nil {
			return err
		}
	}
	return nil
}

// parseActor reads "Ann", "hero=Ann" or "hero=Ann/she". An equals sign or a
// slash with anything else beside it is part of the name.
func parseActor(text string) western.Actor {
	a := western.Actor{Name: bot.Clean(text)}
	if before, name, ok := strings.Cut(a.Name, "="); ok {
		if part := western.Part(strings.ToLower(strings.TrimSpace(before))); slices.Contains(western.Parts(), part) {
			a.Part, a.Name = part, name
		}
	}
	for _, pronouns := range []western.Pronouns{western.They, western.He, western.She} {
		if name, ok := strings.CutSuffix(a.Name, "/"+string(pronouns)); ok {
			a.Name, a.Pronouns = name, pronouns
			break
		}
	}
	return a
}
